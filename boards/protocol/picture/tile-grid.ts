// The LCD as 16×16 tiles of 8×8 pixels: coarse enough to search in a fraction of a millisecond.

import { LCD_PIXELS, LCD_SIZE } from '../../../hal/constants.js';
import type { Rectangle } from './operations.js';

export const TILE_PX = 8;
export const TILES_ACROSS = 16;
export const TILE_COUNT = 256;
/** The farthest that a comparison may be shifted, on each axis. */
export const MAX_SHIFT_PX = 8;

const MARGIN_BYTES = (MAX_SHIFT_PX + 1) * LCD_SIZE;
/** No slot, so it matches no pixel. */
const OUTSIDE = 16;

/** A picture with room around it, so that a shifted comparison needs no checks at the edges. */
export class PaddedPicture {
  private readonly padded = new Uint8Array(LCD_PIXELS + 2 * MARGIN_BYTES).fill(OUTSIDE);
  private readonly view = new DataView(this.padded.buffer);
  readonly pixels = this.padded.subarray(MARGIN_BYTES, MARGIN_BYTES + LCD_PIXELS);

  /** Fills a rectangle from `other`, `shift` bytes on. */
  copy({ x, y, width, height }: Rectangle, other: PaddedPicture, shift: number): void {
    const own = this.view;
    const theirs = other.view;
    for (let row = y; row < y + height; row++) {
      let at = MARGIN_BYTES + row * LCD_SIZE + x;
      const end = at + width;
      for (; at + 4 <= end; at += 4) own.setInt32(at, theirs.getInt32(at + shift, true), true);
      for (; at < end; at++) own.setUint8(at, theirs.getUint8(at + shift));
    }
  }

  /** How many of a tile's pixels differ from those of `other`, `shift` bytes on. Stops at `enough`. */
  differences(tile: number, other: PaddedPicture, shift: number, enough = 64): number {
    const own = this.view;
    const theirs = other.view;
    let at = MARGIN_BYTES + (tile >> 4) * 1024 + (tile & 15) * 8;
    let count = 0;
    for (const end = at + 1024; at < end && count < enough; at += 128) {
      const left = own.getInt32(at, true) ^ theirs.getInt32(at + shift, true);
      const right = own.getInt32(at + 4, true) ^ theirs.getInt32(at + shift + 4, true);
      count += sumOfBytes(flagsOf(left) + flagsOf(right));
    }
    return count;
  }

  /** The same for `count` pixels of a row, from the one numbered `start`. */
  differencesInRow(start: number, count: number, other: PaddedPicture, shift: number): number {
    const own = this.view;
    const theirs = other.view;
    let at = MARGIN_BYTES + start;
    const end = at + count;
    let flags = 0;
    for (; at + 4 <= end; at += 4) {
      flags += flagsOf(own.getInt32(at, true) ^ theirs.getInt32(at + shift, true));
    }
    for (; at < end; at++) flags += flagsOf(own.getUint8(at) ^ theirs.getUint8(at + shift));
    return sumOfBytes(flags);
  }
}

/** A 1 in each byte that is not zero. None is over 31, so adding 31 carries into its bit 5. */
function flagsOf(fourBytes: number): number {
  return ((fourBytes + 0x1f1f1f1f) >> 5) & 0x01010101;
}

/** For sums of up to 255. */
function sumOfBytes(fourBytes: number): number {
  return Math.imul(fourBytes, 0x01010101) >>> 24;
}

const columnSums = new Int32Array(TILES_ACROSS);

/** The rectangle of tiles whose gains add up to the most, in pixels, if that is over `toBeat`. */
export function richestRectangle(
  gains: Int8Array,
  toBeat: number,
): { area: Rectangle; gain: number } | undefined {
  let gainfulRows = 0;
  let allGains = 0;
  for (let tile = 0; tile < 256; tile++) {
    const gain = gains[tile] as number;
    if (gain <= 0) continue;
    gainfulRows |= 1 << (tile >> 4);
    allGains += gain;
  }
  if (allGains <= toBeat) return undefined;

  // Kadane's algorithm along the columns, for each pair of a top and a bottom row.
  let [best, bestLeft, bestRight, bestTop, bestBottom] = [toBeat, 0, -1, 0, 0];
  for (let top = 0; top < 16; top++) {
    if (((gainfulRows >> top) & 1) === 0) continue;
    columnSums.fill(0);
    for (let bottom = top; gainfulRows >> bottom !== 0; bottom++) {
      // A rectangle is no better for ending on a row that gains nothing.
      if (((gainfulRows >> bottom) & 1) === 0) {
        for (let column = 0; column < 16; column++) {
          columnSums[column] =
            (columnSums[column] as number) + (gains[bottom * 16 + column] as number);
        }
        continue;
      }
      for (let right = 0, left = 0, sum = 0; right < 16; right++) {
        const column = (columnSums[right] as number) + (gains[bottom * 16 + right] as number);
        columnSums[right] = column;
        if (sum <= 0) {
          sum = 0;
          left = right;
        }
        sum += column;
        if (sum <= best) continue;
        best = sum;
        bestLeft = left;
        bestRight = right;
        bestTop = top;
        bestBottom = bottom;
      }
    }
  }
  if (bestRight < 0) return undefined;
  const area = {
    x: bestLeft * TILE_PX,
    y: bestTop * TILE_PX,
    width: (bestRight - bestLeft + 1) * TILE_PX,
    height: (bestBottom - bestTop + 1) * TILE_PX,
  };
  return { area, gain: best };
}
