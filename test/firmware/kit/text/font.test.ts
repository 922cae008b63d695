import test from 'ava';
import { Animation } from '../../../../firmware/kit/animation.js';
import { Font } from '../../../../firmware/kit/text/font.js';
import { drawText, textHeight, textLines, textWidth } from '../../../../firmware/kit/text.js';
import { Framebuffer } from '../../../../hal/framebuffer.js';
import { rowsOf, spriteOf } from '../../../support/pictures.js';
import { warningsOf } from '../../../support/warnings.js';

const SHEET = spriteOf(
  '333..4......',
  '.3...4..5...',
  '.3...4..555.',
  '6.6.........',
  '.6..........',
  '6.6.........',
);
const CELLS = { cellWidth: 4, cellHeight: 3 };
const fontOf = (options = {}) => new Font(SHEET, { ...CELLS, characters: 'TILX', ...options });

function drawn(text, options, height = 3) {
  const lcd = new Framebuffer();
  const warnings = warningsOf(() => drawText(lcd, text, 0, 0, 1, options));
  return { rows: rowsOf(lcd.pixels, 0, 0, textWidth(text, options), height), warnings };
}

test('a fixed font gives each character its cell, in the colour that is asked for', (t) => {
  t.deepEqual(drawn('TI X', { font: fontOf() }).rows, [
    '111..1......1.1.',
    '.1...1.......1..',
    '.1...1......1.1.',
  ]);
});

test('its picture may be an animation of one frame, as a still GIF is', (t) => {
  const font = new Font(new Animation([SHEET], 5), { ...CELLS, characters: 'TILX' });
  t.deepEqual(drawn('TI', { font }).rows, ['111..1..', '.1...1..', '.1...1..']);
});

test('a proportional font gives each its ink and a gap, and may keep its own colours', (t) => {
  const font = fontOf({ proportional: true, ownColours: true });
  t.deepEqual(drawn('TI X', { font }).rows, ['333.4....6.6', '.3..4.....6.', '.3..4....6.6']);
  t.deepEqual(drawn('LI', { font, scale: 2 }, 5).rows.slice(3), ['55......44', '555555..44']);
});

test('its gaps and line height are used to measure and to wrap', (t) => {
  const font = fontOf({ proportional: true, letterGap: 2, spaceWidth: 5, lineHeight: 7 });
  t.is(textWidth('T I', { font }), 3 + 2 + 5 + 2 + 1);
  t.deepEqual(textLines('T I X', { font, width: 13 }), ['T I', 'X']);
  t.is(textHeight('T I X', { font, width: 13 }), 14);
  t.is(drawn('I\nT', { font }, 8).rows[7], '111');
});

test('an outline covers no neighbour, even where letters touch', (t) => {
  const font = fontOf({ proportional: true, letterGap: 0 });
  t.deepEqual(drawn('TIT', { font, outline: 2 }).rows, ['1111111', '2121212', '2121212']);
});

test('characters are ASCII unless they are given, and a new line in them starts a row', (t) => {
  const x = drawn('X', { font: fontOf() });
  t.deepEqual(drawn('$', { font: new Font(SHEET, CELLS) }), x);
  t.deepEqual(drawn('é', { font: fontOf({ characters: 'T\ne\u0301' }) }), x);
  const afterSpace = new Font(spriteOf('..1.'), { cellWidth: 2, cellHeight: 1 });
  t.deepEqual(drawn('! !', { font: afterSpace }, 1).rows, ['1...1.']);
});

test('capitals serve for small letters, and what else it lacks is warned of', (t) => {
  const font = fontOf({ characters: 'TILX?' });
  t.deepEqual(drawn('tix', { font }), drawn('TIX', { font }));
  const { rows, warnings } = drawn('í?', { font });
  t.deepEqual(rows, ['.1..111.', '.1..1.1.', '.1..111.']);
  t.is(warnings.length, 2);
  t.regex(warnings[1], /"\?" \(U\+003F\), and draws a box; .* add it to your Font's picture/);
});

test('a font that cannot work is refused, with the cure', (t) => {
  for (const [make, message] of [
    [() => new Font(undefined, CELLS), /^new Font needs a Sprite, not undefined/],
    [() => new Font(SHEET), /cellWidth is a whole number of pixels, 1 or more, not undefined$/],
    [
      () => fontOf({ lineHeight: 2.5 }),
      /lineHeight is a whole number of pixels, 1 or more, not 2.5$/,
    ],
    [() => fontOf({ cellWidth: 13 }), /12×6 picture has 0 cells of 13×3; check cellWidth/],
    [() => fontOf({ characters: 'ABCDEFG' }), /has 6 cells of 4×3, and none is left for "G"/],
    [() => fontOf({ characters: ['A'] }), /characters are a string such as "ABC", not a list$/],
    [() => new Font(spriteOf('01'), CELLS), /pass sheet\.recolour\(\{ 0: TRANSPARENT \}\)$/],
  ]) {
    t.throws(make, { message });
  }
});
