// The kit's font as data: for the kit, for the C starter and for the reader of the screen.

import { readFileSync } from 'node:fs';
import { type Sprite, TRANSPARENT } from '../hal/sprite.js';
import { readPngSprite } from '../simulator/formats/png-sprite.js';
import { packageFile } from '../simulator/io/package-files.js';

/** A cell's first row is for accents, and its last is blank. */
const [CELL_WIDTH, CELL_HEIGHT, SPACE_WIDTH] = [10, 11, 3];
const STARTER_COLUMNS = 5;
const BOX = '\ufffd';
const HEADER = '// Made from assets/kit/font.png and font.txt by `npm run art`.';

interface KitGlyph {
  readonly character: string;
  /** Each has the row for accents in bit 0, and the top of the capitals in bit 1. */
  readonly columns: readonly number[];
}

/** font.txt has a line of characters for each row of font.png. */
function kitGlyphs(): KitGlyph[] {
  const sheet = readPngSprite(packageFile('assets/kit/font.png'), console.warn);
  const rows = readFileSync(packageFile('assets/kit/font.txt'), 'utf8').split(/\r?\n/);
  return rows.flatMap((characters, row) =>
    [...characters].map((character, column) => ({
      character,
      columns: columnsAt(sheet, column * CELL_WIDTH, row * CELL_HEIGHT),
    })),
  );
}

function columnsAt(sheet: Sprite, left: number, top: number): number[] {
  const columns = Array.from({ length: CELL_WIDTH }, (_, x) => {
    let bits = 0;
    for (let y = 0; y < CELL_HEIGHT - 1; y++) {
      if (sheet.at(left + x, top + y) !== TRANSPARENT) bits |= 1 << y;
    }
    return bits;
  });
  return columns.slice(0, columns.findLastIndex((bits) => bits !== 0) + 1 || SPACE_WIDTH);
}

const isAscii = ({ character }: KitGlyph): boolean => character <= '~';
const hex = (bits: number): string => bits.toString(16).padStart(3, '0');

/** A picture would be unpacked whole at each start-up. This is unpacked a glyph at a time. */
export function kitFontData(): string {
  const glyphs = kitGlyphs();
  const characters = glyphs.map(({ character }) => character.replace(/['\\]/, '\\$&'));
  const digits = glyphs.map(({ columns }) =>
    columns.map((bits) => bits.toString(32).padStart(2, '0')).join(''),
  );
  return [
    HEADER,
    '',
    'export const CHARACTERS: string =',
    `  '${characters.join('')}';`,
    '',
    '/** A word for each character, with two digits of base 32 for each column. The top pixel is bit 0. */',
    'export const GLYPHS: string =',
    `  '${digits.join(' ')}';`,
    '',
  ].join('\n');
}

export function starterFont(): string {
  const lines = kitGlyphs()
    .filter((glyph) => isAscii(glyph) || glyph.character === BOX)
    .map(({ character, columns }) => {
      const name = character === BOX ? 'Any other' : `'${character}'`;
      const list = Array.from(
        { length: STARTER_COLUMNS },
        (_, x) => `0x${hex((columns[x] ?? 0) >> 1).toUpperCase()}`,
      );
      return `    {${columns.length}, {${list.join(', ')}}}, // ${name}`;
    });
  return [
    "// Boostercade's font. font.h says how to read it.",
    '#include "font.h"',
    '',
    'const Glyph FONT[GLYPH_COUNT] = {',
    ...lines,
    '};',
    '',
  ].join('\n');
}

export function readerFont(): string {
  const glyphs = kitGlyphs().filter(({ character }) => character !== BOX);
  const listOf = (columns: readonly number[]): string =>
    `[${columns.map((bits) => `0x${hex(bits)}`).join(', ')}]`;
  return [
    HEADER,
    '',
    `export const KIT_FONT_HEIGHT = ${CELL_HEIGHT - 2};`,
    '',
    '/** ASCII from the space on. Each glyph is its columns, with the top pixel in bit 0. */',
    'export const KIT_FONT_COLUMNS: readonly (readonly number[])[] = [',
    ...glyphs
      .filter(isAscii)
      .map(
        ({ character, columns }) =>
          `  ${listOf(columns.map((bits) => bits >> 1))}, // '${character}'`,
      ),
    '];',
    '',
    '/** The other characters. Their bit 0 is one row higher, where accents reach. */',
    'export const KIT_FONT_EXTRAS: readonly (readonly [string, readonly number[]])[] = [',
    ...glyphs
      .filter((glyph) => !isAscii(glyph))
      .map(({ character, columns }) => `  ['${character}', ${listOf(columns)}],`),
    '];',
    '',
  ].join('\n');
}
