// The kit's font as data, for the C starter and for the reader of the screen.

import { type Sprite, TRANSPARENT } from '../hal/sprite.js';
import { readPngSprite } from '../simulator/formats/png-sprite.js';
import { packageFile } from '../simulator/io/package-files.js';

const [CELL_WIDTH, CELL_HEIGHT, SPACE_WIDTH] = [6, 9, 3];
const [FIRST_CODE, GLYPH_COUNT, MAX_GLYPH_WIDTH] = [32, 96, 5];

interface KitGlyph {
  /** Nothing for the last, a box that stands for any other. */
  readonly character: string | undefined;
  readonly width: number;
  /** As hex, each with its top pixel in bit 0. */
  readonly columns: readonly string[];
}

function kitGlyphs(): KitGlyph[] {
  const sheet = readPngSprite(packageFile('assets/kit/font.png'), console.warn);
  return Array.from({ length: GLYPH_COUNT }, (_, index) => {
    const columns = columnsOf(sheet, index);
    return {
      character: index === GLYPH_COUNT - 1 ? undefined : String.fromCharCode(FIRST_CODE + index),
      width: columns.findLastIndex((bits) => bits !== 0) + 1 || SPACE_WIDTH,
      columns: columns.map((bits) => `0x${bits.toString(16).toUpperCase().padStart(3, '0')}`),
    };
  });
}

export function starterFont(): string {
  const lines = kitGlyphs().map(({ character, width, columns }) => {
    const name = character === undefined ? 'Any other' : `'${character}'`;
    return `    {${width}, {${columns.join(', ')}}}, // ${name}`;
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
  const lines = kitGlyphs()
    .filter(({ character }) => character !== undefined)
    .map(({ character, width, columns }) => {
      const list = columns.slice(0, width).join(', ').toLowerCase();
      return `  [${list}], // '${character}'`;
    });
  return [
    '// Made from assets/kit/font.png by `npm run art`.',
    '',
    `export const KIT_FONT_HEIGHT = ${CELL_HEIGHT};`,
    '',
    '/** ASCII from the space on. Each glyph is its columns, with the top pixel in bit 0. */',
    'export const KIT_FONT_COLUMNS: readonly (readonly number[])[] = [',
    ...lines,
    '];',
    '',
  ].join('\n');
}

function columnsOf(sheet: Sprite, index: number): number[] {
  const perRow = sheet.width / CELL_WIDTH;
  const [left, top] = [(index % perRow) * CELL_WIDTH, Math.floor(index / perRow) * CELL_HEIGHT];
  return Array.from({ length: MAX_GLYPH_WIDTH }, (_, x) => {
    let bits = 0;
    for (let y = 0; y < CELL_HEIGHT; y++) {
      if (sheet.at(left + x, top + y) !== TRANSPARENT) bits |= 1 << y;
    }
    return bits;
  });
}
