import test from 'ava';
import fc from 'fast-check';
import { drawText, textHeight, textLines, textWidth } from '../../../firmware/kit/text.js';
import { Framebuffer } from '../../../hal/framebuffer.js';
import { rowsOf, spriteOf } from '../../support/pictures.js';
import { warningsOf } from '../../support/warnings.js';

function drawn(text, x = 0, options = undefined) {
  const lcd = new Framebuffer();
  warningsOf(() => drawText(lcd, text, x, 0, 1, options));
  return lcd.pixels;
}

test('letters take the width they need, with a pixel between', (t) => {
  t.deepEqual(rowsOf(drawn('Hip'), 0, 0, 12, 9), [
    '1...1.1.....',
    '1...1.......',
    '1...1.1.111.',
    '11111.1.1..1',
    '1...1.1.1..1',
    '1...1.1.1..1',
    '1...1.1.111.',
    '........1...',
    '........1...',
  ]);
  t.is(textWidth('Hip'), 12);
  t.is(textWidth('i\nHip\n'), 12);
});

test('every printable ASCII character has a shape of its own, and the rest share a box', (t) => {
  const shape = (character) => rowsOf(drawn(character), 0, 0, 6, 9).join();
  const ascii = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  t.is(new Set([...ascii, '中'].map(shape)).size, 96);
  t.deepEqual(drawn('🙂'), drawn('中'));
});

test('digits are all as wide, so that a counter does not jitter', (t) => {
  t.deepEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(textWidth)), new Set([5]));
});

test('text can be centred on x or end at it, line by line', (t) => {
  t.deepEqual(drawn('Hip', 20, { align: 'center' }), drawn('Hip', 14));
  t.deepEqual(rowsOf(drawn('Hip\nH', 20, { align: 'right' }), 15, 10, 6, 1), ['1...1.']);
});

test('an unknown alignment is refused', (t) => {
  t.throws(() => drawn('a', 0, { align: 'centre' }), { message: /not "centre"/ });
});

test('a character of two code units is one box, and an empty line still moves down', (t) => {
  t.deepEqual(drawn('a😀b'), drawn('a中b'));
  t.is(textWidth('\n😀\n'), textWidth('中'));
  t.deepEqual(rowsOf(drawn('\n\nH'), 0, 20, 5, 9), rowsOf(drawn('H'), 0, 0, 5, 9));
});

test('at a scale, each pixel is a square of that size, wherever the text is aligned', (t) => {
  const text = 'Åg%\nЖ@j';
  const [small, large] = [drawn(text), drawn(text, 0, { scale: 3 })];
  t.deepEqual(
    large,
    small.map((_, at) => small[Math.floor(at / 384) * 128 + Math.floor((at % 128) / 3)]),
  );
  t.is(textWidth('Hip', { scale: 3 }), 36);
  t.deepEqual(drawn('Hip', 50.5, { scale: 3, align: 'center' }), drawn('Hip', 32, { scale: 3 }));
});

test('an outline goes all round the letters, and covers none of them', (t) => {
  const lcd = new Framebuffer();
  drawText(lcd, 'i-', 1, 1, 1, { outline: 2 });
  t.deepEqual(rowsOf(lcd.pixels, 0, 0, 8, 9), [
    '222.....',
    '212.....',
    '222.....',
    '21222222',
    '21211112',
    '21222222',
    '212.....',
    '212.....',
    '222.....',
  ]);
  // The accents touch the descenders above them.
  for (const scale of [1, 2]) {
    const inkOf = (options) => drawn('gjpqy\nÉÑÅÜŽ', 4, options).map((slot) => slot === 1);
    t.deepEqual(inkOf({ scale, outline: 2 }), inkOf({ scale }));
  }
});

test('lines break at spaces and after dashes, and never at a no-break space', (t) => {
  for (const [text, widest, lines] of [
    ['one two three', 'one two', ['one two', 'three']],
    ['one   two\n\n  a b', 'three', ['one', 'two', '', '  a b']],
    ['a\r\nb\n', 'a', ['a', 'b', '']],
    ['a well-known fact', 'a well-kn', ['a well-', 'known', 'fact']],
    ['wait—what', 'wait—wh', ['wait—', 'what']],
    ['down to -15', 'down to -1', ['down to', '-15']],
    ['ran 10\u00a0km', 'ran 10 k', ['ran', '10\u00a0km']],
    ['an X\u2011ray', 'an X-ra', ['an', 'X\u2011ray']],
    ['Donau\u00addampf', 'Donaudam', ['Donau-', 'dampf']],
    ['0123456789', '0000', ['0123', '4567', '89']],
    ['中😀', '.', ['中', '😀']],
  ]) {
    t.deepEqual(textLines(text, { width: textWidth(widest) }), lines);
  }
});

test('wrapped text fits, loses only spaces, and is drawn and measured as its lines are', (t) => {
  const unit = fc.constantFrom(...'aiWЩé😀-—  \n\u00a0\u00ad');
  const squeezed = (text) => text.replace(/[ \n\u00ad-]/g, '');
  const property = fc.property(
    fc.string({ unit, maxLength: 40, size: 'max' }),
    fc.record({ width: fc.integer({ min: 16, max: 128 }), scale: fc.constantFrom(1, 2) }),
    (text, options) => {
      const { width, scale } = options;
      const lines = textLines(text, options);
      t.true(textWidth(text, options) <= width);
      t.is(squeezed(lines.join('')), squeezed(text));
      t.is(textHeight(text, options), lines.length * 10 * scale);
      t.is(Buffer.compare(drawn(text, 0, options), drawn(lines.join('\n'), 0, { scale })), 0);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test('a wrong option is refused by name', (t) => {
  for (const [options, message] of [
    [{ scale: 1.5 }, 'scale is a whole number, 1 or more, not 1.5'],
    [{ scale: 0 }, 'scale is a whole number, 1 or more, not 0'],
    [{ outline: true }, "outline is a colour's slot, 0 to 15, not true"],
    [{ outline: 0xff0000 }, "outline is a colour's slot, 0 to 15, not 16711680"],
    [{ width: Number.NaN }, 'width is a number of pixels, more than 0, not NaN'],
    [{ width: '90' }, 'width is a number of pixels, more than 0, not the text "90"'],
    [
      { font: spriteOf('1') },
      'font is a new Font(picture, { cellWidth, cellHeight }), not a Sprite',
    ],
  ]) {
    t.throws(() => drawn('a', 0, options), { message });
    t.throws(() => textWidth('a', options), { message });
  }
});
