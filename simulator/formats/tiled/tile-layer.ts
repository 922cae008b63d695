// Puts a tile layer's patches onto the map's grid.

import type { Box } from '../../../firmware/kit/box.js';
import type { Grid, PackedCells, PackedPicture } from '../../../firmware/kit/tiles/map-data.js';
import { packCells } from '../../../firmware/kit/tiles/packing.js';
import { quote } from '../../../hal/input-error.js';
import { describeSize } from '../limits.js';
import { nameOf, type Patch } from './cells.js';
import type { Part } from './part.js';
import type { CodeOf, Tilesets } from './tilesets.js';

/** The least rectangle of cells that holds every tile: what an infinite map becomes. */
export function boundsOfTiles(patches: readonly Patch[]): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, gids } of patches) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] === 0) continue;
      left = Math.min(left, x + (at % width));
      right = Math.max(right, x + (at % width) + 1);
      top = Math.min(top, y + Math.floor(at / width));
      bottom = Math.max(bottom, y + Math.floor(at / width) + 1);
    }
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/** @param bounds The map's cells, in Tiled's numbering. */
export function packLayer(
  layer: Part,
  patches: readonly Patch[],
  bounds: Box,
  codeOf: CodeOf,
): PackedCells {
  const { width: columns, height: rows } = bounds;
  const codes = new Int32Array(columns * rows).fill(-1);
  for (const { x, y, width, gids, part } of patches) {
    for (let at = 0; at < gids.length; at++) {
      const gid = gids[at] as number;
      if (gid === 0) continue;
      const column = x + (at % width) - bounds.x;
      const row = y + Math.floor(at / width) - bounds.y;
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      const code = codeOf(gid);
      if (code < 0) {
        const cell = `(${column + bounds.x}, ${row + bounds.y}) of ${nameOf(layer)}`;
        const problem = `the tile at ${cell} is in none of the map's tilesets`;
        throw part.error('data', `${problem}; in Tiled, erase it or paint over it`);
      }
      codes[row * columns + column] = code;
    }
  }
  return packCells({ columns, rows }, (column, row) => codes[row * columns + column] as number);
}

/** Tiled would stretch these tiles to draw them. */
export function refuseStretching({ codes }: PackedCells, grid: Grid, tilesets: Tilesets): void {
  const sizeOf = (picture: unknown): string => {
    const [width, height] = picture as PackedPicture;
    return describeSize({ width, height });
  };
  const gridSize = describeSize({ width: grid.tileWidth, height: grid.tileHeight });
  for (const code of codes) {
    const { id, picture, animation = [] } = tilesets.tileOf(code);
    const tileset = tilesets.tilesetOf(code);
    const tile = `tile ${id} of ${quote(tileset.text('name'))} is ${sizeOf(picture)}`;
    if (tileset.text('tilerendersize') === 'grid' && sizeOf(picture) !== gridSize) {
      const problem = `${tile}, and stretching it to the grid is not supported`;
      const cure = "in Tiled, set the tileset's Tile Render Size to Tile Size";
      throw tileset.error('tilerendersize', `${problem}; ${cure}`);
    }
    const odd = animation
      .map(([index]) => sizeOf(tilesets.tiles[index]?.picture))
      .find((size) => size !== sizeOf(picture));
    if (odd === undefined) continue;
    const cure = "give it frames of its own size in Tiled's Tile Animation Editor";
    throw tileset.error('tiles', `${tile}, and has a frame of ${odd}; ${cure}`);
  }
}
