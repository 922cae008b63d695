// Fonts that are a plain array of columns, each with its top pixel in bit 0.

import { type Font, makeGlyph } from '../../../hal/font.js';

const [SPACE, PRINTABLE_COUNT] = [32, 95];
const COLUMNS = 5;
/** The drawing code adds a blank column. The eighth row is for descenders. */
const CELL = { width: COLUMNS, height: 8, advance: COLUMNS + 1 };
/** The space, `!` and `"` of the 5×7 table that Valvano's package and Adafruit GFX share. */
const CLASSIC_START = [0, 0, 0, 0, 0, 0, 0, 0x5f, 0, 0, 0, 0x07, 0, 0x07, 0];
const [KIT_GLYPH_BYTES, KIT_GLYPH_COUNT, KIT_HEIGHT] = [12, 96, 9];

/** A table that a symbol names, known by its size. */
export function readColumnTable(table: Uint8Array): Font | undefined {
  if (table.length === KIT_GLYPH_BYTES * KIT_GLYPH_COUNT) return readKitFont(table);
  const count = table.length / COLUMNS;
  if (!Number.isInteger(count) || count < PRINTABLE_COUNT || count > 256) return undefined;
  // A table that is too short for all of ASCII starts at the space.
  return read5x7(table.subarray(count < SPACE + PRINTABLE_COUNT ? 0 : SPACE * COLUMNS));
}

/** For an image with no symbols. */
export function findClassicTables(bytes: Uint8Array): Font[] {
  const fonts: Font[] = [];
  const mark = CLASSIC_START.findIndex((byte) => byte !== 0);
  const next = (from: number): number => bytes.indexOf(CLASSIC_START[mark] as number, from);
  for (let found = next(mark); found >= 0; found = next(found + 1)) {
    const start = found - mark;
    if (!CLASSIC_START.every((byte, at) => bytes[start + at] === byte)) continue;
    const font = read5x7(bytes.subarray(start));
    if (font) fonts.push(font);
  }
  return fonts;
}

function read5x7(fromSpace: Uint8Array): Font | undefined {
  if (fromSpace.length < PRINTABLE_COUNT * COLUMNS) return undefined;
  return Array.from({ length: PRINTABLE_COUNT }, (_, index) =>
    makeGlyph(SPACE + index, CELL, (x, y) => hasBit(fromSpace, index * COLUMNS + x, y)),
  );
}

/** The C starter's: a width, a byte of padding, and five columns of 16 bits. */
function readKitFont(table: Uint8Array): Font {
  return Array.from({ length: PRINTABLE_COUNT }, (_, index) => {
    const start = index * KIT_GLYPH_BYTES;
    const width = Math.min(table[start] as number, COLUMNS);
    return makeGlyph(SPACE + index, { width, height: KIT_HEIGHT, advance: width + 1 }, (x, y) =>
      hasBit(table, start + 2 + 2 * x + (y >> 3), y & 7),
    );
  });
}

function hasBit(bytes: Uint8Array, at: number, bit: number): boolean {
  return ((bytes[at] as number) & (1 << bit)) !== 0;
}
