// A map as Tiled saves it, in XML or JSON, with all the files that it names.

import type { Box } from '../../../firmware/kit/box.js';
import type { LayerData, MapData, ObjectData } from '../../../firmware/kit/tiles/map-data.js';
import { quote, type Warn } from '../../../hal/input-error.js';
import { describeSize } from '../limits.js';
import type { Uses } from '../readers.js';
import { hasNoCells, type Patch, readPatches } from './cells.js';
import { flattenLayers, type Layer } from './layers.js';
import { Budget, MAX_SIDE_CELLS, MAX_TILE_SIDE_PX } from './limits.js';
import { ObjectReader } from './objects.js';
import type { Part } from './part.js';
import { readProperties } from './properties.js';
import { readDocument, Sources } from './sources.js';
import { boundsOfTiles, packLayer, refuseStretching } from './tile-layer.js';
import { cut, Tilesets } from './tilesets.js';

const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'];

export function readMap(file: string, warn: Warn, uses: Uses): MapData {
  const map = readDocument(file, 'map');
  const orientation = map.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    const cure = 'in Tiled, open Map > Map Properties, and set Orientation to Orthogonal';
    throw map.error('orientation', `${quote(orientation)} maps are not supported; ${cure}`);
  }
  const renderOrder = map.text('renderorder', 'right-down');
  if (!RENDER_ORDERS.includes(renderOrder)) {
    throw map.wrong('renderorder', `one of ${RENDER_ORDERS.join(', ')}`);
  }
  const tileWidth = map.whole('tilewidth', 1, MAX_TILE_SIDE_PX);
  const tileHeight = map.whole('tileheight', 1, MAX_TILE_SIDE_PX);

  const sources = new Sources(warn, uses);
  const flattened = flattenLayers(map, sources.budget);
  const { bounds, patchesByLayer } = readCells(map, flattened);
  const grid = { columns: bounds.width, rows: bounds.height, tileWidth, tileHeight };
  const tilesets = new Tilesets(sources);
  sources.budget.spend('tilesets', map.parts('tilesets').length, map.placeOf('tilesets'));
  const codeOf = tilesets.numbering(map.parts('tilesets'));
  const objectReader = new ObjectReader(sources, tilesets, codeOf);

  // An infinite map's top left becomes (0, 0), and all else moves with it.
  const [leftPx, topPx] = [bounds.x * tileWidth, bounds.y * tileHeight];
  const originX = map.number('parallaxoriginx', 0) - leftPx;
  const originY = map.number('parallaxoriginy', 0) - topPx;
  const objects: ObjectData[] = [];

  function finish(layer: Layer): LayerData {
    const { kind, part, data } = layer;
    const placed = (x: number, y: number): LayerData => ({
      ...data,
      offsetX: Math.round(data.offsetX + x - (1 - data.parallaxX) * originX) + 0,
      offsetY: Math.round(data.offsetY + y - (1 - data.parallaxY) * originY) + 0,
    });
    if (kind === 'tilelayer') {
      sources.budget.spend('cells', bounds.width * bounds.height, part.place);
      const cells = packLayer(part, patchesByLayer.get(layer) ?? [], bounds, codeOf);
      refuseStretching(cells, grid, tilesets);
      return { ...placed(0, 0), cells };
    }
    if (kind === 'objectgroup') {
      const offset = { x: data.offsetX - leftPx, y: data.offsetY - topPx };
      const home = { name: part.text('name'), isVisible: data.hiddenAt < 0, offset };
      for (const object of part.parts('objects')) objects.push(objectReader.read(object, home));
      return data;
    }
    if (part.text('image') === '') return data;
    const slots = sources.picture(part);
    const image = {
      picture: cut(slots, { x: 0, y: 0, ...slots }, part, sources),
      repeatsX: part.flag('repeatx'),
      repeatsY: part.flag('repeaty'),
    };
    // Before Tiled 0.15 an image layer had a position, and no offset.
    return { ...placed(part.number('x', 0) - leftPx, part.number('y', 0) - topPx), image };
  }

  const layers = flattened.map(finish);
  return {
    kind: 'tile map',
    contents: {
      ...grid,
      properties: readProperties(map),
      renderOrder,
      tilesets: tilesets.tilesets,
      tiles: tilesets.tiles,
      layers,
      objects,
    },
  };
}

interface Cells {
  /** The map, in Tiled's numbering of cells. */
  readonly bounds: Box;
  readonly patchesByLayer: ReadonlyMap<Layer, readonly Patch[]>;
}

function readCells(map: Part, layers: readonly Layer[]): Cells {
  const isInfinite = map.flag('infinite');
  const width = map.whole('width', isInfinite ? 0 : 1, MAX_SIDE_CELLS);
  const height = map.whole('height', isInfinite ? 0 : 1, MAX_SIDE_CELLS);
  // The cells that the file holds are counted apart from those of the grid that they go onto.
  const budget = new Budget();
  const patchesByLayer = new Map(
    layers
      .filter(({ kind, part }) => kind === 'tilelayer' && !(isInfinite && hasNoCells(part)))
      .map((layer) => [layer, readPatches(layer.part, { width, height }, budget)]),
  );
  const used = isInfinite ? boundsOfTiles([...patchesByLayer.values()].flat()) : undefined;
  if (used && Math.max(used.width, used.height) > MAX_SIDE_CELLS) {
    const problem = `its tiles span ${describeSize(used)} cells, and the limit is ${MAX_SIDE_CELLS} a side`;
    throw map.error('infinite', `${problem}; erase those that are far from the rest`);
  }
  return { bounds: used ?? { x: 0, y: 0, width, height }, patchesByLayer };
}
