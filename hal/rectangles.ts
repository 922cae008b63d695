// Fills and copies within the LCD's pixels, several at a time. Nothing here clips.
//
// A typed array's own fill() and set() cost more to call than a short row costs to write. A float
// is the widest value that moves without an allocation, and eight palette slots are never a NaN,
// whose bits an engine may change.

import { LCD_SIZE, PALETTE_SIZE } from './constants.js';

const EIGHT_OF_SLOT = /* @__PURE__ */ eightOfEachSlot();

function eightOfEachSlot(): Float64Array {
  return new Float64Array(Uint8Array.from({ length: 8 * PALETTE_SIZE }, (_, at) => at >> 3).buffer);
}

/** `start` is the index of the top left pixel. */
export function fillRows(
  target: DataView,
  start: number,
  width: number,
  height: number,
  slot: number,
): void {
  const end = start + height * LCD_SIZE;
  const eight = EIGHT_OF_SLOT[slot] as number;
  for (let row = start; row < end; row += LCD_SIZE) {
    if (width < 8) {
      for (let x = 0; x < width; x++) target.setUint8(row + x, slot);
      continue;
    }
    // The last eight may overlap those before.
    const last = row + width - 8;
    for (let at = row; at < last; at += 8) target.setFloat64(at, eight, true);
    target.setFloat64(last, eight, true);
  }
}

/** The same, from a picture whose rows are `sourceWidth` apart. */
export function copyRows(
  target: DataView,
  start: number,
  width: number,
  height: number,
  source: DataView,
  sourceStart: number,
  sourceWidth: number,
  targetWidth: number = LCD_SIZE,
): void {
  const end = start + height * targetWidth;
  if (width < 8) {
    for (let to = start, from = sourceStart; to < end; to += targetWidth, from += sourceWidth) {
      for (let x = 0; x < width; x++) target.setUint8(to + x, source.getUint8(from + x));
    }
    return;
  }
  // Down strips, since a loop along so short a row costs as much as its work.
  for (let x = 0; x < width; ) {
    const isWide = width - x >= 32;
    // The last eight may overlap those before.
    x = Math.min(x, width - 8);
    let from = (sourceStart + x) | 0;
    for (let to = (start + x) | 0; to < end; to = (to + targetWidth) | 0) {
      target.setFloat64(to, source.getFloat64(from, true), true);
      if (isWide) {
        target.setFloat64((to + 8) | 0, source.getFloat64((from + 8) | 0, true), true);
        target.setFloat64((to + 16) | 0, source.getFloat64((from + 16) | 0, true), true);
        target.setFloat64((to + 24) | 0, source.getFloat64((from + 24) | 0, true), true);
      }
      from = (from + sourceWidth) | 0;
    }
    x += isWide ? 32 : 8;
  }
}

/** The same as `copyRows`, leaving the target as it is where the source is transparent. */
export function overlayRows(
  target: DataView,
  start: number,
  width: number,
  height: number,
  source: DataView,
  sourceStart: number,
  sourceWidth: number,
  targetWidth: number,
): void {
  const step = width < 4 ? 1 : 4;
  for (let next = 0; next < width; next += step) {
    // The last four may overlap those before, which does no harm.
    const x = Math.min(next, width - step);
    for (let row = 0, to = start + x, from = sourceStart + x; row < height; row++) {
      if (step === 1) target.setUint8(to, over(source.getUint8(from), target.getUint8(to)));
      else target.setInt32(to, over(source.getInt32(from, true), target.getInt32(to, true)), true);
      to = (to + targetWidth) | 0;
      from = (from + sourceWidth) | 0;
    }
  }
}

/** For up to four pixels at once. A transparent one is 0x1f: the only value with bit 4, and a mask. */
function over(front: number, back: number): number {
  return front & (back | ~Math.imul((front >> 4) & 0x01010101, 0x1f));
}
