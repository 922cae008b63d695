import type { Box } from '../box.js';
import type { Grid, LayerData, PackedCells } from './map-data.js';
import { BLOCK_SHIFT, BLOCK_SIDE, unpackRuns } from './packing.js';
import { type Solidity, solidityOf } from './solidity.js';
import type { TileKind } from './tile.js';

/** The furthest that anything sticks out of its cell on each side, in pixels. */
class Overhang {
  left = 0;
  right = 0;
  up = 0;
  down = 0;

  include({ x, y, width, height }: Readonly<Box>, { tileWidth, tileHeight }: Grid): void {
    this.left = Math.max(this.left, 0 - x);
    this.right = Math.max(this.right, x + width - tileWidth);
    this.up = Math.max(this.up, 0 - y);
    this.down = Math.max(this.down, y + height - tileHeight);
  }
}

/** A tile layer's cells, as one run has changed them. */
export class TileLayer {
  // These four cover every tile that the layer has ever held.
  readonly pictureOverhang = new Overhang();
  readonly shapeOverhang = new Overhang();
  allFitCells = true;
  mayCollide = false;
  /** A layer that slides past at its own speed has no place that a box could touch. */
  readonly hasParallax: boolean;
  private readonly solidity: Solidity | undefined;
  /** By a cell's value. */
  private readonly kinds: (TileKind | undefined)[] = [undefined];
  private readonly packedBlocks: readonly string[];
  private readonly blocks: (Int32Array | undefined)[];
  private readonly blocksAcross: number;

  constructor(
    readonly data: LayerData,
    readonly grid: Grid,
    kindOf: (code: number) => TileKind,
  ) {
    const { codes, blocks } = data.cells as PackedCells;
    this.hasParallax = data.parallaxX !== 1 || data.parallaxY !== 1;
    this.solidity = solidityOf(data.type, data.properties);
    this.packedBlocks = blocks;
    this.blocks = new Array<Int32Array | undefined>(blocks.length).fill(undefined);
    this.blocksAcross = Math.ceil(grid.columns / BLOCK_SIDE);
    for (const code of codes) this.add(kindOf(code));
  }

  /** The cell must be on the map, here and in `set`. */
  get(column: number, row: number): TileKind | undefined {
    return this.kinds[this.blockAt(column, row)[indexInBlock(column, row)] as number];
  }

  set(column: number, row: number, kind: TileKind | undefined): void {
    if (kind !== undefined && !this.kinds.includes(kind)) this.add(kind);
    this.blockAt(column, row)[indexInBlock(column, row)] = this.kinds.indexOf(kind);
  }

  solidityOf(kind: TileKind): Solidity {
    return kind.solidity ?? this.solidity ?? (kind.hasOwnShapes ? 'solid' : 'none');
  }

  private add(kind: TileKind): void {
    this.kinds.push(kind);
    this.allFitCells &&= kind.fitsCell;
    this.pictureOverhang.include(kind.area, this.grid);
    if (this.solidityOf(kind) === 'none') return;
    this.mayCollide = true;
    for (const shape of kind.shapes) this.shapeOverhang.include(shape, this.grid);
  }

  private blockAt(column: number, row: number): Int32Array {
    const index = (row >> BLOCK_SHIFT) * this.blocksAcross + (column >> BLOCK_SHIFT);
    return this.blocks[index] ?? this.unpack(index);
  }

  private unpack(index: number): Int32Array {
    const block = new Int32Array(BLOCK_SIDE * BLOCK_SIDE);
    unpackRuns(this.packedBlocks[index] as string, block);
    this.blocks[index] = block;
    return block;
  }
}

function indexInBlock(column: number, row: number): number {
  return ((row & (BLOCK_SIDE - 1)) << BLOCK_SHIFT) | (column & (BLOCK_SIDE - 1));
}
