import { IDLE_INPUT, type InputSample } from '../../hal/input-sample.js';
import type { RunSetup } from '../../hal/machine.js';

/** All that is needed to repeat a run exactly: how it began, and each tick's input. */
export interface InputLog {
  readonly setup: RunSetup;
  readonly inputs: PackedInput[];
}

/** A sample in one number, so that an hour of play is cheap to keep and to send to a guest. */
export type PackedInput = number;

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

/** What the game was given on a tick. Tick 0 is power-on, when the controls are at rest. */
export function sampleAt(inputs: readonly PackedInput[], ticks: number): InputSample {
  const input = inputs[ticks - 1];
  return input === undefined ? IDLE_INPUT : unpackInput(input);
}

/** Logged input, as a source for a `Runner`. */
export function* samplesOf(inputs: readonly PackedInput[]): Generator<InputSample, void> {
  for (const input of inputs) yield unpackInput(input);
}

/** A copy of the log's first ticks. */
export function logUpTo({ setup, inputs }: InputLog, ticks: number): InputLog {
  return { setup, inputs: inputs.slice(0, ticks) };
}
