import test from 'ava';
import fc from 'fast-check';
import * as shapes from '../../../firmware/kit/shapes.js';
import { translated } from '../../../firmware/kit/view.js';
import { Framebuffer } from '../../../hal/framebuffer.js';
import { drawn, ownLcd, rowsOf } from '../../support/pictures.js';

const { drawCircle, drawEllipse, drawRect, drawTriangle, fillCircle, fillEllipse, fillTriangle } =
  shapes;
const picture = (width, height, draw) => rowsOf(drawn(draw), 0, 0, width, height);
const between = (min, max) => fc.integer({ min, max });

test('a rectangle is outlined inward, and one too small for a hole is filled', (t) => {
  const rows = picture(14, 5, (lcd) => {
    drawRect(lcd, 0.9, 0, 4, 3, 1);
    drawRect(lcd, 5, 0, 6, 5, 2, 2);
    drawRect(lcd, 12, 0, 1, 2, 3);
    drawRect(lcd, 13, 0, 0, 5, 4);
  });
  t.deepEqual(rows, [
    '1111.222222.3.',
    '1..1.222222.3.',
    '1111.22..22...',
    '.....222222...',
    '.....222222...',
  ]);
});

test('small circles are round, and centred on a pixel', (t) => {
  const rows = picture(26, 7, (lcd) => {
    fillCircle(lcd, 0, 3, 0, 1);
    fillCircle(lcd, 3, 3, 1, 2);
    drawCircle(lcd, 8, 3, 2, 3);
    drawCircle(lcd, 15, 3, 3, 4);
    drawCircle(lcd, 22, 3, 3, 5, 2);
  });
  t.deepEqual(rows, [
    '..............444....555..',
    '.......333...4...4..55555.',
    '...2..3...3.4.....4555.555',
    '1.222.3...3.4.....455...55',
    '...2..3...3.4.....4555.555',
    '.......333...4...4..55555.',
    '..............444....555..',
  ]);
});

test('an ellipse is symmetrical, reaches each side of its box, and is outlined by its own edge', (t) => {
  const property = fc.property(between(1, 120), between(1, 120), (width, height) => {
    const filled = drawn((lcd) => fillEllipse(lcd, 2, 2, width, height, 1));
    const outline = drawn((lcd) => drawEllipse(lcd, 2, 2, width, height, 1));
    const at = (x, y) => filled[(y + 2) * 128 + x + 2];
    const isEdge = (slot, i) => slot && [1, -1, 128, -128].some((step) => !filled[i + step]);
    return (
      at(0, height >> 1) + at(width >> 1, 0) === 2 &&
      filled.every((slot, i) => {
        const [x, y] = [(i % 128) - 2, (i >> 7) - 2];
        const isMirrored = !slot || (at(width - 1 - x, y) && at(x, height - 1 - y));
        return isMirrored && outline[i] === Number(Boolean(isEdge(slot, i)));
      })
    );
  });
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 200 }));
});

test('a ring and the circle inside it make the whole circle, with no pixel in both', (t) => {
  for (let radius = 5; radius < 60; radius += 6) {
    for (const thickness of [1, 2, 3]) {
      const ring = drawn((lcd) => drawCircle(lcd, 64, 64, radius, 1, thickness));
      const hole = drawn((lcd) => fillCircle(lcd, 64, 64, radius - thickness, 1));
      const whole = drawn((lcd) => fillCircle(lcd, 64, 64, radius, 1));
      t.true(whole.every((slot, at) => slot === ring[at] + hole[at]));
    }
  }
});

test('a filled triangle is its outline and all between, whatever the order of its corners', (t) => {
  const corner = fc.tuple(between(0, 127), between(0, 127));
  const property = fc.property(corner, corner, corner, (a, b, c) => {
    const wanted = drawn((lcd) => drawTriangle(lcd, ...a, ...b, ...c, 1));
    for (let y = 0; y < 128; y++) {
      const row = wanted.subarray(y * 128, (y + 1) * 128);
      if (row.includes(1)) row.fill(1, row.indexOf(1), row.lastIndexOf(1));
    }
    const got = drawn((lcd) => fillTriangle(lcd, ...c, ...b, ...a, 1));
    return Buffer.compare(got, wanted) === 0;
  });
  t.notThrows(() => fc.assert(property, { seed: 2, numRuns: 1000 }));
});

test('a vast shape costs only the rows that show, also far from the origin', (t) => {
  for (const draw of [
    (lcd) => fillCircle(lcd, 9000, 9000, 1e9, 1),
    (lcd) => fillTriangle(lcd, -1e9, -1e9, 1e9, -1e9, 0, 1e9, 1),
  ]) {
    const lcd = new Framebuffer();
    const own = ownLcd(lcd);
    draw(translated(own, -9000, -9000));
    t.false(lcd.pixels.includes(0));
    t.true(own.calls < 140);
  }
});

test('a NaN in any place draws nothing, and no number hangs or throws', (t) => {
  for (const draw of Object.values(shapes)) {
    const count = /Circle/.test(draw.name) ? 3 : /Triangle/.test(draw.name) ? 6 : 4;
    for (let place = 0; place < count; place++) {
      const withOdd = (odd) => [20, 30, 40, 50, 90, 10].slice(0, count).with(place, odd);
      t.false(drawn((lcd) => draw(lcd, ...withOdd(NaN), 1)).includes(1), draw.name);
      for (const odd of [Infinity, -Infinity, 1e300, -1e300, 2 ** 53, -5]) {
        t.notThrows(() => drawn((lcd) => draw(lcd, ...withOdd(odd), 1)));
      }
    }
  }
});
