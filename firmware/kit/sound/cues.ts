import type { Hal, LedColours } from '../../../hal/hal.js';
import { describeValue } from '../../../hal/wrong-value.js';
import type { Tune } from './tune.js';
import { RANK, Voice } from './voice.js';

interface CueStep {
  /** How long the step lasts; at least one tick. */
  readonly ticks: number;
  /** The buzzer's pitch; silent if left out. */
  readonly hz?: number;
  /** The LED's colours; dark if left out. */
  readonly led?: Partial<LedColours>;
}

/** A short tune with lights: its steps, in order. */
export type Cue = readonly CueStep[];

export const RED = { red: true };
export const GREEN = { green: true };
export const BLUE = { blue: true };
export const YELLOW = { red: true, green: true };

/** A cue whose notes all have the same length and the same LED colours. */
export function tune(notesHz: readonly number[], ticks: number, led: CueStep['led'] = {}): Cue {
  return notesHz.map((hz) => ({ hz, ticks, led }));
}

/** The cue of the first listed event that happened this tick. The buzzer can play only one. */
export function firstCue<Name>(
  cues: readonly (readonly [Name, Cue])[],
  hasHappened: (name: Name) => boolean,
): Cue | undefined {
  return cues.find(([name]) => hasHappened(name))?.[1];
}

/**
 * Plays one cue at a time on the buzzer and the LED, over any `Music`. Of two players, the one that
 * started later is heard, and then the other goes on in time. Call `update()` at the end of every tick.
 */
export class CuePlayer {
  private cue: Cue | undefined;
  private nextStep = 0;
  private ticksLeft = 0;
  /** Past its last step with a sound, or with a light, a cue leaves that device to others. */
  private lastSound = -1;
  private lastLight = -1;
  private readonly buzzer: Voice<number>;
  private readonly led: Voice<Partial<LedColours>>;

  constructor(hal: Pick<Hal, 'led' | 'buzzer'>) {
    this.buzzer = new Voice(hal.buzzer, (hz) => hal.buzzer.tone(hz), 0);
    this.led = new Voice(hal.led, (colours) => hal.led.set(colours), {});
  }

  /** Starts a cue, or plays a tune once, cutting off the one that is playing. */
  play(cue: Cue | Tune): void {
    if (typeof cue === 'string') {
      throw new TypeError(`play needs a cue or a new Tune(text), not ${describeValue(cue)}`);
    }
    this.cue = (cue as Tune | undefined)?.cue ?? (cue as Cue);
    this.nextStep = 0;
    this.ticksLeft = 0;
    [this.lastSound, this.lastLight] = [-1, -1];
    for (let at = 0; at < this.cue?.length; at++) {
      const step = this.cue[at];
      if (step?.hz) this.lastSound = at;
      if (step?.led?.red || step?.led?.green || step?.led?.blue) this.lastLight = at;
    }
    this.buzzer.restart();
    this.led.restart();
  }

  update(): void {
    if (this.cue === undefined) return;
    if (--this.ticksLeft > 0) {
      this.buzzer.hold();
      this.led.hold();
      return;
    }
    const at = this.nextStep++;
    const step = this.cue[at];
    if (step === undefined) {
      this.cue = undefined;
      this.buzzer.release();
      this.led.release();
      return;
    }
    this.buzzer.set(step.hz ?? 0, at <= this.lastSound ? RANK.effect : RANK.idle);
    this.led.set(step.led ?? {}, at <= this.lastLight ? RANK.effect : RANK.idle);
    this.ticksLeft = step.ticks;
  }
}
