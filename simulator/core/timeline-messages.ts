// What goes into a timeline and what comes out of it, wherever it runs.

import type { PaletteFrame } from '../../hal/frame.js';
import type { LedColours } from '../../hal/hal.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import type { HardwareFault } from './input-faults.js';
import type { Take } from './input-log.js';
import type { Fault, Probes, Readings } from './live-run.js';

export type Command =
  /** 50 ms have passed, and the controls are like this. */
  | { readonly kind: 'tick'; readonly sample: InputSample }
  | { readonly kind: 'seek'; readonly ticks: number }
  | { readonly kind: 'back' }
  /** Drops all that comes after the playhead. */
  | { readonly kind: 'take-over' }
  /** Switches off and on. As on a board, only storage survives. */
  | { readonly kind: 'reset' }
  /** Puts a script's runs on the timeline, in place of the player's. */
  | { readonly kind: 'replay'; readonly takes: readonly Take[] }
  | { readonly kind: 'probe'; readonly probes: Probes }
  | { readonly kind: 'imitate'; readonly faults: readonly HardwareFault[] };

export interface Status {
  readonly seed: number;
  /** The playhead. */
  readonly ticks: number;
  /** The end of the timeline. */
  readonly lastTick: number;
  /** Where the next tick's input comes from, unless the player touches a control. */
  readonly source: 'player' | 'log' | 'script' | 'script-end';
  /** False from the dropping of a script until the next reset. */
  readonly isKept: boolean;
  /** What the game was last given. */
  readonly sample: InputSample;
  readonly led: LedColours;
  /** Silent for a tick that has been heard before. */
  readonly toneHz: number;
  readonly palette: readonly number[];
  readonly readings: Readings;
  /** The message of the fault that has stopped the game, if one has. */
  readonly fault: string | null;
}

export interface View {
  readonly status: Status;
  /** The last that was drawn; nothing if the game has never got that far. */
  readonly frame: PaletteFrame | undefined;
}

/** One moment of a run. Its parts travel together so that a recording and its save never disagree. */
export interface Report {
  /** A run starts with this seed. */
  readonly seed?: number | undefined;
  /** The playhead is here. */
  readonly ticks?: number | undefined;
  /** That tick has just run on this input, and whatever came after it is gone. */
  readonly sample?: InputSample | undefined;
  /** The hash of the frame at the playhead. */
  readonly frame?: string | undefined;
  /** This is to be saved. */
  readonly storage?: Json | undefined;
  /** The run's storage is not what was last saved. This takes that save's place if play ends here. */
  readonly rewoundStorage?: Json | undefined;
  readonly fault?: Fault | undefined;
  /** With a fault that has no stack trace: the way to it, so that one can be taken. */
  readonly take?: Take | undefined;
  /** What the game has logged in a worker, for the terminal. Such a report has nothing else. */
  readonly logs?: readonly string[] | undefined;
}
