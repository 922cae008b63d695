// Reading the kit's characters beyond ASCII, and its scales and outlines.

import test from 'ava';
import { drawText } from '../../../firmware/kit/text.js';
import { Framebuffer } from '../../../hal/framebuffer.js';
import { TextReader } from '../../../simulator/screen/text-reader.js';
import { CYRILLIC, LATIN, SIGNS } from '../../support/characters.js';

function read(draw, isDithered = false) {
  const lcd = new Framebuffer();
  if (isDithered) lcd.pixels.set(lcd.pixels.map((_, at) => 1 + ((at + (at >> 7)) % 2)));
  draw(lcd);
  return new TextReader({}).read(Uint16Array.from(lcd.pixels));
}

const readBack = (text, options = {}, isDithered = false) =>
  read((lcd) => drawText(lcd, text, 4, 6, 15, options), isDithered);

test('every character is read back', (t) => {
  const lines = [
    ...[...LATIN, ...SIGNS].map((character) => `Rg${character}dk`),
    ...CYRILLIC.map((character) => `дя${character}бя`),
  ];
  for (let at = 0; at < lines.length; at += 12) {
    const page = lines.slice(at, at + 12).join('\n');
    t.is(readBack(page), page);
  }
});

test('scaled and outlined text is read, on a plain or a patterned background', (t) => {
  for (const text of ['Été\n¡Niño!', 'Привет\n«Ёж»', 'Kapı\n20°C…', 'Łódź\n5 €']) {
    for (const scale of [1, 2, 3]) {
      for (const outline of [undefined, 9]) {
        t.is(readBack(text, { scale, outline }), text);
        t.is(readBack(text, { scale, outline }, true), text);
      }
    }
  }
});

test('a letter that two alphabets share goes by its word, its line, and then the screen', (t) => {
  for (const text of [
    'Привет, Noël',
    'Wi-Fi-сеть',
    'Мир с хором',
    'Нажми S1\nГлава II',
    'Він і ти\nШта је то',
    'ДА\nНЕТ',
    'Level Ж\nMAX',
    'HET',
  ]) {
    t.is(readBack(text), text);
  }
});

test('ASCII is not taken for the characters that look like it', (t) => {
  const text = `L'eau d'or, l'an t'a\nIJ ij ... ,, << --`;
  t.is(readBack(text), text);
});

test('a descender on a line that is set close above is no accent', (t) => {
  for (let x = 4; x < 12; x++) {
    const draw = (lcd) => {
      drawText(lcd, 'pqpq', x, 4, 15);
      drawText(lcd, 'Mini', 4, 13, 15);
    };
    t.is(read(draw), 'pqpq\nMini');
  }
});

test('shapes that art has are not read alone, nor far from the text on their line', (t) => {
  for (const art of ['п', 'гп', 'шшш', 'Ж', 'ö', '•', '°', '«»', '×', '—', 'ı', '¤']) {
    t.is(readBack(art), '', art);
    t.is(readBack(`Score      ${art}`), 'Score', art);
  }
});
