import type { Hal } from '../../../hal/hal.js';
import { describeValue } from '../../../hal/wrong-value.js';
import { checkBpm, type Tune, UNITS_PER_BEAT } from './tune.js';
import { RANK, Voice } from './voice.js';

interface PlayOptions {
  /** True if left out. */
  readonly loop?: boolean;
  /** How many beats at the start are an introduction, which later rounds leave out. */
  readonly introBeats?: number;
}

/**
 * Plays a tune on the buzzer. A `CuePlayer`'s effects sound over it, and it keeps time meanwhile.
 * Call `update()` at the end of every tick.
 */
export class Music {
  /** While this is true it is silent, and keeps its place. */
  isPaused = false;
  /** The tempo. `play` sets it to the tune's; change it at any time, to hurry the player. */
  bpm = 0;
  private tune: Tune | undefined;
  private loopFromUnits: number | undefined;
  private units = 0;
  /** What the voice holds, if anything. */
  private hz: number | undefined;
  private readonly voice: Voice<number>;

  constructor({ buzzer }: Pick<Hal, 'buzzer'>) {
    if (buzzer === undefined) throw new TypeError('music needs the HAL, as in new Music(hal)');
    this.voice = new Voice(buzzer, (hz) => buzzer.tone(hz), 0);
  }

  /** Whether it has a tune that has not ended, even if that is paused. */
  get isPlaying(): boolean {
    return this.tune !== undefined;
  }

  /** Starts a tune from its beginning, in place of any other. */
  play(tune: Tune, { loop = true, introBeats = 0 }: PlayOptions = {}): void {
    if (tune?.lengthUnits === undefined) {
      throw new TypeError(`play needs a new Tune(text), not ${describeValue(tune)}`);
    }
    const beats = tune.lengthUnits / UNITS_PER_BEAT;
    if (!(introBeats >= 0 && introBeats < beats)) {
      throw new RangeError(`introBeats is from 0 to under the tune's ${beats}, not ${introBeats}`);
    }
    this.tune = tune;
    this.bpm = tune.bpm;
    this.loopFromUnits = loop ? introBeats * UNITS_PER_BEAT : undefined;
    this.units = 0;
    this.voice.restart();
  }

  stop(): void {
    this.tune = undefined;
    this.sound(undefined);
  }

  update(): void {
    this.sound(this.isPaused ? undefined : this.advance());
  }

  private sound(hz: number | undefined): void {
    if (hz === undefined) {
      if (this.hz !== undefined) this.voice.release();
    } else if (hz === this.hz) {
      this.voice.hold();
    } else {
      this.voice.set(hz, RANK.music);
    }
    this.hz = hz;
  }

  /** Moves on a tick, and gives its pitch, or nothing if the tune is over. */
  private advance(): number | undefined {
    const { tune, loopFromUnits } = this;
    if (tune === undefined) return undefined;
    const bpm = checkBpm(this.bpm);
    let middle = this.units + bpm / 2;
    if (middle >= tune.lengthUnits) {
      if (loopFromUnits === undefined) {
        this.stop();
        return undefined;
      }
      middle = loopFromUnits + ((middle - loopFromUnits) % (tune.lengthUnits - loopFromUnits));
    }
    this.units = middle + bpm / 2;
    return tune.hzAt(middle, bpm, loopFromUnits);
  }
}
