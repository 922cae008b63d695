import { Glyph, stencil } from './glyph.js';
import { CHARACTERS, GLYPHS } from './kit-font-data.js';
import { Typeface } from './typeface.js';

/** One row for accents, seven for capitals, and two for descenders. So no two lines overlap. */
const LINE_HEIGHT = 10;
const LETTER_GAP = 1;

let typeface: Typeface | undefined;

export function kitTypeface(): Typeface {
  typeface ??= unpack();
  return typeface;
}

function unpack(): Typeface {
  const packed = GLYPHS.split(' ');
  return new Typeface({
    lineHeight: LINE_HEIGHT,
    letterGap: LETTER_GAP,
    hasOwnColours: false,
    cure: 'use another character, or pass a Font that has it',
    cutGlyph(character) {
      const digits = packed[CHARACTERS.indexOf(character)];
      return digits === undefined ? undefined : glyphOf(digits);
    },
  });
}

function glyphOf(digits: string): Glyph {
  const columns: number[] = [];
  for (let at = 0; at < digits.length; at += 2) {
    columns.push(Number.parseInt(digits.slice(at, at + 2), 32));
  }
  const firstRow = columns.some((bits) => bits & 1) ? 0 : 1;
  const isInk = (x: number, y: number): boolean =>
    (((columns[x] as number) >> (firstRow + y)) & 1) === 1;
  const sprite = stencil(columns.length, LINE_HEIGHT - firstRow, isInk);
  return new Glyph(sprite, columns.length + LETTER_GAP, firstRow - 1);
}
