// What goes into a timeline and what comes out of it, in a page or in Node.

import type { Frame } from '../../hal/frame.js';
import type { LedColours } from '../../hal/hal.js';
import type { InputSample, Sensors } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import type { ChipReadout } from './chip-readout.js';
import type { InputFault } from './input-faults.js';
import type { InputLog } from './input-log.js';
import type { Probes, Readings } from './live-run.js';

/** The sensors that do not spring back when the player lets go. */
export type Surroundings = Omit<Sensors, 'tilt'>;

export type Command =
  /** 50 ms have passed, and the controls are like this. */
  | { readonly kind: 'tick'; readonly sample: InputSample }
  /** For the next tick on. Until then they are as the timeline has them, whatever a sample says. */
  | { readonly kind: 'adjust'; readonly changes: Partial<Surroundings> }
  | { readonly kind: 'seek'; readonly ticks: number }
  | { readonly kind: 'back' }
  /** Ends a long replay at the tick that it has reached. */
  | { readonly kind: 'stop' }
  /** Drops all that comes after the playhead. */
  | { readonly kind: 'take-over' }
  /** Powers off and on. As on a board, only storage survives. */
  | { readonly kind: 'reset' }
  /** Puts a script's runs on the timeline, in place of the player's. */
  | { readonly kind: 'replay'; readonly logs: readonly InputLog[] }
  | { readonly kind: 'probe'; readonly probes: Probes }
  | { readonly kind: 'set-faults'; readonly faults: readonly InputFault[] };

export interface Status {
  readonly seed: number;
  /** The playhead. */
  readonly ticks: number;
  /** The end of the timeline. */
  readonly lastTick: number;
  /** Set while an image's input is being run again: the tick that it is on its way to. */
  readonly goalTicks?: number | undefined;
  /** Where the next tick's input comes from, unless the player touches a control. */
  readonly source: 'player' | 'log' | 'script' | 'script-end';
  /** Whether the run is saved and recorded. One that began as a script is not. */
  readonly isSaved: boolean;
  /** What the game was last given. */
  readonly sample: InputSample;
  /** What they would be if the player took over. */
  readonly surroundings: Surroundings;
  readonly led: LedColours;
  /** Silent for a tick that has been heard before. */
  readonly toneHz: number;
  /** RGB565; empty if the frame has none. */
  readonly palette: readonly number[];
  readonly readings: Readings;
  readonly chip?: ChipReadout | undefined;
  /** The message of the fault that has stopped the game, if one has. */
  readonly fault: string | null;
}

export interface View {
  readonly status: Status;
  /** The last that was drawn; nothing if the game has never got that far. */
  readonly frame: Frame | undefined;
}

/** A `GameFault` as plain data. */
export interface Fault {
  readonly message: string;
  /** Empty if the game had to be stopped in a browser, which cannot say where. */
  readonly stack: string;
  readonly ticks: number;
}

/**
 * Something that happened in a run, for whatever saves and records it. The parts of one tick travel
 * together, so that a recording and its save never disagree.
 */
export interface RunEvent {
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
  /** The run has been rewound to before its last save. If play ends here, this replaces that save. */
  readonly rewoundStorage?: Json | undefined;
  /** It is new code, and not the player, that has changed what the run has stored by now. */
  readonly isReloaded?: boolean | undefined;
  /** The run that is about to start has this newer save, in place of what the last one left. */
  readonly takenUp?: Json | undefined;
  /** From now on, starting the run again would lose something. It comes once in a run. */
  readonly isUnderWay?: boolean | undefined;
  readonly fault?: Fault | undefined;
  /** What an emulated chip has just warned of. It comes in an event of its own. */
  readonly warnings?: readonly string[] | undefined;
}
