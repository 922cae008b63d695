import test from 'ava';
import { FILTERS } from '../../../../simulator/formats/convert/filters.js';
import { fitSize, resize } from '../../../../simulator/formats/convert/resize.js';
import { grey, imageOf, opaque, pixelsOf } from '../../../support/art.js';

const SMOOTH = Object.keys(FILTERS).filter((name) => name !== 'NearestNeighbor');
const reds = ({ data }) => [...data].filter((_, at) => at % 4 === 0);

test('one side keeps the shape, rounded down and never to nothing; neither keeps the size', (t) => {
  const source = { width: 200, height: 75 };
  t.deepEqual(fitSize(source, 50), { width: 50, height: 18 });
  t.deepEqual(fitSize(source, undefined, 10), { width: 26, height: 10 });
  t.deepEqual(fitSize(source, 1), { width: 1, height: 1 });
  t.deepEqual(fitSize(source, 7, 9), { width: 7, height: 9 });
  t.deepEqual(fitSize(source), source);
});

// Worked by hand from each kernel, at distances of 0, 1/3, 2/3 and so on, for a step of 100.
const IMPULSE_RESPONSES = {
  NearestNeighbor: [100, 100, 0, 0, 0, 0, 0, 0],
  Bilinear: [100, 67, 33, 0, 0, 0, 0, 0],
  Bicubic: [100, 78, 33, 0, -7, -4, 0, 0],
  MitchellNetravali: [89, 71, 35, 6, -3, -2, 0, 0],
  Lanczos2: [100, 78, 34, 0, -8, -3, 0, 0],
  Lanczos3: [100, 81, 38, 0, -15, -9, 0, 3],
};

for (const [filter, wanted] of Object.entries(IMPULSE_RESPONSES)) {
  test(`${filter} is that filter, across and down`, (t) => {
    const dot = (at) => grey(at === 7 ? 200 : 100);
    const across = resize(imageOf(15, 1, dot), { width: 45, height: 1 }, filter);
    const down = resize(
      imageOf(1, 15, (_, y) => dot(y)),
      { width: 1, height: 45 },
      filter,
    );
    t.deepEqual(
      reds(across)
        .slice(22, 30)
        .map((level) => level - 100),
      wanted,
    );
    t.deepEqual(reds(across), reds(across).toReversed());
    t.deepEqual(reds(down), reds(across));
  });
}

test('filters widen when shrinking, so fine stripes become an even grey', (t) => {
  const stripes = imageOf(90, 90, (x) => grey(x % 3 === 1 ? 255 : 0));
  for (const filter of SMOOTH) {
    const levels = reds(resize(stripes, { width: 10, height: 10 }, filter));
    t.true(
      levels.every((level) => Math.abs(level - 85) <= 4),
      `${filter}: ${levels.slice(0, 10)}`,
    );
  }
  t.deepEqual(
    [...new Set(reds(resize(stripes, { width: 10, height: 10 }, 'NearestNeighbor')))],
    [255],
  );
});

test('transparent pixels lend no colour, and a flat colour stays exact to its edge', (t) => {
  const disc = imageOf(40, 40, (x, y) =>
    Math.hypot(x - 20, y - 20) < 13 ? opaque(0xc50f1f) : 0x00ff0000,
  );
  for (const filter of Object.keys(FILTERS)) {
    for (const side of [7, 23, 97]) {
      const pixels = pixelsOf(resize(disc, { width: side, height: side }, filter));
      t.deepEqual(
        [...new Set(pixels.filter((rgba) => rgba % 256 >= 128).map((rgba) => rgba >>> 8))],
        [0xc50f1f],
      );
      t.is(pixels[0], 0);
    }
  }
});

test('a side that keeps its length is not blurred', (t) => {
  const columns = imageOf(4, 8, (x) => grey(x % 2 ? 255 : 0));
  t.deepEqual(
    reds(resize(columns, { width: 4, height: 1 }, 'MitchellNetravali')),
    [0, 255, 0, 255],
  );
});
