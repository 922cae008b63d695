// Fills and copies within the LCD's pixels, eight at a time. Nothing here clips.
//
// A typed array's own fill() and set() cost more to call than a short row costs to write. A float
// is the widest value that moves without an allocation, and eight palette slots are never a NaN,
// whose bits an engine may change.

import { LCD_SIZE, PALETTE_SIZE } from './constants.js';

const EIGHT_OF_SLOT = new Float64Array(
  Uint8Array.from({ length: 8 * PALETTE_SIZE }, (_, at) => at >> 3).buffer,
);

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
): void {
  const end = start + height * LCD_SIZE;
  const last = width - 8;
  for (let to = start, from = sourceStart; to < end; to += LCD_SIZE, from += sourceWidth) {
    if (width < 8) {
      for (let x = 0; x < width; x++) target.setUint8(to + x, source.getUint8(from + x));
      continue;
    }
    for (let x = 0; x < last; x += 8) {
      target.setFloat64(to + x, source.getFloat64(from + x, true), true);
    }
    target.setFloat64(to + last, source.getFloat64(from + last, true), true);
  }
}
