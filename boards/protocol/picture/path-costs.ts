// A path is a sequence of operations that encodes a span from some pixel to its end. It is packed
// into one integer: its total cost in the high bits, then the length (inverted) and kind of its
// first operation. So the smallest integer is the cheapest path, and among equal costs the one with
// the longest first operation, since a board spends time on each operation.
//
// This file imports nothing, so that the bundler inlines its constants into the hot loops.

/**
 * The unit of cost is the time to paint one pixel. This is the time to send a byte, at a middling
 * baud rate.
 */
export const BYTE_COST = 24;
/** The cost of moving the LCD's cursor after a skip. */
export const SEEK_COST = 8;

export const RUN = 0;
export const SKIP = 1;
export const LITERAL = 2;
export const REPEAT = 3;
export const STENCIL = 4;
export const NO_PATH = 0x7fff_ffff;

const KIND_MASK = 0b111;
const LENGTH_SHIFT = 3;
const MAX_LENGTH = 511;
const COST_SHIFT = 12;

/**
 * The path that starts at `at` with this operation, and continues with the best path after it.
 * `bestPaths` must already be filled in for every position after `at`.
 */
export function packPath(
  bestPaths: Int32Array,
  at: number,
  kind: number,
  length: number,
  operationCost: number,
): number {
  const cost = operationCost + costFrom(bestPaths, at + length);
  return (cost << COST_SHIFT) | ((MAX_LENGTH - length) << LENGTH_SHIFT) | kind;
}

export function costFrom(bestPaths: Int32Array, at: number): number {
  return (bestPaths[at] as number) >> COST_SHIFT;
}

export function kindOf(packed: number): number {
  return packed & KIND_MASK;
}

export function lengthOf(packed: number): number {
  return MAX_LENGTH - ((packed >> LENGTH_SHIFT) & MAX_LENGTH);
}
