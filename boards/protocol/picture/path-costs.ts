// A way from a pixel to the end of its stretch, as one number: its cost, and then the length and
// kind of its first operation. The least of them is the cheapest, and of equal costs the longest,
// since a board takes time over each operation.
// This file imports nothing, so that the bundler puts its numbers straight into the hot loops.

/** Costs are in the time that it takes to paint a pixel. This is a byte's, at a middling rate. */
export const BYTE_COST = 24;
/** Moving the LCD's cursor past a skip. */
export const SEEK_COST = 8;

export const RUN = 0;
export const SKIP = 1;
export const LITERAL = 2;
export const REPEAT = 3;
export const STENCIL = 4;
export const NO_WAY = 0x7fff_ffff;

const KIND_MASK = 0b111;
const LENGTH_SHIFT = 3;
const MAX_LENGTH = 511;
const COST_SHIFT = 12;

/** @param best The best way from each place after `at`. */
export function way(
  best: Int32Array,
  at: number,
  kind: number,
  length: number,
  price: number,
): number {
  const cost = price + costFrom(best, at + length);
  return (cost << COST_SHIFT) | ((MAX_LENGTH - length) << LENGTH_SHIFT) | kind;
}

export function costFrom(best: Int32Array, at: number): number {
  return (best[at] as number) >> COST_SHIFT;
}

export function kindOf(packed: number): number {
  return packed & KIND_MASK;
}

export function lengthOf(packed: number): number {
  return MAX_LENGTH - ((packed >> LENGTH_SHIFT) & MAX_LENGTH);
}
