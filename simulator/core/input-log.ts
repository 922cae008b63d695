import type { InputSample } from '../../hal/input-sample.js';
import type { RunSetup } from '../../hal/machine.js';

/** All that it takes to run a game again exactly as it ran: how it began, and each tick's input. */
export interface Take {
  readonly setup: RunSetup;
  readonly inputs: PackedInput[];
}

/** A sample in one number, so that an hour of play is cheap to keep and to hand to a worker. */
export type PackedInput = number;

/** The most ticks of a script that are kept to be run again: 27 hours of play. */
export const MAX_TAKE_TICKS = 2_000_000;

/** The stick takes the low 28 bits, and the buttons and the pointer the 24 above. */
const STICK_VALUES = 0x1000_0000;

export function packInput(sample: InputSample): PackedInput {
  const { stickX, stickY, held, pressed, pointerX, pointerY } = sample;
  const rest = held | (pressed << 4) | ((pointerX + 1) << 8) | ((pointerY + 1) << 16);
  return rest * STICK_VALUES + (stickX | (stickY << 14));
}

export function unpackInput(input: PackedInput): InputSample {
  const rest = Math.floor(input / STICK_VALUES);
  const stick = input - rest * STICK_VALUES;
  return {
    stickX: stick & 0x3fff,
    stickY: stick >> 14,
    held: rest & 0xf,
    pressed: (rest >> 4) & 0xf,
    pointerX: ((rest >> 8) & 0xff) - 1,
    pointerY: (rest >> 16) - 1,
  };
}
