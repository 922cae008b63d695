import test from 'ava';
import fc from 'fast-check';
import { boxesOverlap } from '../../../../firmware/kit/box.js';
import { mapFromRows } from '../../../../firmware/kit/tiles/map-from-rows.js';
import { TileMap } from '../../../../firmware/kit/tiles/tile-map.js';
import { Sprite } from '../../../../hal/sprite.js';
import {
  FLIP_DIAGONAL,
  FLIP_Y,
  flags,
  mapOf,
  tileLayer,
  tileset,
  tmj,
} from '../../../support/tiled.js';

function mapWith(rows, tileWidth = 8, tileHeight = 8) {
  const picture = new Sprite(tileWidth, tileHeight, new Uint8Array(tileWidth * tileHeight));
  return new TileMap(mapFromRows(rows, { '#': { picture, solid: true }, '-': { oneWay: true } }));
}

/** Where it ends, and then the sides that hit. */
function moved(map, [x, y, width = 4, height = 4], ...args) {
  const box = { x, y, width, height };
  const hits = map.move(box, ...args);
  return [box.x, box.y, ...Object.keys(hits).filter((side) => hits[side])];
}

const ROOM = mapWith(['#####', '#   #', '#   #', '#   #', '#####']);

test('a box stops against each side, at any speed, and slides along it', (t) => {
  t.deepEqual(moved(ROOM, [16, 16], 1e12, 0), [28, 16, 'right']);
  t.deepEqual(moved(ROOM, [16, 16], -9, 0.5), [8, 16.5, 'left']);
  t.deepEqual(moved(ROOM, [16, 16], 0, -1e300), [16, 8, 'up']);
  t.deepEqual(moved(ROOM, [16, 28], 3, 1), [19, 28, 'down']);
  t.deepEqual(moved(ROOM, [16, 16], 1e9, 1e9), [28, 28, 'right', 'down']);
});

test('to touch is not to hit, and a gap of its own size lets it through', (t) => {
  t.deepEqual(moved(ROOM, [16, 16], 12, 0), [28, 16]);
  t.deepEqual(moved(ROOM, [28, 28], 0, 0), [28, 28]);
  t.deepEqual(moved(mapWith(['# #']), [8, -8, 8, 8], 0, 30), [8, 22]);
});

test('a fast diagonal keeps to its line, and does not go round a wall', (t) => {
  const map = mapWith(['     ', '     ', '  #  ', '     ', '     ']);
  t.is(moved(map, [2, 2], 32, 32)[2], 'down');
  t.deepEqual(
    moved(mapWith(['    #', '     ', '     ', '     ', '#    ']), [2, 2], 32, 32),
    [34, 34],
  );
});

test('the sides are walls at any height, and above and below are open', (t) => {
  const map = mapWith(['  ']);
  t.deepEqual(moved(map, [4, -500], -9, -9), [0, -509, 'left']);
  t.deepEqual(moved(map, [4, 0], 99, 0), [12, 0, 'right']);
  t.deepEqual(moved(map, [4, 0], 0, 1e6), [4, 1e6]);
  t.deepEqual(
    [-1, 0, 12, 13].map((x) => map.blocks({ x, y: 99, width: 4, height: 4 })),
    [true, false, false, true],
  );
});

test('a one-way tile holds up only a box that comes from above, unless it drops through', (t) => {
  const map = mapWith(['   ', ' - ', '   ', '###']);
  t.deepEqual(moved(map, [10, 0], 0, 50), [10, 4, 'down']);
  t.deepEqual(moved(map, [10, 18], 0, -18), [10, 0]);
  t.deepEqual(moved(map, [0, 10], 20, 0), [20, 10]);
  t.deepEqual(moved(map, [10, 4.5], 0, 1), [10, 5.5]);
  t.deepEqual(moved(map, [10, 4], 0, 50, { dropThrough: true }), [10, 20, 'down']);
  t.false(map.blocks({ x: 8, y: 8, width: 8, height: 8 }));
});

test('a box that starts in a wall leaves by the shortest way, or else is free of the tiles it is in', (t) => {
  t.deepEqual(moved(ROOM, [16, 28.33], 1, 1), [17, 28, 'down']);
  t.deepEqual(moved(ROOM, [6, 16], 0, 0), [8, 16]);
  t.deepEqual(moved(mapWith(['  ']), [-3, 0], -1, 0), [0, 0, 'left']);
  const rock = mapWith(Array(5).fill('#####'));
  t.deepEqual(moved(rock, [18, 18], 1, 50), [19, 20, 'down']);
});

test('a point does not slip along the seam between two tiles', (t) => {
  t.deepEqual(moved(ROOM, [16, 16, 0, 0], 99, 0), [32 - 1 / 256, 16, 'right']);
});

test('collision shapes make a tile solid, and follow its flips and its layer', (t) => {
  const lowerHalf = { objects: [{ x: 0, y: 1, width: 2, height: 1 }] };
  const tiles = [
    { id: 0, objectgroup: lowerHalf },
    { id: 1, objectgroup: lowerHalf, properties: flags({ solid: false }) },
  ];
  const at = (gid, fields) =>
    mapOf(tmj({ tilesets: [tileset({ tiles })], layers: [tileLayer([0, 0, gid, 0], fields)] }));
  const fall = (map, x = 0) => moved(map, [x, -9, 1, 1], 0, 20)[1];
  t.deepEqual(
    [1, 1 + FLIP_Y, 1 + FLIP_DIAGONAL, 2].map((gid) => fall(at(gid))),
    [2, 1, 11, 11],
  );
  t.is(fall(at(1 + FLIP_DIAGONAL), 1), 1);
  t.is(fall(at(1, { offsetx: 2, offsety: -5 }), 3), -3);
  t.is(fall(at(1, { parallaxx: 0.5 })), 11);
});

test('a tile is solid or one-way by a property, by its class, or by its layer or group', (t) => {
  function kindOf(tile, layer = {}, group = {}) {
    const layers = [{ type: 'group', layers: [tileLayer([1, 1, 0, 0], layer)], ...group }];
    const map = mapOf(tmj({ tilesets: [tileset({ tiles: [{ id: 0, ...tile }] })], layers }));
    const [down, up] = [moved(map, [0, -2, 1, 1], 0, 9), moved(map, [0, 3, 1, 1], 0, -9)];
    return up[2] ? 'solid' : down[2] ? 'one-way' : 'none';
  }
  const has = (values) => ({ properties: flags(values) });
  for (const [kind, ...args] of [
    ['none', {}],
    ['solid', has({ Solid: true })],
    ['solid', has({ collides: true })],
    ['solid', { properties: [{ name: 'solid', value: 'true' }] }],
    ['solid', { type: 'SOLID' }],
    ['one-way', { class: 'one-way' }],
    ['one-way', has({ solid: true, oneway: true })],
    ['solid', has({ solid: true, oneWay: false })],
    ['solid', {}, { ...has({ solid: true }), visible: false }],
    ['one-way', {}, { class: 'OneWay' }],
    ['solid', {}, {}, has({ solid: true })],
    ['none', has({ solid: false }), has({ solid: true })],
    ['one-way', has({ one_way: true }), has({ solid: true })],
  ]) {
    t.is(kindOf(...args), kind, JSON.stringify(args));
  }
});

const grids = fc.record({
  rows: fc.array(fc.stringMatching(/^[ .#.-]{7}$/), { minLength: 6, maxLength: 6 }),
  tileWidth: fc.integer({ min: 3, max: 9 }),
  tileHeight: fc.integer({ min: 3, max: 9 }),
});

function cellsOf({ rows, tileWidth: width, tileHeight: height }, character) {
  return rows.flatMap((text, row) =>
    [...text].flatMap((each, column) =>
      each === character ? [{ x: column * width, y: row * height, width, height }] : [],
    ),
  );
}

const isInWall = (grid, box) =>
  box.x < 0 ||
  box.x + box.width > 7 * grid.tileWidth ||
  cellsOf(grid, '#').some((cell) => boxesOverlap(cell, box));

test('a move along either axis ends where creeping by quarter pixels would', (t) => {
  const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((n) => n / 4);
  const boxes = fc.record({
    x: quarters(0, 30),
    y: quarters(-15, 40),
    width: quarters(0.25, 12),
    height: quarters(0.25, 12),
  });
  const axes = fc.constantFrom('x', 'y');
  const property = fc.property(
    grids,
    boxes,
    axes,
    quarters(-70, 70),
    fc.boolean(),
    (grid, start, axis, by, dropThrough) => {
      const map = mapWith(grid.rows, grid.tileWidth, grid.tileHeight);
      if (map.blocks(start) !== isInWall(grid, start)) return false;
      fc.pre(!isInWall(grid, start));
      let model = start;
      while (model[axis] !== start[axis] + by) {
        const next = { ...model, [axis]: model[axis] + Math.sign(by) / 4 };
        const lands = (cell) => boxesOverlap(cell, next) && model.y + model.height <= cell.y;
        if (isInWall(grid, next) || (!dropThrough && cellsOf(grid, '-').some(lands))) break;
        model = next;
      }
      const side = { x: ['left', 'right'], y: ['up', 'down'] }[axis][by < 0 ? 0 : 1];
      const wanted = [model.x, model.y, ...(model[axis] === start[axis] + by ? [] : [side])];
      const [dx, dy] = axis === 'x' ? [by, 0] : [0, by];
      const { x, y, width, height } = start;
      return `${moved(map, [x, y, width, height], dx, dy, { dropThrough })}` === `${wanted}`;
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 600 }));
});

test('no run of moves by any fractions puts a box of any size in a wall, or sticks it to one', (t) => {
  const fractions = (min, max) =>
    fc.integer({ min: min * 997, max: max * 997 }).map((n) => n / 997);
  const steps = fc.array(fc.tuple(fractions(-25, 25), fractions(-20, 25)), {
    minLength: 20,
    maxLength: 20,
  });
  const property = fc.property(
    grids,
    fractions(1, 11),
    fractions(1, 11),
    steps,
    (grid, width, height, moves) => {
      const map = mapWith(grid.rows, grid.tileWidth, grid.tileHeight);
      const box = { x: 0.1, y: -12, width, height };
      return moves.every(([dx, dy]) => {
        const { x, y } = box;
        const { left, right, up, down } = map.move(box, dx, dy);
        const wentAllTheWay =
          (left || right || box.x === x + dx) && (up || down || box.y === y + dy);
        const again = { ...box };
        map.move(again, 0, 0);
        return wentAllTheWay && !isInWall(grid, box) && again.x === box.x && again.y === box.y;
      });
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 2, numRuns: 300 }));
});
