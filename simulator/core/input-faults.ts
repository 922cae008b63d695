// Fault injection: the ADC noise, the offset and the contact bounce of real controls.

import { STICK_CENTER, STICK_MAX } from '../../hal/constants.js';
import { type InputSample, POINTER_BIT } from '../../hal/input-sample.js';

export const INPUT_FAULTS = ['noise', 'off-centre', 'chatter'] as const;
export type InputFault = (typeof INPUT_FAULTS)[number];

// In ADC counts.
const MAX_NOISE_COUNTS = 600;
const MIN_OFFSET_COUNTS = 600;
const MAX_OFFSET_COUNTS = 1200;
const CHATTER_CHANCE = 0.75;

/** Each fault draws its own numbers, so that switching one on does not change another. */
const CHANNEL = { offset: 0, noise: 2, moreNoise: 4, chatter: 6 };

/** Where in which run a sample is taken. The same moment always has the same faults. */
interface Moment {
  readonly seed: number;
  readonly tick: number;
  /** The buttons that were down on the tick before. */
  readonly lastHeld: number;
}

export function withFaults(
  sample: InputSample,
  faults: readonly InputFault[],
  { seed, tick, lastHeld }: Moment,
): InputSample {
  if (faults.length === 0) return sample;
  const signed = (atTick: number, channel: number): number => 2 * chance(seed, atTick, channel) - 1;

  function read(counts: number, axis: number): number {
    let error = 0;
    if (faults.includes('off-centre')) {
      const lean = signed(0, CHANNEL.offset + axis);
      const offset =
        Math.sign(lean) * MIN_OFFSET_COUNTS + lean * (MAX_OFFSET_COUNTS - MIN_OFFSET_COUNTS);
      // Only the rest position is off, so the error fades out towards both ends of the travel.
      error += offset * (1 - Math.abs(counts - STICK_CENTER) / STICK_CENTER);
    }
    if (faults.includes('noise')) {
      const spread = signed(tick, CHANNEL.noise + axis) + signed(tick, CHANNEL.moreNoise + axis);
      error += (MAX_NOISE_COUNTS * spread) / 2;
    }
    return Math.min(Math.max(Math.round(counts + error), 0), STICK_MAX);
  }

  // The bounces of a press fall within one tick, and the latch makes one press of them. Those of a
  // release close the contact again, and are latched as a press that nobody made.
  const released = lastHeld & ~sample.held & ~POINTER_BIT;
  const bounces =
    released !== 0 &&
    faults.includes('chatter') &&
    chance(seed, tick, CHANNEL.chatter) < CHATTER_CHANCE;
  return {
    ...sample,
    stickX: read(sample.stickX, 0),
    stickY: read(sample.stickY, 1),
    pressed: sample.pressed | (bounces ? released : 0),
  };
}

/** From 0 up to 1, and always the same for the same three numbers. */
function chance(seed: number, tick: number, channel: number): number {
  let mixed = 0;
  for (const part of [channel, seed, tick, 0]) {
    mixed = Math.imul((mixed ^ (mixed >>> 15)) + part, 0x2c1b3c6d);
    mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39) + 1;
  }
  return (mixed >>> 0) / 0x1_0000_0000;
}
