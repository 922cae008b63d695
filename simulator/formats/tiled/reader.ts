// What `check` says of a Tiled map, and what a game gets by importing one.

import { TileLayer } from '../../../firmware/kit/tiles/layer.js';
import { FLIP_CODES, type MapContents } from '../../../firmware/kit/tiles/map-data.js';
import { TileKind } from '../../../firmware/kit/tiles/tile.js';
import { counted, quote } from '../../../hal/input-error.js';
import type { FileReader } from '../readers.js';
import { readMap } from './map-file.js';

export const TILED_MAP: FileReader = {
  check(file, warn) {
    const { contents } = readMap(file, warn, () => {});
    const { columns, rows, tileWidth, tileHeight, tiles, objects } = contents;
    const layers = contents.layers.map(({ names }) => names[0] as string);
    const tilesets = contents.tilesets.map(({ name }) => name);
    const counts = countBlockingTiles(contents);
    const summary = [
      `${columns}×${rows} cells of ${tileWidth}×${tileHeight} px`,
      `${counted(layers.length, 'layer')}${layers.length > 0 ? ':' : ''} ${layers.map(quote).join(', ')}`.trim(),
      `${counted(tiles.length, 'tile')}, of which the map uses ${counts.solid} as solid and ${counts.oneWay} as one-way`,
      counted(objects.length, 'object'),
    ].join('; ');
    const size = { columns, rows, tileWidth, tileHeight };
    return {
      summary,
      facts: { ...size, layers, tilesets, tiles: tiles.length, ...counts, objects: objects.length },
    };
  },

  // As text, which an engine parses faster than code, and in which `__proto__` is only a name.
  toExpression: (file, warn, uses) =>
    `JSON.parse(${JSON.stringify(JSON.stringify(readMap(file, warn, uses)))})`,
};

/** A misspelt property shows here as a 0, before the hero falls through the floor. */
function countBlockingTiles(map: MapContents): { solid: number; oneWay: number } {
  const found = { solid: new Set<number>(), 'one-way': new Set<number>(), none: new Set<number>() };
  for (const data of map.layers) {
    if (data.cells === undefined) continue;
    const layer = new TileLayer(data, map, (code) => new TileKind(map, code));
    if (layer.hasParallax) continue;
    for (const code of data.cells.codes) {
      found[layer.solidityOf(new TileKind(map, code))].add(Math.floor(code / FLIP_CODES));
    }
  }
  return { solid: found.solid.size, oneWay: found['one-way'].size };
}
