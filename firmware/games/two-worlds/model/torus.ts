import { dot, type Vector } from '../../../kit/vector.js';
import type { Entity } from './entity.js';

export const VISION_CELLS = 6;

/** Every offset within `VISION_CELLS` except 0, 0, nearest first. */
const OFFSETS = Array.from(
  { length: (2 * VISION_CELLS + 1) * (2 * VISION_CELLS + 1) },
  (_, at) => ({
    x: (at % (2 * VISION_CELLS + 1)) - VISION_CELLS,
    y: Math.floor(at / (2 * VISION_CELLS + 1)) - VISION_CELLS,
  }),
)
  .filter((offset) => dot(offset, offset) > 0 && dot(offset, offset) <= VISION_CELLS * VISION_CELLS)
  .sort((a, b) => dot(a, a) - dot(b, b));

/** The same as integers: a vector's fields are floats, which are slow to index with. */
const OFFSETS_X = Int8Array.from(OFFSETS, ({ x }) => x);
const OFFSETS_Y = Int8Array.from(OFFSETS, ({ y }) => y);

const EMPTY_CELL: readonly Entity[] = [];

/**
 * Wraps a coordinate into 0 to `size` - 1. It forces integers, since one float or -0 here would
 * deoptimise every later search.
 */
export function wrap(whole: number, size: number): number {
  const value = whole | 0;
  return value >= 0 && value < size ? value : (value - size * Math.floor(value / size)) | 0;
}

/** The entities in each cell of a map that wraps around. Any whole coordinates name a cell. */
export class Torus {
  /** The kinds in each cell, so that a search need not look at entities. */
  private readonly masks: Int32Array;
  private readonly cells: (readonly Entity[])[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.masks = new Int32Array(width * height);
    this.cells = Array(width * height).fill(EMPTY_CELL);
  }

  at(x: number, y: number): readonly Entity[] {
    return this.cells[this.indexOf(x, y)] as readonly Entity[];
  }

  /** As `at`, and quicker, for coordinates that are already wrapped. */
  within(x: number, y: number): readonly Entity[] {
    return this.cells[y * this.width + x] as readonly Entity[];
  }

  has(x: number, y: number, mask: number): boolean {
    return ((this.masks[this.indexOf(x, y)] as number) & mask) !== 0;
  }

  /** The kinds in each cell as they are now, row by row. */
  copyMasks(): Int32Array {
    return this.masks.slice();
  }

  put(entity: Entity, x: number, y: number): void {
    entity.x = wrap(x, this.width);
    entity.y = wrap(y, this.height);
    const index = entity.y * this.width + entity.x;
    const others = this.cells[index] as readonly Entity[];
    this.cells[index] = others === EMPTY_CELL ? [entity] : [...others, entity];
    this.masks[index] = (this.masks[index] as number) | entity.kind.bit;
  }

  remove(entity: Entity): void {
    const index = this.indexOf(entity.x, entity.y);
    const others = (this.cells[index] as readonly Entity[]).filter((other) => other !== entity);
    this.cells[index] = others.length > 0 ? others : EMPTY_CELL;
    this.masks[index] = others.reduce((mask, { kind }) => mask | kind.bit, 0);
  }

  /** The offset to the nearest other one of these kinds, within a distance. */
  nearest(from: Entity, mask: number, cells = VISION_CELLS): Vector | undefined {
    const { x, y } = from;
    for (const other of this.at(x, y)) {
      if (other !== from && other.kind.bit & mask) return { x: 0, y: 0 };
    }
    const { masks, width, height } = this;
    for (let at = 0; at < OFFSETS_X.length; at++) {
      const column = wrap(x + (OFFSETS_X[at] as number), width);
      const row = wrap(y + (OFFSETS_Y[at] as number), height);
      if (!((masks[row * width + column] as number) & mask)) continue;
      const offset = OFFSETS[at] as Vector;
      return dot(offset, offset) <= cells * cells ? offset : undefined;
    }
    return undefined;
  }

  /** The shortest offset from one position to another, allowing for wrap-around. */
  between(from: Vector, to: Vector): Vector {
    const short = (gap: number, size: number): number =>
      wrap(gap + (size >> 1), size) - (size >> 1);
    return { x: short(to.x - from.x, this.width), y: short(to.y - from.y, this.height) };
  }

  private indexOf(x: number, y: number): number {
    return wrap(y, this.height) * this.width + wrap(x, this.width);
  }
}
