import { LCD_SIZE } from './constants.js';

/** Within this, the fixed point of `paintLine` gives exactly the pixels of `traceLine`. */
export const MAX_PAINTED_COORDINATE = 8000;

/**
 * Calls `plot` for each step of a line along its longer axis that is within the LCD's range,
 * however far off its ends lie. This defines a line's pixels. The ends must be whole and finite.
 */
export function traceLine(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  plot: (x: number, y: number) => void,
): void {
  if (Math.abs(x1 - x0) < Math.abs(y1 - y0)) {
    traceLine(y0, x0, y1, x1, (y, x) => plot(x, y));
    return;
  }
  const last = Math.min(Math.max(x0, x1), LCD_SIZE - 1);
  const run = x1 - x0 || 1;
  for (let x = Math.max(Math.min(x0, x1), 0); x <= last; x++) {
    plot(x, y0 + Math.round(((x - x0) * (y1 - y0)) / run));
  }
}

/**
 * Writes a line's pixels straight to the LCD's. `major` is the longer axis, and a stride is how far
 * apart neighbours along an axis are in `pixels`.
 *
 * The minor coordinate has 22 bits of fraction and is rounded up throughout. Its error stays under
 * 2^-15, and the true value is a multiple of 1 / (2 × run), so it never crosses a whole number.
 * Numbers in the loops are literals, since the bundler turns named constants into variables.
 */
export function paintLine(
  pixels: Uint8Array,
  slot: number,
  major0: number,
  minor0: number,
  major1: number,
  minor1: number,
  majorStride: number,
  minorStride: number,
): void {
  const first = Math.max(Math.min(major0, major1), 0);
  const last = Math.min(Math.max(major0, major1), LCD_SIZE - 1);
  const run = major1 - major0 || 1;
  const rise = minor1 - minor0;
  const start = Math.ceil(((2 * (minor0 * run + (first - major0) * rise) + run) * 0x200000) / run);
  // From further off than this it cannot reach the LCD, and the sums below would overflow.
  if (first > last || start < -LCD_SIZE * 0x400000 || start > 2 * LCD_SIZE * 0x400000) return;
  const slope = Math.ceil((rise * 0x400000) / run) | 0;
  const end = ((last + 1) * majorStride) | 0;
  let minor = start | 0;
  let at = (first * majorStride) | 0;

  if ((minor | (minor + slope * (last - first))) >>> 29 === 0) {
    for (; at < end; at = (at + majorStride) | 0, minor = (minor + slope) | 0) {
      pixels[(at + Math.imul(minor >> 22, minorStride)) | 0] = slot;
    }
    return;
  }
  for (; at < end; at = (at + majorStride) | 0, minor = (minor + slope) | 0) {
    if (minor >>> 29 === 0) pixels[(at + Math.imul(minor >> 22, minorStride)) | 0] = slot;
  }
}
