import { createHash } from 'node:crypto';
import test from 'ava';
import { drawText, textWidth } from '../../../../firmware/kit/text.js';
import { Framebuffer } from '../../../../hal/framebuffer.js';
import { ASCII, CYRILLIC, LATIN, SIGNS } from '../../../support/characters.js';
import { rowsOf } from '../../../support/pictures.js';
import { warningsOf } from '../../../support/warnings.js';

function drawn(text) {
  const lcd = new Framebuffer();
  const warnings = warningsOf(() => drawText(lcd, text, 1, 1, 1));
  return { pixels: lcd.pixels, picture: rowsOf(lcd.pixels, 0, 0, 40, 10).join('\n'), warnings };
}

test('ASCII and the box have the pixels that they were released with', (t) => {
  const { pixels } = drawn(`${ASCII.join('')}\ufffd`.replace(/.{16}/g, '$&\n'));
  t.is(createHash('sha256').update(pixels).digest('hex').slice(0, 16), 'fa1bc1fab764df03');
});

test('each character has a glyph, which keeps to the ten rows of its line', (t) => {
  for (const character of [...LATIN, ...CYRILLIC, ...SIGNS]) {
    const lcd = new Framebuffer();
    t.deepEqual(
      warningsOf(() => drawText(lcd, character, 0, 11, 1)),
      [],
    );
    t.true(lcd.pixels.indexOf(1) >= 10 * 128 && lcd.pixels.lastIndexOf(1) < 20 * 128, character);
  }
});

test('no two characters look alike, but for a Latin letter and a Cyrillic one', (t) => {
  const notLetters = [...ASCII.filter((each) => !/[a-z]/i.test(each)), ...SIGNS, '\ufffd'];
  const latin = [...ASCII.filter((each) => /[a-z]/i.test(each)), ...LATIN];
  // Nor like two or three that might be typed in its place.
  const spelt = ['IJ', 'ij', "d'", "l'", "L'", "t'", "'n", '...', ',,', '<<', '--', 'bl', 'No'];
  for (const letters of [latin, CYRILLIC]) {
    const all = [...letters, ...notLetters, ...spelt];
    const pictures = all.map((text) => drawn(text).picture);
    t.deepEqual(
      all.filter((_, at) => pictures.indexOf(pictures[at]) !== at),
      [],
    );
  }
});

test('an accent takes the row above the line, and a row from its capital', (t) => {
  t.deepEqual(rowsOf(drawn('Éé').pixels, 1, 0, 10, 8), [
    '...1....1.',
    '..1....1..',
    '11111.....',
    '1......11.',
    '1111..1..1',
    '1.....1111',
    '1.....1...',
    '11111..111',
  ]);
});

test('a letter and its accent draw as one, and what has no look draws nothing', (t) => {
  const text = 'ÉșйЇů';
  t.deepEqual(drawn(text.normalize('NFD')), drawn(text));
  t.is(textWidth(text.normalize('NFD')), textWidth(text));
  t.deepEqual(drawn('\ufeffa\u00adb\u200d\u00a0c\u202fd\ufe0f\r'), drawn('ab c d'));
});

test('a character with no glyph is drawn as the nearest, and warned of once', (t) => {
  for (const [character, nearest, problem] of [
    ['ế', 'ê', '"ế" (U+1EBF), and draws "ê"'],
    ['ﬂ', 'fl', '"ﬂ" (U+FB02), and draws "fl"'],
    ['−', '-', '"−" (U+2212), and draws "-"'],
    ['🙂', '\ufffd', '"🙂" (U+1F642), and draws a box'],
    ['\u001b', '\ufffd', 'U+001B, and draws a box'],
    ['\t', ' ', 'U+0009, and draws a space'],
  ]) {
    const { picture, warnings } = drawn(`${character}a${character}`);
    t.is(picture, drawn(`${nearest}a${nearest}`).picture);
    t.deepEqual(warnings, [
      `drawText has no glyph for ${problem}; use another character, or pass a Font that has it`,
    ]);
    t.deepEqual(drawn(character).warnings, []);
  }
});
