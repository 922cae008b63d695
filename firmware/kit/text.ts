import fontSheet from '../../assets/kit/font.png';
import type { Lcd } from '../../hal/lcd.js';
import { type Sprite, TRANSPARENT } from '../../hal/sprite.js';
import { splitSheet } from './sheet.js';

// The sheet holds ASCII from the space on, and last a box that stands for any other character.
const FIRST_CODE = 32;
const CELL_WIDTH = 6;
const CELL_HEIGHT = 9;
const LINE_HEIGHT = 10;
const SPACE_WIDTH = 3;
const LETTER_GAP = 1;

const GLYPHS = splitSheet(fontSheet, CELL_WIDTH, CELL_HEIGHT).map((cell) =>
  cell.crop(0, 0, inkWidth(cell) || SPACE_WIDTH, CELL_HEIGHT),
);

type Alignment = 'left' | 'center' | 'right';
const SHARE_LEFT_OF_X: Readonly<Record<Alignment, number>> = { left: 0, center: 0.5, right: 1 };

/**
 * Draws ASCII text in the kit's font. Capitals are 7 px high, and `\n` moves down 10 px.
 *
 * @param y The top of the capitals.
 * @param options `align` says which part of each line is at `x`; the default is `'left'`.
 */
export function drawText(
  lcd: Lcd,
  text: string | number,
  x: number,
  y: number,
  colour: number,
  options: { readonly align?: Alignment } = {},
): void {
  const shareLeftOfX = SHARE_LEFT_OF_X[options.align ?? 'left'];
  if (shareLeftOfX === undefined) {
    throw new RangeError(`align is left, center or right, not "${options.align}"`);
  }
  let top = y;
  for (const line of String(text).split('\n')) {
    let left = x - Math.ceil(lineWidth(line) * shareLeftOfX);
    for (const character of line) {
      const glyph = glyphOf(character);
      lcd.drawSilhouette(glyph, left, top, colour);
      left += glyph.width + LETTER_GAP;
    }
    top += LINE_HEIGHT;
  }
}

/** The width in pixels of the widest line that `drawText` would draw. */
export function textWidth(text: string | number): number {
  return Math.max(...String(text).split('\n').map(lineWidth));
}

function lineWidth(line: string): number {
  let width = 0;
  for (const character of line) width += glyphOf(character).width + LETTER_GAP;
  return Math.max(width - LETTER_GAP, 0);
}

function glyphOf(character: string): Sprite {
  return GLYPHS[character.charCodeAt(0) - FIRST_CODE] ?? (GLYPHS.at(-1) as Sprite);
}

function inkWidth(cell: Sprite): number {
  for (let x = cell.width - 1; x >= 0; x--) {
    for (let y = 0; y < cell.height; y++) if (cell.at(x, y) !== TRANSPARENT) return x + 1;
  }
  return 0;
}
