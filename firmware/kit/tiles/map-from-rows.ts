import { quote } from '../../../hal/input-error.js';
import type { Json } from '../../../hal/json.js';
import { Sprite, TRANSPARENT } from '../../../hal/sprite.js';
import { describeValue } from '../../../hal/wrong-value.js';
import type { Animation } from '../animation.js';
import { FLIP_CODES, type MapData, type TileData } from './map-data.js';
import { packCells } from './packing.js';

/** All but `picture` and `type` are the tile's properties. */
interface LegendEntry {
  /** With none, the tile is invisible. */
  readonly picture?: Sprite | Animation;
  /** Otherwise it is the tile's character. */
  readonly type?: string;
  readonly solid?: boolean;
  readonly oneWay?: boolean;
  readonly [property: string]: Json | Sprite | Animation | undefined;
}

/**
 * Makes a map with a character for each cell, on one layer named `tiles`. The legend gives each
 * character's tile, and its pictures give the grid's size. A space or a dot is an empty cell, unless
 * the legend has it.
 */
export function mapFromRows(
  rows: readonly string[],
  legend: Readonly<Record<string, Sprite | Animation | LegendEntry>>,
): MapData {
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === 'string')) {
    throw new TypeError(`mapFromRows needs a list of strings, not ${describeValue(rows)}`);
  }
  const entries = Object.entries(legend ?? {}).map(([key, value]) => entryOf(key, value));
  const { width: tileWidth, height: tileHeight } = gridOf(entries);
  const pixels = new Uint8Array(tileWidth * tileHeight).fill(TRANSPARENT);
  const blank = new Sprite(tileWidth, tileHeight, pixels);
  const tiles = entries.map(
    ({ key, entry: { picture = blank, type = key, ...properties } }, id): TileData => ({
      id,
      tileset: 0,
      picture,
      type,
      properties: properties as NonNullable<TileData['properties']>,
    }),
  );

  const codes = new Map([
    [' ', -1],
    ['.', -1],
    ...entries.map(({ key }, index) => [key, index * FLIP_CODES] as const),
  ]);
  const characters = rows.map((row) => [...row]);
  const columns = characters.reduce((most, row) => Math.max(most, row.length), 0);
  const cells = packCells({ columns, rows: rows.length }, (column, row) => {
    const character = characters[row]?.[column];
    const code = character === undefined ? -1 : codes.get(character);
    if (code !== undefined) return code;
    const cell = `${quote(character as string)} at column ${column} of row ${row}`;
    throw new RangeError(`the legend lacks the ${cell}; add it, or use a space for no tile`);
  });
  const still = { offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 };
  return {
    kind: 'tile map',
    contents: {
      columns,
      rows: rows.length,
      tileWidth,
      tileHeight,
      properties: {},
      renderOrder: 'right-down',
      tilesets: [{ name: '', offsetX: 0, offsetY: 0 }],
      tiles,
      layers: [{ names: ['tiles'], hiddenAt: -1, type: '', properties: {}, ...still, cells }],
      objects: [],
    },
  };
}

interface Keyed {
  readonly key: string;
  readonly entry: LegendEntry;
}

const isPicture = (value: unknown): value is Sprite | Animation =>
  typeof value === 'object' && value !== null && ('pixels' in value || 'frameAt' in value);

function entryOf(key: string, value: Sprite | Animation | LegendEntry): Keyed {
  if ([...key].length !== 1) {
    throw new RangeError(`each key of a legend is one character, not ${quote(key)}`);
  }
  const entry = isPicture(value) ? { picture: value } : value;
  if (typeof entry !== 'object' || entry === null) throw notAPicture(key, entry);
  if ('picture' in entry && !isPicture(entry.picture)) throw notAPicture(key, entry.picture);
  const misnamed = Object.keys(entry).find((name) => name !== 'picture' && isPicture(entry[name]));
  if (misnamed === undefined) return { key, entry };
  throw new TypeError(`the legend's ${quote(key)} has a ${quote(misnamed)}; name it "picture"`);
}

function notAPicture(key: string, value: unknown): TypeError {
  const given = describeValue(value);
  return new TypeError(`the legend's ${quote(key)} needs a Sprite or an Animation, not ${given}`);
}

function gridOf(entries: readonly Keyed[]): Sprite {
  let first: Sprite | undefined;
  for (const { key, entry } of entries) {
    const { picture } = entry;
    for (const frame of picture ? ('frames' in picture ? picture.frames : [picture]) : []) {
      first ??= frame;
      if (frame.width === first.width && frame.height === first.height) continue;
      const sizes = `${frame.width}×${frame.height}, and the first is ${first.width}×${first.height}`;
      throw new RangeError(`the legend's ${quote(key)} is ${sizes}; make them all one size`);
    }
  }
  if (first) return first;
  throw new RangeError(
    'mapFromRows needs a legend with at least one picture, for the size of a tile',
  );
}
