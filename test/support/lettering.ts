// Draws text on a bare RGB565 picture, in any font and in the ways that firmware does.

import { makeGlyph } from '../../hal/font.js';
import { KIT_FONT_COLUMNS } from '../../simulator/screen/kit-font.js';

/** The kit's glyphs in other cells: `margin` blank columns after each, or all `width` wide. */
export function fontLike({ height = 9, margin = 1, width = undefined, top = 0 } = {}) {
  return KIT_FONT_COLUMNS.map((columns, index) => {
    const cell = width ?? columns.length + margin;
    return makeGlyph(
      32 + index,
      { width: cell, height, advance: cell },
      (x, y) => y >= top && ((columns[x] ?? 0) >> (y - top)) % 2 === 1,
    );
  });
}

export const KIT = fontLike();

export const canvasOf = (colourAt = (_x, _y) => 0) =>
  new Uint16Array(128 * 128).map((_, at) => colourAt(at % 128, at >> 7));

export function fill(canvas, left, top, width, height, colour) {
  for (let y = Math.max(top, 0); y < Math.min(top + height, 128); y++) {
    for (let x = Math.max(left, 0); x < Math.min(left + width, 128); x++)
      canvas[y * 128 + x] = colour;
  }
  return canvas;
}

/** With `paper`, each cell is painted whole. `colour` may be a function of the character's place. */
export function letter(canvas, text, left, top, options = {}) {
  const { font = KIT, colour = 0xffff, scale = 1, pitch, paper } = options;
  let x = left;
  for (const [at, character] of [...text].entries()) {
    const { width, ink, advance } = font.find((glyph) => glyph.character === character);
    for (const [pixel, isInk] of ink.entries()) {
      const paint = isInk ? (colour.call ? colour(at) : colour) : paper;
      const [dx, dy] = [pixel % width, Math.floor(pixel / width)];
      if (paint !== undefined) fill(canvas, x + dx * scale, top + dy * scale, scale, scale, paint);
    }
    x += pitch ?? advance * scale;
  }
  return canvas;
}
