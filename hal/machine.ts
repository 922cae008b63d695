// The seam between a program and all that runs it. Scripts, recordings, rewind, the window and
// export use only these interfaces, and so work on any kind of program.

import type { DebugPort } from './debug-port.js';
import type { Font } from './font.js';
import type { Frame } from './frame.js';
import type { LedColours } from './hal.js';
import type { InputSample } from './input-sample.js';
import type { Json, JsonObject } from './json.js';
import type { Profiler } from './profile.js';
import type { Variables } from './variables.js';

/** With the cartridge and one input sample a tick, this decides the whole run. */
export interface RunSetup {
  readonly seed: number;
  readonly storage: Json;
  readonly level: Json;
  /** The number of the rules to play by, for a recording that was made by earlier ones. */
  readonly rules?: number | undefined;
}

/** A program that can be run any number of times. */
export interface Cartridge {
  /** Names the save file. */
  readonly name: string;
  /** The chip that a compiled image runs on. A HAL game has none. */
  readonly chip?: 'msp432' | 'uno' | undefined;
  /** The fonts in a compiled image. They are looked for only when this is called. */
  readonly findFonts?: (() => readonly Font[]) | undefined;
  /** Powers a console on. No run affects another. */
  boot(setup: RunSetup): Machine;
}

/** A console that is running one program. When the program fails, a method throws a `GameFault`. */
export interface Machine {
  /** How many ticks have begun, one that failed included. */
  readonly ticks: number;
  /** Runs 50 ms on this input. */
  tick(sample: InputSample): void;
  /** What the LCD shows. The frame after the next may reuse its memory; `copyFrame` keeps it. */
  frame(): Frame;
  /** A copy of the program's state, for tests and the State panel. */
  inspect(): JsonObject;
  readonly led: LedColours;
  /** The buzzer's pitch; 0 is silence. */
  readonly toneHz: number;
  /** What would survive a power cycle. Not a copy: leave it unchanged. */
  readonly stored: Json;
  /** Counts each write to storage, those made while booting included. */
  readonly storageWrites: number;
  /** Only a compiled image has these. */
  readonly chipOutputs?: ChipOutputs | undefined;
  /** An image's state, a part at a time. */
  readonly variables?: Variables | undefined;
  /** For a machine that is too slow to run again from power-on. */
  readonly checkpoints?: Checkpoints | undefined;
  readonly debugPort?: DebugPort | undefined;
  readonly profiler?: Profiler | undefined;
}

export interface Checkpoints {
  /** Of the whole machine, as it is now. */
  take(): Checkpoint;
  /** About how much memory they hold between them, until they are released. */
  readonly bytes: number;
}

export interface Checkpoint {
  /** Puts the same machine back as it was, any number of times, from earlier or from later. */
  restore(): void;
  release(): void;
}

/** What an emulated board gives besides the console's own outputs, as of the last tick. */
export interface ChipOutputs {
  /** What the firmware has printed. Past `MAX_SERIAL_LENGTH`, the oldest text is dropped. */
  readonly serial: string;
  /** The length that `serial` would have with nothing dropped. */
  readonly printedLength: number;
  readonly brightness: LedBrightness;
  /** Each is given once, and later ones are added at the end. Each is in the form of a `Report`. */
  readonly warnings: readonly string[];
}

export const MAX_SERIAL_LENGTH = 4 * 1024 * 1024;

/** The share of the last tick for which each LED was lit, from 0 to 1. */
export interface LedBrightness {
  /** The console's RGB LED, which on a LaunchPad is the BoosterPack's. */
  readonly boosterPack: RgbLevels;
  /** The LaunchPad's red LED1, on P1.0, or the Uno's LED on pin 13. */
  readonly led1: number;
  /** The LaunchPad's RGB LED2, on P2.0 to P2.2. */
  readonly led2: RgbLevels;
  /** Only for an Uno: the same for pins 0 to 13 and A0 to A5, with null for an input. */
  readonly pins?: (number | null)[];
}

export type RgbLevels = Readonly<Record<keyof LedColours, number>>;
