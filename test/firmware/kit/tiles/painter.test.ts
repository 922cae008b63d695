import test from 'ava';
import { Animation } from '../../../../firmware/kit/animation.js';
import { Random } from '../../../../firmware/kit/random.js';
import { mapFromRows } from '../../../../firmware/kit/tiles/map-from-rows.js';
import { TileMap } from '../../../../firmware/kit/tiles/tile-map.js';
import { clipped, translated } from '../../../../firmware/kit/view.js';
import { drawn, ownLcd, rowsOf, spriteOf } from '../../../support/pictures.js';
import { mapOf, pictureOf, pngOfRows, tileLayer, tileset, tmj } from '../../../support/tiled.js';

/** Three layers of flipped, holed and animated tiles. Its second tileset's tiles are too large for the grid. */
function randomMap(random, tilewidth, tileheight) {
  const sheetOf = (width, height) =>
    pngOfRows(
      ...Array.from({ length: height }, () =>
        Array.from({ length: 6 * width }, (_, x) =>
          x >= 2 * width && random.int(0, 1) ? '.' : random.int(1, 15).toString(16),
        ).join(''),
      ),
    );
  const [width, height] = [Math.ceil(700 / tilewidth), Math.ceil(500 / tileheight)];
  const animation = [0, 3, 4].map((tileid) => ({ tileid, duration: 100 }));
  const cells = (percent, lastGid) =>
    Array.from({ length: width * height }, () =>
      random.int(0, 99) < percent ? random.int(1, lastGid) + random.int(0, 3) * 2 ** 30 : 0,
    );
  const big = {
    firstgid: 7,
    name: 'big',
    image: 'big.png',
    tilewidth: tilewidth + 5,
    tileheight: 2 * tileheight,
  };
  const text = tmj({
    ...{ width, height, tilewidth, tileheight },
    tilesets: [tileset({ tilewidth, tileheight, tiles: [{ id: 5, animation }] }), big],
    layers: [
      tileLayer(cells(random.int(0, 1) ? 100 : 20, 2), { name: 'a' }),
      tileLayer(cells(30, 6), { name: 'b' }),
      tileLayer(cells(10, 6), { name: 'c' }),
    ],
  });
  const files = {
    'sheet.png': sheetOf(tilewidth, tileheight),
    'big.png': sheetOf(big.tilewidth, big.tileheight),
  };
  return mapOf(text, files);
}

function drawTileByTile(map, lcd, left, top, ticks) {
  const [firstColumn, firstRow] = [left / map.tileWidth, top / map.tileHeight].map(Math.floor);
  for (const layer of 'abc') {
    for (let row = firstRow; row < firstRow + 3 + 128 / map.tileHeight; row++) {
      for (let column = firstColumn - 2; column < firstColumn + 1 + 128 / map.tileWidth; column++) {
        const sprite = map.tileAt(column, row, layer)?.frameAt(ticks);
        const bottom = (row + 1) * map.tileHeight;
        if (sprite) lcd.drawSprite(sprite, column * map.tileWidth, bottom - sprite.height);
      }
    }
  }
}

for (const [tileWidth, tileHeight] of [
  [8, 8],
  [3, 7],
  [21, 16],
  [130, 70],
]) {
  test(`${tileWidth}×${tileHeight} tiles draw as they would one by one, through scrolling, clipping, animation and changes`, (t) => {
    const random = new Random(tileWidth);
    const map = randomMap(random, tileWidth, tileHeight);
    let [left, top] = [-20, -20];
    for (let ticks = 0; ticks < 120; ticks++) {
      [left, top] =
        ticks % 4 === 3
          ? [random.int(-140, 710), random.int(-140, 510)]
          : [left + random.int(-9, 9), top + random.int(-9, 9)];
      const tile = [undefined, map.tile(random.int(0, 5)), map.tile(2, 'big')][
        random.int(0, ticks < 100 ? 1 : 2)
      ];
      const [column, row] = [(left + 60) / tileWidth, (top + 60) / tileHeight];
      map.setTile(column, row, tile, 'abc'[random.int(0, 2)]);
      const viewOf = (lcd) => {
        lcd.clear(9);
        return translated(ticks % 5 === 0 ? clipped(lcd, 5, 11, 90, 100) : lcd, -left, -top);
      };
      const ours = drawn((lcd) => map.draw(viewOf(lcd), ticks));
      const wanted = drawn((lcd) => drawTileByTile(map, viewOf(lcd), left, top, ticks));
      t.is(Buffer.compare(ours, wanted), 0, `at tick ${ticks}`);
    }
  });
}

test("only what is in view is drawn, in a few calls, on a user's own Lcd too", (t) => {
  const map = new TileMap(
    mapFromRows(Array(300).fill('#'.repeat(300)), { '#': spriteOf('12', '3.') }),
  );
  let calls = 0;
  const pixels = drawn((lcd) => {
    const own = ownLcd(lcd);
    map.draw(translated(own, -201, -201));
    calls = own.calls;
  });
  t.deepEqual(rowsOf(pixels, 0, 0, 3, 2), ['.3.', '212']);
  t.is(calls, 6);
});

test('a layer or a group can be drawn by name, even if it is hidden', (t) => {
  const inner = [
    tileLayer([0, 2, 0, 0], { name: 'shown' }),
    tileLayer([0, 0, 3, 0], { name: 'secret', visible: false }),
  ];
  const group = { type: 'group', name: 'extras', visible: false, layers: inner };
  const map = mapOf(tmj({ layers: [tileLayer([1, 0, 0, 0]), group] }));
  t.deepEqual(pictureOf(map), ['12..', '34..', '....', '....']);
  t.deepEqual(pictureOf(map, 0, 'extras'), ['..55', '..55', '....', '....']);
  t.deepEqual(pictureOf(map, 0, 'secret'), ['....', '....', '66..', '66..']);
});

test('overlapping tiles go in the render order', (t) => {
  const tilesets = [tileset({ tilewidth: 3, tileheight: 3 })];
  const files = { 'sheet.png': pngOfRows(...Array(3).fill('111222333444')) };
  const shown = (renderorder) =>
    pictureOf(
      mapOf(tmj({ renderorder, tilesets, layers: [tileLayer([1, 2, 3, 4])] }), files),
    )[1][2];
  t.deepEqual(['right-down', 'left-down', 'right-up', 'left-up'].map(shown), ['4', '3', '2', '1']);
});

test('a layer with parallax is in its place when the middle of the view is on the origin', (t) => {
  const layers = [
    {
      type: 'group',
      parallaxx: 0.5,
      layers: [tileLayer([2, 0, 0, 0], { parallaxx: 0.5, parallaxy: 0 })],
    },
  ];
  const map = mapOf(tmj({ parallaxoriginx: 24, parallaxoriginy: 14, layers }));
  const placeAt = (middleX, middleY) => {
    const at = drawn((lcd) => map.draw(translated(lcd, 64 - middleX, 64 - middleY))).indexOf(5);
    return [at % 128, at >> 7];
  };
  t.deepEqual(placeAt(24, 14), [40, 50]);
  t.deepEqual(placeAt(64, 54), [30, 50]);
});

test('an image layer repeats along the axes that it is told to', (t) => {
  const files = { 'sky.png': pngOfRows('12.') };
  const rows = (fields) => {
    const layer = { type: 'imagelayer', image: 'sky.png', offsetx: 1, offsety: 1, ...fields };
    const map = mapOf(tmj({ layers: [layer] }), files);
    return rowsOf(
      drawn((lcd) => map.draw(translated(lcd, 122, 125))),
      120,
      125,
      8,
      3,
    );
  };
  t.deepEqual(rows({}), ['........', '...12...', '........']);
  t.deepEqual(rows({ repeatx: true }), ['........', '12.12.12', '........']);
  t.deepEqual(rows({ repeaty: true }), ['...12...', '...12...', '...12...']);
});

test('each frame shows for its own time, and one of 0 ms ends the animation', (t) => {
  const shown = (...durations) => {
    const animation = durations.map((duration, tileid) => ({ tileid, duration }));
    const map = mapOf(
      tmj({
        tilesets: [tileset({ tiles: [{ id: 3, animation }] })],
        layers: [tileLayer([4, 0, 0, 0])],
      }),
    );
    return [0, 1, 2, 3, 4, 5, 6, 7].map((ticks) => pictureOf(map, ticks)[0][0]).join('');
  };
  t.is(shown(100, 50, 120), '11566611');
  t.is(shown(100, 0, 50), '11555555');
  const blink = new TileMap(
    mapFromRows(['*'], { '*': new Animation([spriteOf('1'), spriteOf('2')], 10) }),
  );
  t.deepEqual(
    [0, 2, 4].flatMap((ticks) => pictureOf(blink, ticks)),
    ['1', '2', '1'],
  );
});
