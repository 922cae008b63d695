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
  /** While this is true its cues only light the LED. */
  isMuted = false;
  private cue: Cue | undefined;
  private nextStep = 0;
  private ticksLeft = 0;
  // These have # names, which cannot clash with the fields of a game's subclass.
  #voices: { buzzer: Voice<number>; led: Voice<Partial<LedColours>> } | undefined;
  /** Past its last step with a sound, or with a light, a cue leaves that device to others. */
  #lastSound = -1;
  #lastLight = -1;

  constructor(private readonly hal: Pick<Hal, 'led' | 'buzzer'>) {}

  /** Starts a cue, or plays a tune once, cutting off the one that is playing. */
  play(cue: Cue | Tune): void {
    const steps = (cue as Tune | undefined)?.cue ?? (cue as Cue);
    if (steps !== undefined && !Array.isArray(steps)) {
      const kinds = 'a list like [{ hz: 440, ticks: 2 }] or a new Tune(text)';
      throw new TypeError(`play needs ${kinds}, not ${describeValue(cue)}`);
    }
    this.cue = steps;
    this.nextStep = 0;
    this.ticksLeft = 0;
    [this.#lastSound, this.#lastLight] = [-1, -1];
    for (let at = 0; at < steps?.length; at++) {
      const step = steps[at];
      if (step?.hz) this.#lastSound = at;
      if (step?.led?.red || step?.led?.green || step?.led?.blue) this.#lastLight = at;
    }
    this.#voices?.buzzer.restart();
    this.#voices?.led.restart();
  }

  update(): void {
    if (this.cue === undefined) return;
    const { hal } = this;
    this.#voices ??= {
      buzzer: new Voice(hal.buzzer, (hz) => hal.buzzer.tone(hz), 0),
      led: new Voice(hal.led, (colours) => hal.led.set(colours), {}),
    };
    const { buzzer, led } = this.#voices;
    if (--this.ticksLeft > 0) {
      buzzer.hold();
      led.hold();
      return;
    }
    const at = this.nextStep++;
    const step = this.cue[at];
    if (step === undefined) {
      this.cue = undefined;
      buzzer.release();
      led.release();
      return;
    }
    if (this.isMuted || at > this.#lastSound) buzzer.set(0, RANK.idle);
    else buzzer.set(step.hz ?? 0, RANK.effect);
    led.set(step.led ?? {}, at <= this.#lastLight ? RANK.effect : RANK.idle);
    this.ticksLeft = step.ticks;
  }
}
