import test from 'ava';
import fc from 'fast-check';
import { mapFromRows } from '../../../../firmware/kit/tiles/map-from-rows.js';
import { packRuns, unpackRuns } from '../../../../firmware/kit/tiles/packing.js';
import { TileMap } from '../../../../firmware/kit/tiles/tile-map.js';
import { copyJson } from '../../../../hal/json.js';
import { spriteOf } from '../../../support/pictures.js';
import { dataOf, objectLayer, pictureOf, tileLayer, tileset, tmj } from '../../../support/tiled.js';

const LEVEL = dataOf(
  tmj({
    tilesets: [
      tileset({
        tiles: [
          { id: 1, type: 'coin' },
          { id: 3, type: 'door' },
        ],
      }),
    ],
    layers: [
      tileLayer([1, 1, 1, 0], { name: 'back' }),
      tileLayer([0, 2, 2, 0], { name: 'front' }),
      tileLayer([0, 0, 0, 0], { name: 'notes', visible: false }),
      tileLayer([3, 3, 3, 3], { name: 'clouds', parallaxx: 2, visible: false }),
      objectLayer([{ id: 1, name: 'start', x: 1, y: 2, gid: 2 }]),
    ],
  }),
);
const BRICK = spriteOf('11', '11');

test('tileAt gives the tile in front, or that of a layer, and nothing off the map', (t) => {
  const map = new TileMap(LEVEL);
  t.like(map, {
    x: 0,
    y: 0,
    width: 4,
    height: 4,
    columns: 2,
    rows: 2,
    tileWidth: 2,
    tileHeight: 2,
  });
  t.like(map.tileAt(1.9, 0), { id: 1, type: 'coin', tileset: 'sheet' });
  t.is(map.tileAt(1, 0), map.tile('coin'));
  t.is(map.tileAt(1, 0, 'back'), map.tile(0));
  t.is(map.tileAt(1, 1, 'clouds'), map.tile(2, 'sheet'));
  for (const [column, row] of [
    [1, 1],
    [-0.5, 0],
    [2, 0],
    [0, 2],
    [Number.NaN, 0],
  ]) {
    t.is(map.tileAt(column, row), undefined);
  }
});

test('setTile changes what tileAt gives, in this copy of the map only', (t) => {
  const [map, other] = [new TileMap(LEVEL), new TileMap(LEVEL)];
  const before = pictureOf(map);
  map.setTile(1, 0, undefined);
  map.setTile(1, 1, map.tile('door'));
  map.setTile(0, 1, other.tile(2), 'back');
  map.setTile(2, 0, map.tile('door'));
  map.object('start').x = 9;
  t.deepEqual(pictureOf(map), ['1212', '3434', '557.', '55.7']);
  t.deepEqual([map.tileAt(1, 1, 'front').type, map.tileAt(0, 1, 'back').id], ['door', 2]);
  t.deepEqual([pictureOf(other), other.object('start').x], [before, 1]);
});

test('a tile that is set collides, though the layer had no such tile', (t) => {
  const map = new TileMap(mapFromRows(['o'], { o: BRICK, '#': { solid: true } }));
  t.false(map.blocks(map));
  map.setTile(0, 0, map.tile('#'));
  t.true(map.blocks(map));
});

test('tilesIn lists the cells that a box overlaps, and not those that it touches', (t) => {
  const map = new TileMap(LEVEL);
  const found = (...args) =>
    map.tilesIn(...args).map(({ layer, column, row }) => `${layer} ${column},${row}`);
  t.deepEqual(found({ x: 0, y: 0, width: 2, height: 2 }), ['back 0,0']);
  t.deepEqual(found({ x: 2, y: -9, width: 99, height: 9.1 }), ['back 1,0', 'front 1,0']);
  t.deepEqual(found({ x: 0, y: 2, width: 0, height: 0 }), ['back 0,1', 'front 0,1']);
  t.deepEqual(found(map, 'coin'), ['front 1,0', 'front 0,1']);
  t.like(map.tilesIn(map, 'coin')[0], { x: 2, y: 0, width: 2, height: 2, tile: map.tile('coin') });
});

test('objects and tiles are plain enough for inspect(), drawn or not', (t) => {
  const map = new TileMap(LEVEL);
  const state = () => copyJson([map.objects, map.tilesIn(map)], 'state');
  const before = state();
  pictureOf(map);
  t.deepEqual(state(), before);
  t.like(before[0][0], { name: 'start', type: 'coin', tile: { id: 1, flippedX: false } });
});

test('a map from rows has a cell for each character, and the legend gives types and properties', (t) => {
  const legend = {
    '#': BRICK,
    '🚪': { picture: spriteOf('2.', '.2'), type: 'door', to: 'cave' },
    '@': {},
  };
  const map = new TileMap(mapFromRows(['#.🚪', '@'], legend));
  t.deepEqual(pictureOf(map), ['11..2.', '11...2', '......', '......']);
  t.like(map.tileAt(2, 0, 'tiles'), { type: 'door', properties: { to: 'cave' } });
  t.like(map.tilesIn(map, '@')[0], { x: 0, y: 2 });
});

test("an author's mistakes are named, with the cure", (t) => {
  const map = new TileMap(LEVEL);
  const box = { x: 0, y: 0, width: 1, height: 1 };
  const tiny = new TileMap(mapFromRows([], { '#': spriteOf('1') }));
  for (const [mistake, message] of [
    [
      () => new TileMap(undefined),
      /^new TileMap needs a map, not undefined; import a \.tmj or \.tmx/,
    ],
    [() => new TileMap({ tilesets: [] }), /rename the \.json file to \.tmj/],
    [() => map.object('Start'), /^the map has no object named "Start"; it has "start"$/],
    [() => tiny.object('start'), /no object named "start"; give one that Name in Tiled$/],
    [() => map.tile('key'), /no tile of the type "key"; it has "coin", "door"$/],
    [() => map.tile(4), /no tile with the ID 4$/],
    [() => map.tile(0, 'cave'), /no tileset named "cave"; it has "sheet"$/],
    [() => map.tileAt(9, 9, 'ground'), /no tile layer named "ground"; it has "back", "front", /],
    [() => map.draw({}, 0, 'things'), /no tile or image layer named "things"; it has "back"/],
    [() => map.draw({}, 'back'), /takes \(lcd, ticks, layer\); ticks is the text "back"/],
    [() => map.setTile(0, 0, 0), /needs a Tile or undefined, not 0; get one from map\.tile\(\)/],
    [() => map.setTile(0, 0, tiny.tile('#')), /from a map with cells of 1×1/],
    [
      () => map.move(undefined, 1, 1),
      /^move needs a box, \{ x, y, width, height \}, not undefined/,
    ],
    [
      () => map.tilesIn({ x: 1, y: 2 }),
      /not \{ x: 1, y: 2, width: undefined, height: undefined \}/,
    ],
    [() => map.blocks({ ...box, x: null }), /not \{ x: null, /],
    [() => map.move(box, Number.NaN), /two distances in pixels, not NaN and undefined/],
    [() => mapFromRows('##', {}), /needs a list of strings, not the text "##"/],
    [() => mapFromRows(['#'], { '#': {} }), /at least one picture/],
    [() => mapFromRows([' x'], { '#': BRICK }), /lacks the "x" at column 1 of row 0/],
    [() => mapFromRows([], { wall: BRICK }), /one character, not "wall"/],
    [
      () => mapFromRows([], { '#': undefined }),
      /"#" needs a Sprite or an Animation, not undefined/,
    ],
    [() => mapFromRows([], { '#': { sprite: BRICK } }), /has a "sprite"; name it "picture"/],
    [() => mapFromRows([], { '#': BRICK, o: spriteOf('1') }), /"o" is 1×1, and the first is 2×2/],
  ]) {
    t.throws(mistake, { message });
  }
});

test('any runs of values unpack as they were, from plain ASCII', (t) => {
  const runs = fc.array(
    fc.tuple(fc.oneof(fc.nat(1), fc.nat(600_000)), fc.integer({ min: 1, max: 70 })),
  );
  const property = fc.property(runs, (pairs) => {
    const values = pairs.flatMap(([value, count]) => Array(count).fill(value));
    const unpacked = new Int32Array(values.length);
    unpackRuns(packRuns(values), unpacked);
    return `${unpacked}` === `${values}` && /^[0-o]*$/.test(packRuns(values));
  });
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 200 }));
});

test("no copy of a map can change another's objects or properties", (t) => {
  const properties = [{ name: 'loot', type: 'class', value: { gold: 5 } }];
  const polyline = [0, 1].map((x) => ({ x, y: 0 }));
  const layers = [objectLayer([{ id: 1, name: 'path', x: 0, y: 0, polyline, properties }])];
  const level = dataOf(tmj({ properties, layers }));
  const first = new TileMap(level);
  first.object('path').points.shift();
  first.object('path').properties.loot.gold = 0;
  t.throws(() => Object.assign(first.properties.loot, { gold: 0 }), { instanceOf: TypeError });
  t.like(new TileMap(level).object('path'), {
    points: polyline,
    properties: { loot: { gold: 5 } },
  });
});

test('looking for a Class that no tile has is warned of, once', (t) => {
  const [warnings, { warn }] = [[], console];
  console.warn = (text) => warnings.push(text);
  const map = new TileMap(LEVEL);
  for (const type of ['coins', 'coins', 'door']) map.tilesIn(map, type);
  console.warn = warn;
  t.is(warnings.length, 1);
  t.regex(warnings[0], /no tile of the type "coins"; it has "coin", "door"$/);
});
