import type { Box } from '../box.js';
import { type Cells, cellsOf, setValue, valueAt } from './cells.js';
import type { Grid, LayerData, PackedCells } from './map-data.js';
import { type Solidity, solidityOf } from './solidity.js';
import type { TileKind } from './tile.js';

/** The furthest that anything sticks out of its cell on each side, in pixels. */
type Overhang = Record<'left' | 'right' | 'up' | 'down', number>;

/** What a tile puts in a box's way. */
interface Barrier {
  readonly shapes: readonly Readonly<Box>[];
  readonly isOneWay: boolean;
}

/** A tile layer's cells, as one run has changed them. */
export class TileLayer {
  // These four cover every tile that the layer has ever held.
  readonly pictureOverhang: Overhang = { left: 0, right: 0, up: 0, down: 0 };
  readonly shapeOverhang: Overhang = { left: 0, right: 0, up: 0, down: 0 };
  allFitCells = true;
  mayCollide = false;
  /** A layer that slides past at its own speed has no place that a box could touch. */
  readonly hasParallax: boolean;
  readonly cells: Cells;
  // These two go by a cell's value.
  readonly barriers: (Barrier | undefined)[] = [undefined];
  private readonly kinds: (TileKind | undefined)[] = [undefined];
  private readonly solidity: Solidity | undefined;

  constructor(
    readonly data: LayerData,
    readonly grid: Grid,
    kindOf: (code: number) => TileKind,
  ) {
    const { codes, blocks } = data.cells as PackedCells;
    this.hasParallax = data.parallaxX !== 1 || data.parallaxY !== 1;
    this.solidity = solidityOf(data.type, data.properties);
    this.cells = cellsOf(blocks, grid.columns);
    for (const code of codes) this.add(kindOf(code));
  }

  /** The cell must be on the map, here and in `set`. */
  get(column: number, row: number): TileKind | undefined {
    return this.kinds[valueAt(this.cells, column, row)];
  }

  set(column: number, row: number, kind: TileKind | undefined): void {
    if (kind !== undefined && !this.kinds.includes(kind)) this.add(kind);
    setValue(this.cells, column, row, this.kinds.indexOf(kind));
  }

  solidityOf(kind: TileKind): Solidity {
    return kind.solidity ?? this.solidity ?? (kind.hasOwnShapes ? 'solid' : 'none');
  }

  private add(kind: TileKind): void {
    const solidity = this.solidityOf(kind);
    const { shapes } = kind;
    this.kinds.push(kind);
    this.barriers.push(
      solidity === 'none' ? undefined : { shapes, isOneWay: solidity === 'one-way' },
    );
    this.allFitCells &&= kind.fitsCell;
    this.widen(this.pictureOverhang, kind.area);
    if (solidity === 'none') return;
    this.mayCollide = true;
    for (const shape of shapes) this.widen(this.shapeOverhang, shape);
  }

  private widen(overhang: Overhang, { x, y, width, height }: Readonly<Box>): void {
    overhang.left = Math.max(overhang.left, 0 - x);
    overhang.right = Math.max(overhang.right, x + width - this.grid.tileWidth);
    overhang.up = Math.max(overhang.up, 0 - y);
    overhang.down = Math.max(overhang.down, y + height - this.grid.tileHeight);
  }
}
