import test from 'ava';
import fc from 'fast-check';
import { Animation, AnimationSet } from '../../firmware/kit/animation.js';
import { Framebuffer } from '../../hal/framebuffer.js';
import { traceLine } from '../../hal/lines.js';
import { DEFAULT_PALETTE, toRgb565 } from '../../hal/palette.js';
import { Sprite, TRANSPARENT } from '../../hal/sprite.js';
import { drawn, rowsOf, spriteOf } from '../support/pictures.js';

const { floor } = Math;

/** The plain reference: for each call, the colour that it gives one pixel, if any. */
const REFERENCE = {
  clear: (_px, _py, colour) => colour & 15,
  drawPixel: (px, py, x, y, colour) =>
    px === floor(x) && py === floor(y) ? colour & 15 : undefined,
  fillRect(px, py, x, y, width, height, colour) {
    const covers = (p, from, size) => p >= floor(from) && p < floor(from) + floor(size);
    return covers(px, x, width) && covers(py, y, height) ? colour & 15 : undefined;
  },
  drawSprite(px, py, { width, height, pixels }, x, y) {
    const column = px - floor(x);
    const row = py - floor(y);
    if (!(column >= 0 && column < width && row >= 0 && row < height)) return undefined;
    return pixels[row * width + column] === TRANSPARENT ? undefined : pixels[row * width + column];
  },
  drawSilhouette: (px, py, sprite, x, y, colour) =>
    REFERENCE.drawSprite(px, py, sprite, x, y) === undefined ? undefined : colour & 15,
};

function referencePicture(calls) {
  const pixels = new Uint8Array(128 * 128);
  for (const [name, ...args] of calls) {
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] = REFERENCE[name](at % 128, at >> 7, ...args) ?? pixels[at];
    }
  }
  return pixels;
}

/** Starts from a dirty LCD, so that anything left from an earlier frame shows. */
function picture(calls) {
  const lcd = new Framebuffer();
  lcd.clear(9);
  lcd.render({
    draw() {
      for (const [name, ...args] of calls) lcd[name](...args);
    },
  });
  return lcd.pixels;
}

const matchesReference = (calls) => Buffer.compare(picture(calls), referencePicture(calls)) === 0;

const ODD_NUMBERS = [
  NaN,
  Infinity,
  -Infinity,
  -0,
  -0.5,
  127.99,
  1e300,
  -1e300,
  2 ** 31,
  -(2 ** 31),
  2 ** 32,
  2 ** 32 + 5,
  2 ** 53,
];
const number = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -40, max: 140 }) },
  { weight: 3, arbitrary: fc.integer({ min: -400, max: 1400 }).map((tenths) => tenths / 10) },
  { weight: 1, arbitrary: fc.constantFrom(...ODD_NUMBERS) },
);
const sprite = fc
  .tuple(
    fc.oneof(fc.integer({ min: 1, max: 20 }), fc.constantFrom(127, 128, 150)),
    fc.constantFrom(1, 2, 7, 16, 128, 140),
    fc.nat(999),
    fc.boolean(),
  )
  .map(([width, height, salt, hasHoles]) => {
    const pixel = (_, at) => {
      const value = (at * at + salt * at + salt) % 23;
      return value < 16 ? value : hasHoles ? TRANSPARENT : 5;
    };
    return new Sprite(width, height, Array.from({ length: width * height }, pixel));
  });
const call = fc.oneof(
  fc.tuple(fc.constant('clear'), number),
  fc.tuple(fc.constant('drawPixel'), number, number, number),
  fc.tuple(fc.constant('fillRect'), number, number, number, number, number),
  fc.tuple(fc.constant('drawSprite'), sprite, number, number),
  fc.tuple(fc.constant('drawSprite'), sprite, fc.constant(0), fc.constant(0)),
  fc.tuple(fc.constant('drawSilhouette'), sprite, number, number, number),
);

test('any run of drawing calls matches a per-pixel reference', (t) => {
  t.notThrows(() =>
    fc.assert(fc.property(fc.array(call, { maxLength: 4 }), matchesReference), {
      seed: 1,
      numRuns: 700,
    }),
  );
});

test('a sprite is clipped at every offset across every edge and corner', (t) => {
  const arrow = spriteOf('1.23456.7', '.89a.bcd.', 'e0f...123');
  const across = (size) =>
    [-size, 127 - size].flatMap((from) =>
      Array.from({ length: size + 2 }, (_, step) => from + step),
    );
  for (const x of across(9)) {
    for (const y of across(3)) {
      t.true(
        matchesReference([
          ['clear', 6],
          ['drawSprite', arrow, x, y],
        ]),
        `at ${x}, ${y}`,
      );
    }
  }
});

test('fractional, huge and NaN coordinates match the reference on each axis', (t) => {
  const block = spriteOf('12', '3.');
  for (const odd of ODD_NUMBERS) {
    for (const [x, y] of [
      [odd, 5],
      [5, odd],
    ]) {
      const calls = [
        ['fillRect', x, y, 3, 3, 4],
        ['fillRect', 60, 60, x, y, 5],
        ['drawPixel', x, y, 6],
        ['drawSprite', block, x, y],
        ['drawSilhouette', block, y, x, 7],
      ];
      t.true(matchesReference(calls), `at ${x}, ${y}`);
    }
  }
});

test('a full-screen opaque sprite is copied whole', (t) => {
  const backdrop = new Sprite(
    128,
    128,
    Array.from({ length: 16384 }, (_, at) => at % 13),
  );
  t.deepEqual(picture([['drawSprite', backdrop, 0, 0]]), backdrop.pixels);
});

test('slot 0 is opaque, and transparent pixels show what is under them', (t) => {
  const pixels = picture([
    ['clear', 7],
    ['drawSprite', spriteOf('0.1', '.2.'), 1, 0],
  ]);
  t.deepEqual(rowsOf(pixels, 0, 0, 5, 2), ['7.717', '77277']);
});

test('a line is one pixel thick and includes both ends', (t) => {
  const pixels = picture([
    ['drawLine', 0, 0, 6, 2, 1],
    ['drawLine', 8, 3, 7, 0, 2],
    ['drawLine', 0, 3, 0, 3, 3],
  ]);
  t.deepEqual(rowsOf(pixels, 0, 0, 9, 4), ['11.....2.', '..111..2.', '.....11.2', '3.......2']);
});

test('a clipped line is the visible part of the whole line', (t) => {
  const end = fc.integer({ min: -3000, max: 4000 }).map((tenths) => tenths / 10);
  const property = fc.property(end, end, end, end, (...ends) => {
    const [x0, y0, x1, y1] = ends.map(floor);
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
    const wanted = new Uint8Array(16384);
    for (let step = 0; step <= steps; step++) {
      const x = x0 + Math.round((step * (x1 - x0)) / (steps || 1));
      const y = y0 + Math.round((step * (y1 - y0)) / (steps || 1));
      if (x >= 0 && x < 128 && y >= 0 && y < 128) wanted[y * 128 + x] = 3;
    }
    return Buffer.compare(picture([['drawLine', ...ends, 3]]), wanted) === 0;
  });
  t.notThrows(() => fc.assert(property, { seed: 2, numRuns: 1000 }));
});

test('a line with far-off ends is still drawn, and one with NaN or infinite ends is not', (t) => {
  const inked = (...ends) => picture([['drawLine', ...ends, 1]]).filter(Boolean).length;
  t.is(inked(-1e15, 5, 1e15, 5), 128);
  t.is(inked(5, 1e300, 5, -1e300), 128);
  t.is(inked(0, 0, NaN, 5), 0);
  t.is(inked(0, 0, 5, Infinity), 0);
});

test('a short palette leaves the other slots, and no palette outlives its frame', (t) => {
  const lcd = new Framebuffer();
  const defaults = DEFAULT_PALETTE.map(toRgb565);
  lcd.render({ draw: () => lcd.setPalette([0xff0000, 0x0000ff]) });
  t.deepEqual([...lcd.palette], [0xf800, 0x001f, ...defaults.slice(2)]);
  lcd.render({ draw() {} });
  t.deepEqual([...lcd.palette], defaults);
});

test('rectangles and opaque sprites are exact at each width around eight, and at each edge', (t) => {
  for (const width of [1, 7, 8, 9, 15, 16, 17]) {
    const pixels = Array.from({ length: 3 * width }, (_, at) => 1 + (at % 15));
    const opaque = new Sprite(width, 3, pixels);
    for (const corner of [1 - width, -1, 0, 3, 128 - width, 129 - width, 127]) {
      const y = Math.max(corner, -2);
      t.true(matchesReference([['drawSprite', opaque, corner, y]]));
      t.true(matchesReference([['fillRect', corner, y, width, 3, 15]]));
    }
  }
});

test('a line has the pixels of its definition, up to and past the range of the fixed point', (t) => {
  const end = fc.oneof(
    fc.integer({ min: 0, max: 127 }),
    fc.integer({ min: -8100, max: 8100 }),
    fc.constantFrom(-8001, -8000, -129, -128, -1, 128, 256, 257, 8000, 8001),
  );
  const middle = fc.integer({ min: -3, max: 130 });
  // The second end is opposite the first, or most long lines would miss the LCD.
  const property = fc.property(end, end, middle, middle, fc.boolean(), (x0, y0, x, y, crosses) => {
    const ends = crosses ? [x0, y0, 2 * x - x0, 2 * y - y0 + 1] : [x0, y0, x, y];
    const wanted = drawn((lcd) => traceLine(...ends, (px, py) => lcd.drawPixel(px, py, 3)));
    return Buffer.compare(picture([['drawLine', ...ends, 3]]), wanted) === 0;
  });
  t.notThrows(() => fc.assert(property, { seed: 3, numRuns: 5000 }));
});

test('what is not a sprite is named, with the cure', (t) => {
  const lcd = new Framebuffer();
  const animation = new Animation([spriteOf('1'), spriteOf('2')], 5);
  for (const [value, message] of [
    [undefined, 'not undefined; check the name or the index that it comes from'],
    [animation, 'not an Animation; pass its frameAt(ticks)'],
    [
      new AnimationSet({ DEFAULT: animation }),
      'not an AnimationSet; pass its get(action).frameAt(ticks)',
    ],
    [animation.frames, 'not a list; pass one of its items'],
    ['hero.png', 'not the text "hero.png"; import a picture to get one'],
    [7, 'not 7; import a picture to get one'],
  ]) {
    for (const method of ['drawSprite', 'drawSilhouette']) {
      t.throws(() => lcd[method](value, 0, 0, 1), {
        message: `${method} needs a Sprite, ${message}`,
      });
    }
  }
});

test('what is not a palette is an error, and any list of numbers is one', (t) => {
  const lcd = new Framebuffer();
  for (const value of [undefined, null, 'ff0000\n00ff00', 0xff0000, {}]) {
    t.throws(() => lcd.setPalette(value), { message: /^setPalette needs a list of colours, not / });
  }
  t.throws(() => lcd.setPalette([0, '#ff0000']), {
    message: /given the text "#ff0000" for slot 1; write each colour as a number/,
  });
  t.throws(() => lcd.setPalette([[255, 0, 0]]), { message: /given a list for slot 0/ });
  t.throws(() => lcd.setPalette(spriteOf('1')), { message: /not a Sprite; .* with \?palette$/ });
  lcd.setPalette(Uint32Array.of(0xff0000));
  t.is(lcd.palette[0], 0xf800);
});

test('an animation of one frame, as a still GIF is, draws as that frame', (t) => {
  t.is(picture([['drawSprite', new Animation([spriteOf('7')], 5), 0, 0]])[0], 7);
});
