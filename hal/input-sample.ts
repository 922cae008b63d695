import { STICK_CENTER } from './constants.js';
import type { ButtonName } from './hal.js';

/** All that the outside world tells a game in one tick. */
export interface InputSample {
  readonly stickX: number;
  readonly stickY: number;
  /** Bits of `BUTTON_BITS` and `POINTER_BIT`. */
  readonly held: number;
  readonly pressed: number;
  /** Both are `NO_POINTER` when nothing is over the LCD. */
  readonly pointerX: number;
  readonly pointerY: number;
}

export const BUTTON_BITS: Readonly<Record<ButtonName, number>> = { s1: 1, s2: 2, stick: 4 };
export const BUTTON_NAMES = Object.keys(BUTTON_BITS) as readonly ButtonName[];
export const POINTER_BIT = 8;
export const NO_POINTER = -1;

export const IDLE_INPUT: InputSample = {
  stickX: STICK_CENTER,
  stickY: STICK_CENTER,
  held: 0,
  pressed: 0,
  pointerX: NO_POINTER,
  pointerY: NO_POINTER,
};
