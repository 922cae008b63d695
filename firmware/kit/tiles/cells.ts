// A layer's cells as numbers. Each block of them is unpacked when it is first needed.

import { BLOCK_SHIFT, BLOCK_SIDE, unpackRuns } from './packing.js';

export interface Cells {
  readonly packed: readonly string[];
  readonly blocks: (Int32Array | undefined)[];
  readonly blocksAcross: number;
}

export function cellsOf(packed: readonly string[], columns: number): Cells {
  const blocks = new Array<Int32Array | undefined>(packed.length).fill(undefined);
  return { packed, blocks, blocksAcross: Math.ceil(columns / BLOCK_SIDE) };
}

/** The cell must be on the map, here and in `setValue`. */
export function valueAt(cells: Cells, column: number, row: number): number {
  return blockAt(cells, column, row)[indexInBlock(column, row)] as number;
}

export function setValue(cells: Cells, column: number, row: number, value: number): void {
  blockAt(cells, column, row)[indexInBlock(column, row)] = value;
}

function blockAt(cells: Cells, column: number, row: number): Int32Array {
  const index = (row >> BLOCK_SHIFT) * cells.blocksAcross + (column >> BLOCK_SHIFT);
  return cells.blocks[index] ?? unpack(cells, index);
}

function unpack({ packed, blocks }: Cells, index: number): Int32Array {
  const block = new Int32Array(BLOCK_SIDE * BLOCK_SIDE);
  unpackRuns(packed[index] as string, block);
  blocks[index] = block;
  return block;
}

function indexInBlock(column: number, row: number): number {
  return ((row & (BLOCK_SIDE - 1)) << BLOCK_SHIFT) | (column & (BLOCK_SIDE - 1));
}
