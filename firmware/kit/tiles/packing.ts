// Cells and pictures as short text, which is unpacked only where a run looks at it.

import { Sprite } from '../../../hal/sprite.js';
import { FIRST_CHARACTER, numberAt } from '../number-text.js';
import type { Grid, PackedCells, PackedPicture } from './map-data.js';

export const BLOCK_SHIFT = 5;
/** In cells. Blocks are square, so that scrolling unpacks as little in a wide map as in a narrow one. */
export const BLOCK_SIDE = 32;

/** A character holds five bits of a number, the lowest first. This is added if more follow. */
const MORE = 32;

/** Each value is doubled, and 1 is added if a count of its repeats follows. Zeros at the end are left out. */
export function packRuns(values: ArrayLike<number>): string {
  const characters: string[] = [];
  function put(number: number): void {
    let rest = number;
    for (; rest >= MORE; rest >>= 5) {
      characters.push(String.fromCharCode(FIRST_CHARACTER + MORE + (rest % MORE)));
    }
    characters.push(String.fromCharCode(FIRST_CHARACTER + rest));
  }
  for (let start = 0, end = 0; start < values.length; start = end) {
    const value = values[start] as number;
    while (end < values.length && values[end] === value) end++;
    if (value === 0 && end === values.length) break;
    put(2 * value + (end - start > 1 ? 1 : 0));
    if (end - start > 1) put(end - start);
  }
  return characters.join('');
}

/** Writes into `values`, which must start as zeros. */
export function unpackRuns(runs: string, values: Uint8Array | Int32Array): void {
  let filled = 0;
  let repeated = -1;
  for (let at = 0; at < runs.length; ) {
    let number = 0;
    for (let shift = 0, digit = MORE; digit >= MORE; shift += 5) {
      digit = numberAt(runs, at++);
      number |= (digit & (MORE - 1)) << shift;
    }
    if (repeated >= 0) {
      for (const end = filled + number; filled < end; filled++) values[filled] = repeated;
      repeated = -1;
    } else if (number & 1) {
      repeated = number >> 1;
    } else {
      values[filled++] = number >> 1;
    }
  }
}

export function unpackPicture([width, height, runs]: PackedPicture): Sprite {
  const pixels = new Uint8Array(width * height);
  unpackRuns(runs, pixels);
  return new Sprite(width, height, pixels);
}

/** @param codeAt A cell's tile code, or -1 if it is empty. */
export function packCells(
  { columns, rows }: Pick<Grid, 'columns' | 'rows'>,
  codeAt: (column: number, row: number) => number,
): PackedCells {
  const valueByCode = new Map<number, number>();
  const blocks: string[] = [];
  const block = new Int32Array(BLOCK_SIDE * BLOCK_SIDE);
  for (let top = 0; top < rows; top += BLOCK_SIDE) {
    for (let left = 0; left < columns; left += BLOCK_SIDE) {
      block.fill(0);
      for (let row = top; row < Math.min(top + BLOCK_SIDE, rows); row++) {
        for (let column = left; column < Math.min(left + BLOCK_SIDE, columns); column++) {
          const code = codeAt(column, row);
          if (code < 0) continue;
          if (!valueByCode.has(code)) valueByCode.set(code, valueByCode.size + 1);
          block[(row - top) * BLOCK_SIDE + column - left] = valueByCode.get(code) as number;
        }
      }
      blocks.push(packRuns(block));
    }
  }
  return { codes: [...valueByCode.keys()], blocks };
}
