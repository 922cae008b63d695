// Draws tile layers as a few large sprites, each composed once, instead of hundreds of small ones.

import type { Lcd } from '../../../hal/lcd.js';
import { maskSprite } from '../../../hal/masked-sprite.js';
import { copyRows, overlayRows } from '../../../hal/rectangles.js';
import { Sprite, TRANSPARENT } from '../../../hal/sprite.js';
import type { Box } from '../box.js';
import type { TileLayer } from './layer.js';
import type { Grid } from './map-data.js';
import type { TileKind } from './tile.js';

/** Unless one tile is larger. Long rows are the quickest to draw. */
const MAX_WIDTH_PX = 128;
const MAX_HEIGHT_PX = 64;
/** Several screens' worth, so that a split screen or pacing to and fro composes nothing twice. */
const MAX_CHUNKS = 32;

interface Chunk {
  /** The tiles that never change, if there are any. */
  readonly sprite: Sprite | undefined;
  /** Animated tiles and those in front of them, from the back. They are drawn one by one. */
  readonly loose: readonly { readonly kind: TileKind; readonly x: number; readonly y: number }[];
}

/** Layers that lie exactly on each other, and whose tiles all fit their cells. It is only a cache. */
export class ChunkedLayers {
  private readonly chunks = new Map<number, Chunk>();
  /** The size of a chunk. */
  private readonly columns: number;
  private readonly rows: number;
  private readonly width: number;
  private readonly height: number;
  /** Where each chunk is composed. */
  private readonly pixels: Uint8Array;
  private readonly view: DataView;

  constructor(
    private readonly grid: Grid,
    readonly layers: readonly TileLayer[],
  ) {
    this.columns = Math.max(Math.floor(MAX_WIDTH_PX / grid.tileWidth), 1);
    this.rows = Math.max(Math.floor(MAX_HEIGHT_PX / grid.tileHeight), 1);
    this.width = this.columns * grid.tileWidth;
    this.height = this.rows * grid.tileHeight;
    this.pixels = new Uint8Array(this.width * this.height);
    this.view = new DataView(this.pixels.buffer);
  }

  /** To be called when a cell has changed. */
  forget(column: number, row: number): void {
    this.chunks.delete(this.keyOf(Math.floor(column / this.columns), Math.floor(row / this.rows)));
  }

  /** (x, y) is where the layers' top left goes, and `area` is what shows of the LCD. */
  draw(lcd: Lcd, area: Box, x: number, y: number, ticks: number): void {
    const { grid, width, height } = this;
    const endX = Math.min(area.x + area.width - x, grid.columns * grid.tileWidth);
    const endY = Math.min(area.y + area.height - y, grid.rows * grid.tileHeight);
    const firstAcross = Math.max(Math.floor((area.x - x) / width), 0);
    for (let down = Math.max(Math.floor((area.y - y) / height), 0); down * height < endY; down++) {
      for (let across = firstAcross; across * width < endX; across++) {
        const { sprite, loose } = this.chunkAt(across, down);
        const left = x + across * width;
        const top = y + down * height;
        if (sprite) lcd.drawSprite(sprite, left, top);
        for (const tile of loose) {
          lcd.drawSprite(tile.kind.frameAt(ticks), left + tile.x, top + tile.y);
        }
      }
    }
  }

  private keyOf(across: number, down: number): number {
    return down * this.grid.columns + across;
  }

  private chunkAt(across: number, down: number): Chunk {
    const { chunks } = this;
    const key = this.keyOf(across, down);
    let chunk = chunks.get(key);
    if (chunk === undefined) {
      chunk = this.compose(across * this.columns, down * this.rows);
      if (chunks.size === MAX_CHUNKS) chunks.delete(chunks.keys().next().value as number);
      chunks.set(key, chunk);
    }
    return chunk;
  }

  private compose(firstColumn: number, firstRow: number): Chunk {
    const { grid, width, height, pixels, view } = this;
    const { tileWidth, tileHeight } = grid;
    const endColumn = Math.min(firstColumn + this.columns, grid.columns);
    const endRow = Math.min(firstRow + this.rows, grid.rows);
    const loose: Chunk['loose'][number][] = [];
    let isEmpty = true;
    pixels.fill(TRANSPARENT);
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const x = (column - firstColumn) * tileWidth;
        const y = (row - firstRow) * tileHeight;
        let isLoose = false;
        let isBare = true;
        for (const layer of this.layers) {
          const kind = layer.get(column, row);
          if (kind === undefined) continue;
          isLoose ||= kind.isAnimated;
          if (isLoose) {
            loose.push({ kind, x, y });
            continue;
          }
          const start = y * width + x;
          const source = kind.pixelView;
          if (isBare) copyRows(view, start, tileWidth, tileHeight, source, 0, tileWidth, width);
          else overlayRows(view, start, tileWidth, tileHeight, source, 0, tileWidth, width);
          isBare = false;
          isEmpty = false;
        }
      }
    }
    if (isEmpty) return { sprite: undefined, loose };
    const sprite = new Sprite(width, height, pixels);
    if (sprite.opaqueView === undefined) sprite.masked = maskSprite(pixels, width);
    return { sprite, loose };
  }
}
