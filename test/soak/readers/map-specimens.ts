// Tiled maps that reach each part of the reader. Their tilesets are inside them, since an error must
// name the file that was changed, and their picture is Two Worlds' `sheet.png`.

import { deflateSync } from 'node:zlib';
import type { Specimen } from './mutate.js';

const CELLS = [1, 0, 0x8000_0002, 3];
const PACKED = deflateSync(Uint32Array.from(CELLS)).toString('base64');

const SIZES = { width: 2, height: 2, tilewidth: 2, tileheight: 2 };

const JSON_MAP = {
  type: 'map',
  ...SIZES,
  tilesets: [
    {
      firstgid: 1,
      name: 'sheet',
      image: 'sheet.png',
      ...SIZES,
      margin: 1,
      spacing: 1,
      tiles: [
        { id: 0, type: 'solid', animation: [1, 2].map((tileid) => ({ tileid, duration: 100 })) },
        { id: 1, properties: [{ name: 'oneWay', type: 'bool', value: true }] },
      ],
    },
  ],
  layers: [
    { type: 'imagelayer', name: 'sky', image: 'sheet.png', repeatx: true, parallaxx: 0.5 },
    { type: 'group', name: 'world', offsetx: 2, layers: [{ type: 'tilelayer', data: CELLS }] },
    { type: 'tilelayer', data: PACKED, encoding: 'base64', compression: 'zlib' },
    {
      type: 'objectgroup',
      objects: [
        { id: 1, name: 'start', x: 1, y: 2, point: true },
        { id: 2, gid: 2, x: 0, y: 4, width: 2, height: 2, rotation: 90 },
        { id: 3, x: 1, y: 1, polygon: [0, 3, 1].map((x, y) => ({ x, y })) },
      ],
    },
  ],
};

const XML_MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map width="2" height="2" tilewidth="2" tileheight="2">
<tileset firstgid="1" name="sheet" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>
<group name="world" offsetx="2">
 <layer name="a"><data encoding="csv">${CELLS}</data></layer>
 <layer name="b"><data encoding="base64" compression="zlib">${PACKED}</data></layer>
</group>
<layer name="c"><data><tile gid="1"/><tile/><tile gid="2"/><tile/></data></layer>
<objectgroup name="things">
 <object id="1" name="start" x="1" y="2"><point/></object>
 <object id="2" x="0" y="0"><polyline points="0,0 3,1"/>
  <properties><property name="speed" type="float" value="1.5"/></properties>
 </object>
</objectgroup>
</map>`;

export const mapSpecimens = (): Specimen[] => [
  { ending: '.tmj', bytes: Buffer.from(JSON.stringify(JSON_MAP, undefined, 1)) },
  { ending: '.tmx', bytes: Buffer.from(XML_MAP) },
];
