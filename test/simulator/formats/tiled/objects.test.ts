import test from 'ava';
import {
  FLIP_X,
  mapOf,
  objectLayer,
  pngOfRows,
  tileset,
  tmj,
  tmx,
} from '../../../support/tiled.js';

const boxOf = ({ shape, x, y, width, height }) => [shape, x, y, width, height];

test('each shape is a box by its top left, the same from XML and from JSON', (t) => {
  const xml = mapOf(
    tmx(`<objectgroup name="things">
      <object id="1" name="room" type="zone" x="1.5" y="2" width="3" height="4"/>
      <object id="2" class="spawn" x="5" y="6" visible="0"><point/></object>
      <object id="3" x="1" y="1" width="2" height="2"><ellipse/></object>
      <object id="4" x="10" y="10"><polygon points="0,0 -4,2 1,-3"/></object>
      <object id="5" x="10" y="10" rotation="90"><polyline points="0,0 5,0"/></object>
      <object id="6" width="9" height="9"><text wrap="1">Hi &lt;you&gt;</text></object>
      <object id="7" gid="${2 + FLIP_X}" x="4" y="8"/>
    </objectgroup>`),
  );
  const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
  const objects = [
    { name: 'room', type: 'zone', x: 1.5, y: 2, width: 3, height: 4, ellipse: false },
    { class: 'spawn', x: 5, y: 6, visible: false, point: true },
    { x: 1, y: 1, width: 2, height: 2, ellipse: true },
    { x: 10, y: 10, polygon: points([0, 0], [-4, 2], [1, -3]) },
    { x: 10, y: 10, rotation: 90, polyline: points([0, 0], [5, 0]) },
    { width: 9, height: 9, text: { text: 'Hi <you>' } },
    { gid: 2 + FLIP_X, x: 4, y: 8, width: 0, height: 0 },
  ];
  const json = mapOf(
    tmj({ layers: [objectLayer(objects.map((each, at) => ({ id: at + 1, ...each })))] }),
  );
  t.deepEqual(json.objects, xml.objects);
  t.deepEqual(xml.objects.map(boxOf), [
    ['rectangle', 1.5, 2, 3, 4],
    ['point', 5, 6, 0, 0],
    ['ellipse', 1, 1, 2, 2],
    ['polygon', 6, 7, 5, 5],
    ['polyline', 10, 10, 0, 5],
    ['text', 0, 0, 9, 9],
    ['tile', 4, 6, 2, 2],
  ]);
  t.like(xml.objects, [
    { id: 1, name: 'room', type: 'zone', layer: 'things', visible: true },
    { type: 'spawn', visible: false },
    { id: 3 },
    { points: points([10, 10], [6, 12], [11, 7]) },
    { points: points([10, 10], [10, 15]), rotation: 0 },
    { text: 'Hi <you>' },
    { tile: { id: 1, flippedX: true } },
  ]);
});

test("a tile object is placed by its tileset's alignment and offset, and a turned one by its middle", (t) => {
  const placed = (fields, object) =>
    boxOf(
      mapOf(
        tmj({
          tilesets: [tileset(fields)],
          layers: [objectLayer([{ gid: 1, x: 10, y: 10, width: 4, height: 8, ...object }])],
        }),
      ).objects[0],
    ).slice(1, 3);
  t.deepEqual(placed({}), [10, 2]);
  t.deepEqual(placed({ objectalignment: 'topright' }), [6, 10]);
  t.deepEqual(placed({ objectalignment: 'center' }), [8, 6]);
  t.deepEqual(placed({ tileoffset: { x: 1, y: 1 } }), [12, 6]);
  t.deepEqual(placed({}, { rotation: 90 }), [12, 8]);
});

test('an object takes what it lacks from its template, of either form, and then from its tile', (t) => {
  const int = (name, value) => ({ name, type: 'int', value });
  const stats = (value) => ({ name: 'stats', type: 'class', value });
  const tiles = [
    { id: 0, type: 'bat', properties: [int('a', 1), int('b', 1), stats({ hp: 1, mp: 1 })] },
  ];
  const files = {
    'foes/foes.tsj': JSON.stringify(tileset({ name: 'foes', image: 'bat.png', tiles })),
    'foes/bat.png': pngOfRows('ee', 'ee'),
    'foes/bat.tx': `<template><tileset firstgid="5" source="foes.tsj"/><object name="Bat" gid="5" width="2" height="2">
      <properties><property name="b" type="int" value="2"/><property name="c" type="int" value="2"/></properties></object></template>`,
    'pond.tj': JSON.stringify({
      type: 'template',
      object: { type: 'water', ellipse: true, width: 7, height: 3 },
    }),
  };
  const objects = [
    { template: 'foes/bat.tx', x: 3, y: 9, properties: [int('c', 3), stats({ hp: 9 })] },
    { template: 'foes/bat.tx', name: 'Other', gid: 2 },
    { template: 'pond.tj', x: 1, y: 1, width: 8 },
  ];
  const [bat, other, pond] = mapOf(tmj({ layers: [objectLayer(objects)] }), files).objects;
  t.like(bat, { name: 'Bat', type: 'bat', x: 3, y: 7, tile: { tileset: 'foes' } });
  t.deepEqual(bat.properties, { a: 1, b: 2, c: 3, stats: { hp: 9, mp: 1 } });
  t.is(bat.tile.frameAt(0).at(0, 0), 14);
  t.like(other, { name: 'Other', type: '', tile: { tileset: 'sheet', id: 1 } });
  t.deepEqual([pond.type, ...boxOf(pond)], ['water', 'ellipse', 1, 1, 8, 3]);
});

test('a collision shape that is not an upright box is warned of', (t) => {
  const warningsOf = (shape) => {
    const warnings = [];
    const tiles = `<tile id="0"><objectgroup>\n<object ${shape}</object></objectgroup></tile>`;
    mapOf(tmx('').replace('</tileset>', `${tiles}</tileset>`), {}, (text) => warnings.push(text));
    return warnings.join();
  };
  t.regex(
    warningsOf('><polygon points="0,2 2,0 2,2"/>'),
    /level:4: 1 collision shape .* blocks as the box around it/,
  );
  t.is(warningsOf('><polygon points="0,0 2,0 2,2 0,2"/>'), '');
  t.is(warningsOf('width="2" height="1" rotation="90">'), '');
});
