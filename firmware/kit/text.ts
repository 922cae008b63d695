import { PALETTE_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import { describeValue } from '../../hal/wrong-value.js';
import type { Font } from './text/font.js';
import { type Glyph, OWN_COLOURS } from './text/glyph.js';
import { kitTypeface } from './text/kit-font.js';
import { breakLines } from './text/line-breaks.js';
import { composed, type Typeface, unitsOf } from './text/typeface.js';
import { warnOnce } from './warn.js';

/** How text is drawn. The functions that measure it take the same. */
export interface TextOptions {
  /** Which part of each line is at `x`. The default is `'left'`. */
  readonly align?: 'left' | 'center' | 'right' | undefined;
  /** A whole number: how many of the LCD's pixels each of the font's is wide and high. */
  readonly scale?: number | undefined;
  /** The colour of a border, one of the font's pixels thick. It is not counted in the text's size. */
  readonly outline?: number | undefined;
  /** Wraps lines to this many of the LCD's pixels. */
  readonly width?: number | undefined;
  /** A font of your own, in place of the kit's. */
  readonly font?: Font | undefined;
}

/**
 * Draws text. In the kit's font, capitals are 7 px high, and `\n` moves down 10 px.
 *
 * @param y The top of the capitals. Accents reach 1 px above it.
 */
export function drawText(
  lcd: Lcd,
  text: string | number,
  x: number,
  y: number,
  colour: number,
  options: TextOptions = {},
): void {
  const typeface = checkedTypeface(options);
  const whole = laidOut(typeface, text, options);
  const { outline } = options;
  // All outlines go first, so that none covers another letter.
  if (outline !== undefined) drawLines(lcd, typeface, whole, x, y, outline, options, true);
  drawLines(lcd, typeface, whole, x, y, colour, options, false);
}

/** The width in pixels of the widest line that `drawText` would draw. */
export function textWidth(text: string | number, options?: TextOptions): number;
/** Apart, so that `labels.map(textWidth)` passes a type check. */
export function textWidth(text: string | number): number;
export function textWidth(text: string | number, options: TextOptions = {}): number {
  const typeface = checkedTypeface(options);
  const whole = laidOut(typeface, text, options);
  let widest = 0;
  for (let start = 0; start < whole.length; ) {
    const end = endOfLine(whole, start);
    widest = Math.max(widest, typeface.widthOf(whole, start, end));
    start = end + 1;
  }
  return widest * (options.scale ?? 1);
}

/** How far below `y` the line after the text would be: 10 px for each line, in the kit's font. */
export function textHeight(text: string | number, options: TextOptions = {}): number {
  const { lineHeight } = checkedTypeface(options);
  return textLines(text, options).length * lineHeight * (options.scale ?? 1);
}

/** The lines that `drawText` would draw, for showing a few at a time. */
export function textLines(text: string | number, options: TextOptions = {}): string[] {
  return laidOut(checkedTypeface(options), text, options).split(/\r?\n/);
}

/** Throws if any of the options is wrong. */
function checkedTypeface({ align, scale, outline, width, font }: TextOptions): Typeface {
  if (align != null && align !== 'left' && align !== 'center' && align !== 'right') {
    throw new RangeError(`align is left, center or right, not "${align}"`);
  }
  if (scale !== undefined && !(Number.isInteger(scale) && scale >= 1)) {
    throw wrongOption('scale is a whole number, 1 or more', scale);
  }
  if (outline !== undefined && outline !== (outline & (PALETTE_SIZE - 1))) {
    throw wrongOption("outline is a colour's slot, 0 to 15", outline);
  }
  if (width !== undefined && !(typeof width === 'number' && width > 0)) {
    throw wrongOption('width is a number of pixels, more than 0', width);
  }
  if (font === undefined) return kitTypeface();
  if (font?.typeface) return font.typeface;
  throw wrongOption('font is a new Font(picture, { cellWidth, cellHeight })', font);
}

function wrongOption(rule: string, value: unknown): RangeError {
  return new RangeError(`${rule}, not ${describeValue(value)}`);
}

/** With a `\n` wherever it wraps. */
function laidOut(typeface: Typeface, text: string | number, options: TextOptions): string {
  const { width, scale = 1 } = options;
  const whole = composed(String(text));
  return width === undefined ? whole : breakLines(typeface, whole, width / scale).join('\n');
}

// Text is walked by index: splitting it into lines and characters cost more than drawing it.

function drawLines(
  lcd: Lcd,
  typeface: Typeface,
  text: string,
  x: number,
  y: number,
  colour: number,
  { align, scale = 1 }: TextOptions,
  isOutline: boolean,
): void {
  const fractionLeftOfX = align === 'center' ? 0.5 : align === 'right' ? 1 : 0;
  const ink = typeface.hasOwnColours ? OWN_COLOURS : colour & (PALETTE_SIZE - 1);
  for (let start = 0, top = y; start < text.length; top += typeface.lineHeight * scale) {
    const end = endOfLine(text, start);
    let left =
      fractionLeftOfX === 0
        ? x
        : x - Math.ceil(typeface.widthOf(text, start, end) * scale * fractionLeftOfX);
    for (let at = start; at < end; ) {
      const code = text.codePointAt(at) as number;
      const { glyphs, warning } = typeface.letteringOf(code);
      if (warning !== undefined) warnOnce(warning);
      for (let part = 0; part < glyphs.length; part++) {
        const glyph = glyphs[part] as Glyph;
        if (isOutline) glyph.drawOutline(lcd, left, top, colour, scale);
        else glyph.draw(lcd, left, top, ink, scale);
        left += glyph.advance * scale;
      }
      at += unitsOf(code);
    }
    start = end + 1;
  }
}

function endOfLine(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end < 0 ? text.length : end;
}
