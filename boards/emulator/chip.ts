import type { LedColours } from '../../hal/hal.js';
import type { St7735 } from './st7735.js';

/** What a microcontroller is soldered to. All times are microseconds on one clock. */
export interface Wiring {
  readonly lcd: St7735;
  /** The contacts that are closed: S1 is bit 0, S2 bit 1, the stick bit 2. */
  readonly contacts: number;
  /** Each 0 to 16383. */
  readonly stickX: number;
  readonly stickY: number;
  /** A byte will have left the UART at `endUs`. */
  transmit(byte: number, baud: number, endUs: number): void;
}

/** A microcontroller that runs a firmware image, one instruction at a time. */
export interface Chip {
  /** Stops at the first instruction boundary from `untilUs` on. */
  run(untilUs: number): void;
  /** A byte's stop bit has just arrived. */
  receive(byte: number): void;
  /** What the UART's divisors come to; 0 while it is off. */
  readonly baud: number;
  /** Bytes that arrived before the one before them had been read. */
  readonly overruns: number;
  /** How long it has slept, in all. */
  readonly asleepUs: number;
  readonly led: LedColours;
  readonly toneHz: number;
  /** RAM, in which nothing has touched the bytes that are still `UNTOUCHED_RAM`. */
  readonly ram: Uint8Array;
}

export type ChipType = new (image: Uint8Array, wiring: Wiring, startUs: number) => Chip;

/** Real RAM starts with anything in it, so firmware that counts on zeros must fail here too. */
export const UNTOUCHED_RAM = 0xa5;
