import fontSheet from '../../assets/kit/font.png';
import type { Lcd } from '../../hal/lcd.js';
import { type Sprite, TRANSPARENT } from '../../hal/sprite.js';

// The sheet holds ASCII from the space on, and last a box that stands for any other character.
const FIRST_CODE = 32;
const CELL_WIDTH = 6;
const CELL_HEIGHT = 9;
const LINE_HEIGHT = 10;
const SPACE_WIDTH = 3;
const LETTER_GAP = 1;
const LAST_SINGLE_UNIT_CODE = 0xffff;

const COLUMNS = Math.floor(fontSheet.width / CELL_WIDTH);
const GLYPH_COUNT = COLUMNS * Math.floor(fontSheet.height / CELL_HEIGHT);
/** Each glyph is cropped on first use, since cropping all of them would slow every start-up. */
const GLYPHS = new Array<Sprite | undefined>(GLYPH_COUNT).fill(undefined);

type Alignment = 'left' | 'center' | 'right';
const FRACTION_LEFT_OF_X: Readonly<Record<Alignment, number>> = { left: 0, center: 0.5, right: 1 };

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
  const fractionLeftOfX = FRACTION_LEFT_OF_X[options.align ?? 'left'];
  if (fractionLeftOfX === undefined) {
    throw new RangeError(`align is left, center or right, not "${options.align}"`);
  }
  const whole = String(text);
  for (let start = 0, top = y; start < whole.length; top += LINE_HEIGHT) {
    const end = endOfLine(whole, start);
    let left =
      fractionLeftOfX === 0 ? x : x - Math.ceil(lineWidth(whole, start, end) * fractionLeftOfX);
    for (let at = start; at < end; at = nextCharacter(whole, at)) {
      const glyph = glyphAt(whole, at);
      lcd.drawSilhouette(glyph, left, top, colour);
      left += glyph.width + LETTER_GAP;
    }
    start = end + 1;
  }
}

/** The width in pixels of the widest line that `drawText` would draw. */
export function textWidth(text: string | number): number {
  const whole = String(text);
  let widest = 0;
  for (let start = 0; start < whole.length; ) {
    const end = endOfLine(whole, start);
    widest = Math.max(widest, lineWidth(whole, start, end));
    start = end + 1;
  }
  return widest;
}

// Text is walked by index: splitting it into lines and characters cost more than drawing it.

function endOfLine(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end < 0 ? text.length : end;
}

function nextCharacter(text: string, at: number): number {
  return at + ((text.codePointAt(at) as number) > LAST_SINGLE_UNIT_CODE ? 2 : 1);
}

function lineWidth(text: string, start: number, end: number): number {
  let width = 0;
  for (let at = start; at < end; at = nextCharacter(text, at)) {
    width += glyphAt(text, at).width + LETTER_GAP;
  }
  return Math.max(width - LETTER_GAP, 0);
}

function glyphAt(text: string, at: number): Sprite {
  const offset = text.charCodeAt(at) - FIRST_CODE;
  const index = offset >= 0 && offset < GLYPH_COUNT ? offset : GLYPH_COUNT - 1;
  GLYPHS[index] ??= cutGlyph(index);
  return GLYPHS[index];
}

function cutGlyph(index: number): Sprite {
  const x = (index % COLUMNS) * CELL_WIDTH;
  const y = Math.floor(index / COLUMNS) * CELL_HEIGHT;
  const cell = fontSheet.crop(x, y, CELL_WIDTH, CELL_HEIGHT);
  return cell.crop(0, 0, inkWidth(cell) || SPACE_WIDTH, CELL_HEIGHT);
}

function inkWidth(cell: Sprite): number {
  for (let x = cell.width - 1; x >= 0; x--) {
    for (let y = 0; y < cell.height; y++) if (cell.at(x, y) !== TRANSPARENT) return x + 1;
  }
  return 0;
}
