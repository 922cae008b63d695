import type { RgbaImage } from '../../io/png.js';

/** What every picture decoder returns: frames of one size, in full colour. */
export interface Picture {
  readonly frames: readonly [RgbaImage, ...RgbaImage[]];
  /** How long each frame shows, if the file says. */
  readonly delaysMs?: readonly number[];
}
