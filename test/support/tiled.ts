// Small Tiled maps, written for a test.

import { join } from 'node:path';
import { TileMap } from '../../firmware/kit/tiles/tile-map.js';
import { DEFAULT_PALETTE } from '../../hal/palette.js';
import { readMap } from '../../simulator/formats/tiled/map-file.js';
import { opaque, pngOf } from './art.js';
import { folderWith } from './files.js';
import { drawn, rowsOf } from './pictures.js';

/** A PNG from rows of the default palette's slots, with dots where it is transparent. */
export const pngOfRows = (...rows) =>
  pngOf(rows[0].length, rows.length, (x, y) =>
    rows[y][x] === '.' ? 0 : opaque(DEFAULT_PALETTE[Number.parseInt(rows[y][x], 16)]),
  );

/** Four tiles of 2×2, whose global IDs are 1 to 4. The last has holes. */
export const SHEET = pngOfRows('1255', '3455', '667.', '66.7');
export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

export const tileset = (fields = {}) => ({
  firstgid: 1,
  name: 'sheet',
  image: 'sheet.png',
  tilewidth: 2,
  tileheight: 2,
  ...fields,
});
export const tileLayer = (data, fields = {}) => ({ type: 'tilelayer', name: 'a', data, ...fields });
export const objectLayer = (objects, fields = {}) => ({
  type: 'objectgroup',
  name: 'things',
  objects,
  ...fields,
});
export const flags = (values) =>
  Object.entries(values).map(([name, value]) => ({ name, type: 'bool', value }));

/** Of 2×2 cells, unless it says otherwise. */
export const tmj = (fields) =>
  JSON.stringify(
    {
      type: 'map',
      width: 2,
      height: 2,
      tilewidth: 2,
      tileheight: 2,
      tilesets: [tileset()],
      ...fields,
    },
    undefined,
    1,
  );

export const XML_TILESET =
  '<tileset firstgid="1" name="sheet" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>';

/** Its body starts on line 4. */
export const tmx = (body, attributes = '', tilesets = XML_TILESET) =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map width="2" height="2" tilewidth="2" tileheight="2" ${attributes}>
${tilesets}
${body}
</map>`;

/** As a game gets it: through JSON. The file is named `level`, since its content says what it is. */
export function dataOf(text, files = {}, warn = () => {}) {
  const folder = folderWith({ level: text, 'sheet.png': SHEET, ...files });
  return JSON.parse(JSON.stringify(readMap(join(folder, 'level'), warn, () => {})));
}

export const mapOf = (...args) => new TileMap(dataOf(...args));

export const pictureOf = (map, ticks = 0, layer = undefined) =>
  rowsOf(
    drawn((lcd) => map.draw(lcd, ticks, layer)),
    0,
    0,
    map.width,
    map.height,
  );
