// Speeds and gaps are written as CrossyRoady has them, and scaled here. Its lanes are 32 px high
// and ours 24; its mobs are 32 px wide and ours 16. So a lane takes as long to cross as it did
// there, and a gap in the traffic as long to go by.

import { TICKS_PER_SECOND } from '../../../../hal/constants.js';

export const LANE_PX = 24;
export const UP_SCALE = 3 / 4;
export const ACROSS_SCALE = 1 / 2;

/** Rounded to 1/64 px, which floats add exactly, so the things of a lane never drift apart. */
export function pxPerTick(originalPxPerSecond: number, scale: number): number {
  return Math.round((originalPxPerSecond * scale * 64) / TICKS_PER_SECOND) / 64;
}
