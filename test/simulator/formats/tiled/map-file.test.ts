import { deflateSync, gzipSync } from 'node:zlib';
import test from 'ava';
import { translated } from '../../../../firmware/kit/view.js';
import { pngOf } from '../../../support/art.js';
import { drawn, rowsOf } from '../../../support/pictures.js';
import {
  dataOf,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  mapOf,
  objectLayer,
  pictureOf,
  pngOfRows,
  SHEET,
  tileLayer,
  tileset,
  tmj,
  tmx,
} from '../../../support/tiled.js';

const GIDS = [1 + FLIP_X, 2, 0, 4];
const PICTURE = ['2155', '4355', '..7.', '...7'];
const bytesOf = (gids) =>
  Buffer.concat(gids.map((gid) => Buffer.from(gid.toString(16).padStart(8, '0'), 'hex').reverse()));
const xmlLayer = (data) => `<layer name="a" width="2" height="2">${data}</layer>`;
const XML_LAYER = xmlLayer(
  `<data encoding="csv">\n${GIDS.slice(0, 2)},\n${GIDS.slice(2)}\n</data>`,
);

test('every form of layer data gives the same map, in XML and in JSON', (t) => {
  const wanted = dataOf(tmj({ layers: [tileLayer(GIDS)] }));
  t.deepEqual(pictureOf(mapOf(tmx(XML_LAYER))), PICTURE);
  const tiles = GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n');
  const texts = [
    tmx(XML_LAYER),
    tmx(xmlLayer(`<data>${tiles}</data>`)),
    tmj({ layers: [tileLayer(GIDS.map((gid) => gid | 0))] }),
  ];
  for (const [compression, compress] of [
    ['', (bytes) => bytes],
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ]) {
    const data = compress(bytesOf(GIDS)).toString('base64');
    texts.push(
      tmj({ layers: [tileLayer(data, { encoding: 'base64', compression })] }),
      tmx(xmlLayer(`<data encoding="base64" compression="${compression}">\n  ${data}\n</data>`)),
    );
  }
  for (const text of texts) t.deepEqual(dataOf(text), wanted, text);
});

test('it reads the same however it was saved', (t) => {
  const doctype = '?>\n<!DOCTYPE map SYSTEM "map.dtd">\n<!-- a note -->';
  for (const text of [tmx(XML_LAYER).replace('?>', doctype), tmj({ layers: [tileLayer(GIDS)] })]) {
    const forms = [
      `\ufeff\n${text.replaceAll('\n', '\r\n')}\n\n`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    for (const form of forms) t.deepEqual(pictureOf(mapOf(form)), PICTURE);
  }
});

test('the eight flips turn a tile as Tiled does, and one that is not square stays on its bottom left', (t) => {
  const gids = [0, 1, 2, 3, 4, 5, 6, 7].map((flips) => 1 + flips * FLIP_DIAGONAL);
  const map = mapOf(tmj({ width: 8, height: 1, layers: [tileLayer(gids)] }));
  t.deepEqual(pictureOf(map), ['1213342421314342', '3424121343422131']);
  t.like(map.tileAt(3, 0), { id: 0, flippedX: false, flippedY: true, flippedDiagonally: true });
  const tilesets = [tileset({ tilewidth: 3, tileheight: 1 })];
  const long = mapOf(tmj({ tilesets, layers: [tileLayer([1, 0, 0, 1 + FLIP_DIAGONAL + FLIP_Y])] }));
  t.deepEqual(pictureOf(long), ['....', '125.', '..2.', '..1.']);
});

test('a tileset may be in a file of either form, in another folder, with paths in any case', (t) => {
  const xml =
    '<tileset name="sheet" tilewidth="2" tileheight="2"><image source="..\\PICS\\Sheet.png"/></tileset>';
  const json = JSON.stringify(tileset({ firstgid: undefined, image: '../pics/sheet.png' }));
  for (const [name, text] of [
    ['a.tsx', xml],
    ['a.tsj', json],
    ['a.json', json],
  ]) {
    const [source, files] = [`sets/${name}`, { [`sets/${name}`]: text, 'pics/sheet.png': SHEET }];
    for (const map of [
      tmx(XML_LAYER, '', `<tileset firstgid="1" source="${source}"/>`),
      tmj({ tilesets: [{ firstgid: 1, source }], layers: [tileLayer(GIDS)] }),
    ]) {
      t.deepEqual(pictureOf(mapOf(map, files)), PICTURE);
    }
  }
});

test('a sheet is cut by its margin and spacing, with its transparent colour and its offset', (t) => {
  const sheet = pngOfRows('fffffff', 'f12f34f', 'f52f65f', 'fffffff');
  const tilesets = `<tileset firstgid="10" tilewidth="2" tileheight="2" margin="1" spacing="1" columns="2">
    <tileoffset x="1" y="-1"/><image source="sheet.png" trans="881798"/></tileset>`;
  const text = tmx(xmlLayer('<data encoding="csv">0,0,11,10</data>'), '', tilesets);
  t.deepEqual(pictureOf(mapOf(text, { 'sheet.png': sheet })), ['....', '.341', '.6..', '....']);
});

test('a collection has a picture or a part of one for each tile, with gaps in its IDs', (t) => {
  const tiles = [
    { id: 7, image: 'tall.png' },
    { id: 2, image: 'sheet.png', x: 1, y: 1, width: 2, height: 1 },
  ];
  const text = tmj({ tilesets: [{ firstgid: 1, tiles }], layers: [tileLayer([0, 0, 8, 3])] });
  t.deepEqual(pictureOf(mapOf(text, { 'tall.png': pngOfRows('a', 'b', 'c') })), [
    '....',
    'a...',
    'b...',
    'c.45',
  ]);
});

test("pictures take their folder's palette, with one warning of colours that it lacks", (t) => {
  const warnings = [];
  const files = {
    'sheet.png': pngOf(4, 4, (x) => (x < 2 ? 0x00ff00ff : 0xe00000ff)),
    'palette.hex': '000000\nff0000\n00ff00',
  };
  const map = mapOf(tmj({ layers: [tileLayer([1, 2, 0, 0])] }), files, (text) =>
    warnings.push(text),
  );
  t.is(pictureOf(map)[0], '2211');
  t.regex(warnings.join('\n'), /^[^\n]*sheet\.png: [^\n]*e00000[^\n]*$/);
});

test('an infinite map is cropped to its tiles, and its objects and images move with them', (t) => {
  const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="2">${gids}</chunk>`;
  const text = tmx(
    `<imagelayer offsetx="-2" offsety="-4"><image source="dot.png"/></imagelayer>
    ${xmlLayer(`<data encoding="csv">${chunk(-2, -4, '0,0,0,1')}${chunk(0, -2, '2,0,0,0')}</data>`)}
    ${xmlLayer('<data encoding="csv"/>')}
    <objectgroup><object name="start" x="0" y="-4"/></objectgroup>`,
    'infinite="1"',
  );
  const map = mapOf(text, { 'dot.png': pngOfRows('f') });
  t.deepEqual(pictureOf(map), ['12..', '34..', 'f.55', '..55']);
  t.like(map.object('start'), { x: 2, y: 2 });
});

test('the offsets of groups add up, for tiles and for objects', (t) => {
  const inner = [
    tileLayer([1, 0, 0, 0], { offsetx: -2 }),
    objectLayer([{ name: 'o', x: 1 }], { offsety: 0.5 }),
  ];
  const map = mapOf(tmj({ layers: [{ type: 'group', offsetx: 1, offsety: 1, layers: inner }] }));
  t.deepEqual(
    rowsOf(
      drawn((lcd) => map.draw(translated(lcd, 1, 0))),
      0,
      0,
      3,
      3,
    ),
    ['...', '12.', '34.'],
  );
  t.like(map.object('o'), { x: 2, y: 1.5 });
  t.like(map.tilesIn(map)[0], { x: -1, y: 1 });
});

test('properties of every type are plain values, in XML and in both forms of JSON', (t) => {
  const wanted =
    JSON.parse(`{"text":"a & \\"b\\"","lines":"one\\ntwo","count":-3,"speed":1.5,"on":true,"colour":"#ff102030",
    "file":"../a.png","target":7,"stats":{"hp":2,"deep":{}},"list":[1,["x"]],"__proto__":{"polluted":true}}`);
  const xml = `<properties>
    <property name="text" value="a &amp; &quot;b&quot;"/><property name="lines">one\r\ntwo</property>
    <property name="count" type="int" value="-3"/><property name="speed" type="float" value="1.5"/>
    <property name="on" type="bool" value="true"/><property name="colour" type="color" value="#ff102030"/>
    <property name="file" type="file" value="../a.png"/><property name="target" type="object" value="7"/>
    <property name="stats" type="class"><properties>
      <property name="hp" type="int" value="2"/><property name="deep" type="class"/></properties></property>
    <property name="list" type="list"><item type="int" value="1"/><item type="list"><item value="x"/></item></property>
    <property name="__proto__" type="class"><properties><property name="polluted" type="bool" value="1"/></properties></property>
  </properties>`;
  const types = [
    'string',
    'string',
    'int',
    'float',
    'bool',
    'color',
    'file',
    'object',
    'class',
    'list',
    'class',
  ];
  const items = [
    { type: 'int', value: 1 },
    { type: 'list', value: [{ type: 'string', value: 'x' }] },
  ];
  const list = Object.entries(wanted).map(([name, value], at) => ({
    name,
    type: types[at],
    value: name === 'list' ? items : value,
  }));
  for (const text of [tmx(xml), tmj({ properties: list }), tmj({ properties: wanted })]) {
    t.is(JSON.stringify(mapOf(text).properties), JSON.stringify(wanted));
  }
  t.deepEqual(
    mapOf(tmx(`<objectgroup name="a" class="b">${xml}</objectgroup>`)).layers.map(
      ({ name, type, properties }) => [name, type, properties.count],
    ),
    [['a', 'b', -3]],
  );
});

test("JSON from before Tiled 1.2 has its tiles' details by ID", (t) => {
  const old = tileset({
    tiles: { 1: { type: 'coin' } },
    tileproperties: { 1: { worth: 5 }, 2: { solid: 'true' } },
  });
  const map = mapOf(tmj({ type: undefined, tilesets: [old], layers: [tileLayer([3, 0, 0, 0])] }));
  t.like(map.tile('coin'), { id: 1, properties: { worth: 5 } });
  t.true(map.blocks(map));
});

test('a large, plain map stays small', (t) => {
  const data = deflateSync(Buffer.alloc(4 * 1024 * 512, bytesOf([1]))).toString('base64');
  const layers = [tileLayer(data, { encoding: 'base64', compression: 'zlib' })];
  t.true(JSON.stringify(dataOf(tmj({ width: 1024, height: 512, layers }))).length < 5000);
});
