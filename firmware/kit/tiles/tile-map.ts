import { quote } from '../../../hal/input-error.js';
import type { JsonObject } from '../../../hal/json.js';
import type { Lcd } from '../../../hal/lcd.js';
import { describeValue } from '../../../hal/wrong-value.js';
import type { Box } from '../box.js';
import { warnOnce } from '../warn.js';
import { Collider, MIN_SIDE_PX } from './collider.js';
import { frozen } from './frozen.js';
import { TileLayer } from './layer.js';
import { FLIP_CODES, type LayerData, type MapContents, type MapData } from './map-data.js';
import { Painter } from './painter.js';
import type { Hits, MapObject, PlacedTile, Tile } from './public-types.js';
import { PublicTile, TileKind } from './tile.js';

const MAX_NAMES_LISTED = 12;

/**
 * One run's own copy of a map, which it may change. It is also a `Box`: the whole map, in pixels.
 * Wherever a layer is named, a group's name stands for all the layers in it.
 */
export class TileMap {
  readonly x: number = 0;
  readonly y: number = 0;
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly properties: JsonObject;
  /** Each layer's name, Class and custom properties, from the back. Object layers are included. */
  readonly layers: readonly {
    readonly name: string;
    readonly type: string;
    readonly properties: JsonObject;
  }[];
  /** What is on its object layers. The map neither draws them nor collides with them. */
  readonly objects: MapObject[];
  private readonly contents: MapContents;
  private readonly kindsByCode = new Map<number, TileKind>();
  private readonly tileLayers: readonly TileLayer[];
  /** Those with no parallax, which are all that count unless a layer is named. */
  private readonly fixedLayers: readonly TileLayer[];
  private readonly checkedTypes = new Set<string>();
  private readonly collider: Collider;
  private readonly paintersByLayer = new Map<string | undefined, Painter>();

  constructor(data: MapData) {
    const contents = contentsOf(data);
    this.contents = contents;
    this.columns = contents.columns;
    this.rows = contents.rows;
    this.tileWidth = contents.tileWidth;
    this.tileHeight = contents.tileHeight;
    this.width = this.columns * this.tileWidth;
    this.height = this.rows * this.tileHeight;
    this.properties = frozen(contents.properties);
    this.layers = contents.layers.map(({ names, type, properties }) => ({
      name: names[0] as string,
      type,
      properties: frozen(properties),
    }));
    this.objects = contents.objects.map(({ tileCode, ...object }) => ({
      ...(JSON.parse(JSON.stringify(object)) as typeof object),
      ...(tileCode !== undefined && { tile: this.kindOf(tileCode).tile }),
    }));
    this.tileLayers = contents.layers
      .filter(({ cells }) => cells)
      .map((layer) => new TileLayer(layer, contents, (code) => this.kindOf(code)));
    this.fixedLayers = this.tileLayers.filter(({ hasParallax }) => !hasParallax);
    this.collider = new Collider(contents, this.fixedLayers);
  }

  /** The first object with this name. It throws if there is none. */
  object(name: string): MapObject {
    const found = this.objects.find((object) => object.name === name);
    if (found) return found;
    const names = this.objects.map((object) => object.name);
    throw notFound('object named', name, names, 'give one that Name in Tiled');
  }

  /** A tile, on the map or not: the first of this Class, or with this ID. It throws if there is none. */
  tile(typeOrId: string | number, tileset?: string): Tile {
    const { tiles, tilesets } = this.contents;
    const index = tiles.findIndex(
      (tile) =>
        (tile.type === typeOrId || tile.id === typeOrId) &&
        (tileset === undefined || tilesets[tile.tileset]?.name === tileset),
    );
    if (index >= 0) return this.kindOf(index * FLIP_CODES).tile;
    const names = tilesets.map(({ name }) => name);
    if (tileset !== undefined && !names.includes(tileset)) {
      throw notFound('tileset named', tileset, names, 'leave the name out');
    }
    const where = tileset === undefined ? '' : ` in ${quote(tileset)}`;
    if (typeof typeOrId === 'number') {
      throw new RangeError(`the map has no tile${where} with the ID ${typeOrId}`);
    }
    const types = tiles.map(({ type }) => type ?? '');
    throw notFound(`tile${where} of the type`, typeOrId, types, 'give one that Class in Tiled');
  }

  /** The tile in a cell: that layer's, or else the one furthest in front. */
  tileAt(column: number, row: number, layer?: string): Tile | undefined {
    const layers = this.tileLayersNamed(layer);
    if (!this.hasCell(column, row)) return undefined;
    return frontLayerAt(layers, column | 0, row | 0)?.get(column | 0, row | 0)?.tile;
  }

  /**
   * Replaces the tile that `tileAt` gives; `undefined` removes it. An empty cell is filled on the
   * visible layer furthest in front. A cell that is off the map stays empty.
   */
  setTile(column: number, row: number, tile: Tile | undefined, layer?: string): void {
    if (tile !== undefined && !(tile instanceof PublicTile)) {
      const cure = 'get one from map.tile() or map.tileAt()';
      throw new TypeError(`setTile needs a Tile or undefined, not ${describeValue(tile)}; ${cure}`);
    }
    const { tileWidth, tileHeight } = tile?.kind.map ?? this;
    if (tileWidth !== this.tileWidth || tileHeight !== this.tileHeight) {
      const problem = `setTile was given a tile from a map with cells of ${tileWidth}×${tileHeight}`;
      throw new RangeError(`${problem}; get one from this map's own tile()`);
    }
    const layers = this.tileLayersNamed(layer);
    if (!this.hasCell(column, row)) return;
    const target =
      frontLayerAt(layers, column | 0, row | 0) ??
      layers.filter(({ data }) => data.hiddenAt < 0).at(-1) ??
      layers.at(-1);
    if (target === undefined) throw new RangeError('the map has no tile layer; add one in Tiled');
    if (target.get(column | 0, row | 0) === tile?.kind) return;
    const didAllFit = target.allFitCells;
    target.set(column | 0, row | 0, tile?.kind);
    if (target.allFitCells !== didAllFit) this.paintersByLayer.clear();
    for (const painter of this.paintersByLayer.values()) painter.forget(target, column, row);
  }

  /** The tiles whose cells a box overlaps, or only those of one Class: by layer, row and column. */
  tilesIn(box: Readonly<Box>, type?: string): PlacedTile[] {
    checkBox(box, 'tilesIn');
    if (type !== undefined && !this.checkedTypes.has(type)) this.checkType(type);
    const { columns, rows, tileWidth: width, tileHeight: height } = this;
    const found: PlacedTile[] = [];
    for (const layer of this.fixedLayers) {
      const { names, offsetX, offsetY } = layer.data;
      const firstColumn = Math.max(Math.floor((box.x - offsetX) / width), 0);
      const firstRow = Math.max(Math.floor((box.y - offsetY) / height), 0);
      for (let row = firstRow; row < rows; row++) {
        const y = offsetY + row * height;
        if (box.y <= y - Math.max(box.height, MIN_SIDE_PX)) break;
        for (let column = firstColumn; column < columns; column++) {
          const x = offsetX + column * width;
          if (box.x <= x - Math.max(box.width, MIN_SIDE_PX)) break;
          const tile = layer.get(column, row)?.tile;
          if (tile === undefined || (type !== undefined && tile.type !== type)) continue;
          found.push({ column, row, layer: names[0] as string, tile, x, y, width, height });
        }
      }
    }
    return found;
  }

  /** Whether a box overlaps a solid tile, or is past one of the map's sides. */
  blocks(box: Readonly<Box>): boolean {
    checkBox(box, 'blocks');
    return this.collider.blocks(box);
  }

  /**
   * Moves a box as far as it can go, sliding along what stops it, and says which of its sides were
   * stopped. The map's sides are walls; above and below it are open. With `dropThrough`, one-way
   * tiles do not hold it up.
   */
  move(box: Box, dx: number, dy: number, options?: { readonly dropThrough?: boolean }): Hits {
    checkBox(box, 'move');
    if (!Number.isFinite(dx) || !Number.isFinite(dy)) {
      const given = `${describeValue(dx)} and ${describeValue(dy)}`;
      throw new TypeError(`move needs two distances in pixels, not ${given}`);
    }
    return this.collider.move(box, dx, dy, Boolean(options?.dropThrough));
  }

  /**
   * Draws the visible layers, or one by name even if it is hidden, with the map's top left at (0, 0).
   * `ticks` is the time for its animations.
   */
  draw(lcd: Lcd, ticks = 0, layer?: string): void {
    if (typeof ticks !== 'number') {
      throw new TypeError(
        `a map's draw takes (lcd, ticks, layer); ticks is ${describeValue(ticks)}`,
      );
    }
    let painter = this.paintersByLayer.get(layer);
    if (painter === undefined) {
      const layers = this.layersToDraw(layer).map(
        (data) => this.tileLayers.find((each) => each.data === data) ?? data,
      );
      painter = new Painter(this.contents, layers);
      this.paintersByLayer.set(layer, painter);
    }
    painter.draw(lcd, ticks);
  }

  /** Only a warning, since one of a game's maps may rightly have no such tile. */
  private checkType(type: string): void {
    this.checkedTypes.add(type);
    const types = this.contents.tiles.map((tile) => tile.type ?? '');
    if (types.includes(type)) return;
    const { message } = notFound('tile of the type', type, types, 'give one that Class in Tiled');
    warnOnce(`tilesIn finds nothing, since ${message}`);
  }

  private layersToDraw(name: string | undefined): LayerData[] {
    const layers = this.contents.layers.filter(({ cells, image }) => cells || image);
    if (name === undefined) return layers.filter(({ hiddenAt }) => hiddenAt < 0);
    const named = layers.filter(({ names }) => names.includes(name));
    if (named.length === 0) throw noLayer('tile or image layer named', name, layers);
    return named.filter(({ names, hiddenAt }) => hiddenAt < 0 || hiddenAt >= names.indexOf(name));
  }

  private tileLayersNamed(name: string | undefined): readonly TileLayer[] {
    if (name === undefined) return this.fixedLayers;
    const named = this.tileLayers.filter(({ data }) => data.names.includes(name));
    if (named.length > 0) return named;
    const layers = this.tileLayers.map(({ data }) => data);
    throw noLayer('tile layer named', name, layers);
  }

  private hasCell(column: number, row: number): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  private kindOf(code: number): TileKind {
    const kind = this.kindsByCode.get(code) ?? new TileKind(this.contents, code);
    this.kindsByCode.set(code, kind);
    return kind;
  }
}

function frontLayerAt(
  layers: readonly TileLayer[],
  column: number,
  row: number,
): TileLayer | undefined {
  for (let at = layers.length - 1; at >= 0; at--) {
    if (layers[at]?.get(column, row)) return layers[at];
  }
  return undefined;
}

function contentsOf(data: MapData): MapContents {
  if (data?.kind === 'tile map') return data.contents;
  const cure = Object.hasOwn(data ?? {}, 'tilesets')
    ? 'rename the .json file to .tmj, and import that'
    : 'import a .tmj or .tmx file to get one, or use mapFromRows';
  throw new TypeError(`new TileMap needs a map, not ${describeValue(data)}; ${cure}`);
}

function checkBox(box: Readonly<Box>, taker: string): void {
  if (typeof box !== 'object' || box === null) {
    const given = describeValue(box);
    throw new TypeError(`${taker} needs a box, { x, y, width, height }, not ${given}`);
  }
  const { x, y, width, height } = box;
  const isSize = Number.isFinite(width) && Number.isFinite(height) && width >= 0 && height >= 0;
  if (Number.isFinite(x) && Number.isFinite(y) && isSize) return;
  const fields = Object.entries({ x, y, width, height }).map(
    ([name, value]) => `${name}: ${describeValue(value)}`,
  );
  throw new TypeError(
    `${taker} needs a box of four numbers, with no size below 0, not { ${fields.join(', ')} }`,
  );
}

function noLayer(what: string, name: string, layers: readonly LayerData[]): RangeError {
  const choices = layers.flatMap(({ names }) => names);
  return notFound(what, name, choices, 'add one in Tiled');
}

function notFound(what: string, name: unknown, choices: string[], cure: string): RangeError {
  const names = [...new Set(choices)].filter((choice) => choice !== '');
  const list = names.slice(0, MAX_NAMES_LISTED).map(quote).join(', ');
  const more = names.length > MAX_NAMES_LISTED ? ', and more' : '';
  const given = typeof name === 'string' ? quote(name) : describeValue(name);
  return new RangeError(
    `the map has no ${what} ${given}; ${list ? `it has ${list}${more}` : cure}`,
  );
}
