// The LCD as 16×16 tiles of 8×8 pixels: coarse enough to search in a fraction of a millisecond.

import { LCD_PIXELS, LCD_SIZE } from '../../../hal/constants.js';
import type { Rectangle } from './operations.js';

export const TILE_PX = 8;
export const TILES_ACROSS = 16;
export const TILE_COUNT = 256;
/** The farthest that a comparison may be shifted, on each axis. */
export const MAX_SHIFT_PX = 8;

const MARGIN_BYTES = (MAX_SHIFT_PX + 1) * LCD_SIZE;
/** The padding's value. It is not a palette slot, so it matches no pixel. */
const OUTSIDE = 16;

/** A picture with padding above and below, so that shifted reads need no bounds checks. */
export class PaddedPicture {
  private readonly padded = new Uint8Array(LCD_PIXELS + 2 * MARGIN_BYTES).fill(OUTSIDE);
  private readonly view = new DataView(this.padded.buffer);
  readonly pixels = this.padded.subarray(MARGIN_BYTES, MARGIN_BYTES + LCD_PIXELS);

  /** Fills a rectangle from `other`, `shift` bytes on. */
  copy({ x, y, width, height }: Rectangle, other: PaddedPicture, shift: number): void {
    const { view } = this;
    const otherView = other.view;
    for (let row = y; row < y + height; row++) {
      let at = MARGIN_BYTES + row * LCD_SIZE + x;
      const end = at + width;
      for (; at + 4 <= end; at += 4) view.setInt32(at, otherView.getInt32(at + shift, true), true);
      for (; at < end; at++) view.setUint8(at, otherView.getUint8(at + shift));
    }
  }

  /** How many of a tile's pixels differ from those of `other`, `shift` bytes on. Stops at `enough`. */
  differences(tile: number, other: PaddedPicture, shift: number, enough = 64): number {
    const { view } = this;
    const otherView = other.view;
    let at = MARGIN_BYTES + (tile >> 4) * 1024 + (tile & 15) * 8;
    let count = 0;
    for (const end = at + 1024; at < end && count < enough; at += 128) {
      const left = view.getInt32(at, true) ^ otherView.getInt32(at + shift, true);
      const right = view.getInt32(at + 4, true) ^ otherView.getInt32(at + shift + 4, true);
      count += sumOfBytes(nonZeroFlags(left) + nonZeroFlags(right));
    }
    return count;
  }

  /** The same for `count` pixels of a row, from the one numbered `start`. */
  differencesInRow(start: number, count: number, other: PaddedPicture, shift: number): number {
    const { view } = this;
    const otherView = other.view;
    let at = MARGIN_BYTES + start;
    const end = at + count;
    let flags = 0;
    for (; at + 4 <= end; at += 4) {
      flags += nonZeroFlags(view.getInt32(at, true) ^ otherView.getInt32(at + shift, true));
    }
    for (; at < end; at++)
      flags += nonZeroFlags(view.getUint8(at) ^ otherView.getUint8(at + shift));
    return sumOfBytes(flags);
  }
}

/** Sets each non-zero byte to 1. No byte is over 31, so adding 31 carries into its bit 5. */
function nonZeroFlags(fourBytes: number): number {
  return ((fourBytes + 0x1f1f1f1f) >> 5) & 0x01010101;
}

/** Adds a word's four bytes. The sum must not exceed 255. */
function sumOfBytes(fourBytes: number): number {
  return Math.imul(fourBytes, 0x01010101) >>> 24;
}

const columnSums = new Int32Array(TILES_ACROSS);

/**
 * The rectangle of tiles with the highest total gain, if that is over `toBeat`. `area` is in
 * pixels.
 */
export function bestGainRectangle(
  gains: Int8Array,
  toBeat: number,
): { area: Rectangle; gain: number } | undefined {
  let rowsWithGain = 0;
  let allGains = 0;
  for (let tile = 0; tile < 256; tile++) {
    const gain = gains[tile] as number;
    if (gain <= 0) continue;
    rowsWithGain |= 1 << (tile >> 4);
    allGains += gain;
  }
  if (allGains <= toBeat) return undefined;

  // Kadane's algorithm along the columns, for each pair of a top and a bottom row.
  let [best, bestLeft, bestRight, bestTop, bestBottom] = [toBeat, 0, -1, 0, 0];
  for (let top = 0; top < 16; top++) {
    if (((rowsWithGain >> top) & 1) === 0) continue;
    columnSums.fill(0);
    for (let bottom = top; rowsWithGain >> bottom !== 0; bottom++) {
      // A rectangle is no better for ending on a row that gains nothing.
      if (((rowsWithGain >> bottom) & 1) === 0) {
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
