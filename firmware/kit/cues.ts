import type { Hal, LedColours } from '../../hal/hal.js';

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

/** Plays one cue at a time on the buzzer and the LED. Call `update()` at the end of every tick. */
export class CuePlayer {
  private cue: Cue | undefined;
  private nextStep = 0;
  private ticksLeft = 0;

  constructor(private readonly hal: Pick<Hal, 'led' | 'buzzer'>) {}

  /** Starts a cue, cutting off the one that is playing. */
  play(cue: Cue): void {
    this.cue = cue;
    this.nextStep = 0;
    this.ticksLeft = 0;
  }

  update(): void {
    if (this.cue === undefined || --this.ticksLeft > 0) return;
    const step = this.cue[this.nextStep++];
    this.hal.buzzer.tone(step?.hz ?? 0);
    this.hal.led.set(step?.led ?? {});
    if (step === undefined) this.cue = undefined;
    else this.ticksLeft = step.ticks;
  }
}
