import type { Json } from './json.js';

/**
 * The stick's raw 14-bit ADC counts: 0 to 16383, near 8192 at rest, right and up high. There is no
 * dead zone; the kit's `Stick` adds one.
 */
export interface Joystick {
  readonly x: number;
  readonly y: number;
}

/** One button, as sampled for this tick. */
export interface Button {
  /** It is down now. */
  readonly held: boolean;
  /** It went down since the last tick. True for one tick, even if it is already up again. */
  readonly pressed: boolean;
}

/** `s1` is the top button, `s2` the bottom one, and `stick` the joystick pressed in. */
export type ButtonName = 's1' | 's2' | 'stick';

/** A mouse or a finger on the LCD, in LCD pixels. */
export interface Pointer extends Button {
  readonly x: number;
  readonly y: number;
}

/** Which of the RGB LED's three colours are lit. */
export interface LedColours {
  readonly red: boolean;
  readonly green: boolean;
  readonly blue: boolean;
}

export interface Led {
  /** Lights the given colours and darkens the rest, until the next call. `set({})` is off. */
  set(colours: Partial<LedColours>): void;
}

export interface Buzzer {
  /** Sounds a square wave until the next call. Rounded and kept within 50 to 10,000 Hz; 0 is silence. */
  tone(hz: number): void;
}

/** One JSON value for this game, which outlives the run. */
export interface GameStorage {
  /** A copy of the stored value; `null` if nothing has been stored. */
  read(): Json;
  /** Replaces the stored value. Throws past 16,384 bytes of JSON or 32 levels of nesting. */
  write(value: Json): void;
}

/**
 * Everything a game can reach except the LCD, which `draw` alone is handed.
 * The LED, the buzzer and storage throw if they are changed from `draw` or `inspect`.
 */
export interface Hal {
  readonly joystick: Joystick;
  readonly buttons: Readonly<Record<ButtonName, Button>>;
  /** `null` when nothing is over the LCD. A board has no pointer, so never depend on it. */
  readonly pointer: Pointer | null;
  readonly led: Led;
  readonly buzzer: Buzzer;
  readonly storage: GameStorage;
  /** The run's only source of randomness: a whole number from 0 to 4294967295. */
  readonly seed: number;
  /** The level data this run was started with; `null` if none. */
  readonly level: Json;
  /** @internal The number of the rules that this run is played by: see `rules.ts`. */
  readonly rules: number;
}
