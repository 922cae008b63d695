import test from 'ava';
import fc from 'fast-check';
import { clipped, translated, visibleArea } from '../../../firmware/kit/view.js';
import { Framebuffer } from '../../../hal/framebuffer.js';
import { drawn, ownLcd, rowsOf, spriteOf } from '../../support/pictures.js';

const number = fc.integer({ min: -300, max: 1400 }).map((tenths) => tenths / 10);
const sprite = fc.constantFrom(
  spriteOf('12.45678.abc', '.1.2.3.4.5.6', 'fedcba987654'),
  spriteOf(...Array(40).fill('123456789'.repeat(5))),
);
const call = fc.oneof(
  fc.tuple(fc.constant('clear'), fc.constant(2)),
  fc.tuple(fc.constant('drawPixel'), number, number, fc.constant(3)),
  fc.tuple(fc.constant('drawLine'), number, number, number, number, fc.constant(4)),
  fc.tuple(fc.constant('fillRect'), number, number, number, number, fc.constant(5)),
  fc.tuple(fc.constant('drawSprite'), sprite, number, number),
  fc.tuple(fc.constant('drawSilhouette'), sprite, number, number, fc.constant(6)),
);
const calls = fc.array(call, { maxLength: 5 });
const run = (list, lcd) => {
  for (const [name, ...args] of list) lcd[name](...args);
};

test('a clipped picture is the whole picture, inside the rectangle, on an Lcd of any kind', (t) => {
  const property = fc.property(calls, number, number, number, number, (list, ...box) => {
    const mask = drawn((lcd) => lcd.fillRect(...box, 1));
    const wanted = drawn((lcd) => run(list, lcd)).map((slot, at) => slot * mask[at]);
    const got = drawn((lcd) => run(list, clipped(ownLcd(lcd), ...box)));
    return Buffer.compare(got, wanted) === 0;
  });
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 600 }));
});

test('a translated picture is the same picture, moved', (t) => {
  const by = fc.integer({ min: -50, max: 50 });
  const property = fc.property(calls, by, by, (list, byX, byY) => {
    const whole = drawn((lcd) => run(list, lcd));
    const moved = drawn((lcd) => run(list, translated(lcd, byX + 0.5, byY)));
    return moved.every((slot, at) => {
      const [x, y] = [(at % 128) - byX, (at >> 7) - byY];
      return x < 0 || x > 127 || y < 0 || y > 127 || slot === whole[y * 128 + x];
    });
  });
  t.notThrows(() => fc.assert(property, { seed: 2, numRuns: 200 }));
});

test('views nest, each in the coordinates of the one before', (t) => {
  const nest = (lcd) => clipped(translated(clipped(lcd, 1, 0, 4, 2), 2, 0), 1, 1, 9, 9);
  t.deepEqual(
    rowsOf(
      drawn((lcd) => nest(lcd).clear(7)),
      0,
      0,
      6,
      3,
    ),
    ['......', '...77.', '......'],
  );
  t.deepEqual(visibleArea(nest(new Framebuffer())), { x: 1, y: 1, width: 2, height: 1 });
});

test('a view that is NaN anywhere shows nothing', (t) => {
  for (const view of [
    (lcd) => clipped(lcd, NaN, 0, 9, 9),
    (lcd) => clipped(lcd, 0, 0, 9, NaN),
    (lcd) => translated(lcd, 0, NaN),
  ]) {
    const pixels = drawn((lcd) => {
      view(lcd).fillRect(0, 0, 9, 9, 1);
      view(lcd).drawLine(0, 0, 9, 9, 1);
      view(lcd).drawSprite(spriteOf('1'), 0, 0);
    });
    t.false(pixels.includes(1));
    t.is(visibleArea(view(new Framebuffer())).width, 0);
  }
});
