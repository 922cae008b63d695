// Finds the kit's extra signs, such as — ° and «. Art has their shapes everywhere, so they are looked
// for only where the next character would be, and in its neighbour's colour.

import { LCD_SIZE } from '../../hal/constants.js';
import { colourAt, countIn, type Match, matchAt, type Row } from './find-glyphs.js';
import { KIT_FONT_HEIGHT } from './kit-font.js';
import { isDot, isPlain } from './shapes.js';
import { capitalRowsOf } from './surroundings.js';

export function findSigns(colours: Uint16Array, row: Row, glyphs: readonly Match[]): Match[] {
  const { typeface, scale, cellTop } = row;
  if (typeface.signs.length === 0) return [];
  const cellBottom = cellTop + KIT_FONT_HEIGHT * scale;
  const gapsPx = [0, typeface.spaceAdvance * scale];
  const signs: Match[] = [];
  // A bar or a dot may be only a part of a sign.
  const sure = glyphs.filter(({ shape }) => !isPlain(shape));
  const starts = new Set(sure.map(({ penX }) => penX));
  const ends = new Set(sure.map(({ nextPenX }) => nextPenX));

  /** @param isEnd The sign ends at `edgeX`. Otherwise it starts there. */
  function lookAt(edgeX: number, isEnd: boolean, colour: number): void {
    // Each has ink in its first and last columns, and a gap of one after it.
    const inkX = isEnd ? edgeX - 2 * scale : edgeX;
    const column = { left: inkX, right: inkX + 1, top: cellTop - scale, bottom: cellBottom };
    if (countIn(colours, column, colour) === 0) return;
    for (const shape of typeface.signs) {
      const left = edgeX + (shape.left - (isEnd ? shape.advance : 0)) * scale;
      const top = cellTop + shape.top * scale;
      const firstInk = shape.probes[0] as number;
      const [x, y] = [firstInk % LCD_SIZE, Math.floor(firstInk / LCD_SIZE)];
      if (colourAt(colours, left + x * scale, top + y * scale) !== colour) continue;
      const match = matchAt(colours, shape, left, top, scale);
      if (!match || !isAlone(colours, row, match)) continue;
      if (signs.some((each) => each.shape === shape && each.left === left)) continue;
      signs.push(match);
      lookBeside(match);
    }
  }

  function lookBeside({ penX, nextPenX, colour }: Match): void {
    for (const gapPx of gapsPx) {
      if (starts.has(nextPenX + gapPx)) break;
      lookAt(nextPenX + gapPx, false, colour);
    }
    for (const gapPx of gapsPx) {
      if (ends.has(penX - gapPx)) break;
      lookAt(penX - gapPx, true, colour);
    }
  }

  const inks = new Set(sure.map(({ colour }) => colour));
  for (const glyph of glyphs) if (inks.has(glyph.colour)) lookBeside(glyph);
  return signs;
}

/** It is no piece of a stripe, nor of a letter, as ı is of an i, or of an n that runs off the LCD. */
function isAlone(colours: Uint16Array, row: Row, sign: Match): boolean {
  const { left, right, shape, colour } = sign;
  if (sign.touchesLeft || sign.touchesRight) return false;
  if (isDot(shape) && right + row.scale >= LCD_SIZE) return false;
  const capitals = capitalRowsOf(row);
  const [top, bottom] = [Math.min(sign.top, capitals.top), Math.max(sign.bottom, capitals.bottom)];
  return countIn(colours, { left, right, top, bottom }, colour) === shape.inkCount * row.scale ** 2;
}
