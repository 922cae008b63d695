import test from 'ava';
import { drawText, textWidth } from '../../../firmware/kit/text.js';
import { Framebuffer } from '../../../hal/framebuffer.js';
import { rowsOf } from '../../support/pictures.js';

function drawn(text, x = 0, options = undefined) {
  const lcd = new Framebuffer();
  drawText(lcd, text, x, 0, 1, options);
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
