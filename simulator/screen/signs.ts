// Finds a font's extra signs, such as — ° and «. Art has their shapes everywhere, so they are looked
// for only where the next character would be, and in its neighbour's colour.

import { LCD_SIZE } from '../../hal/constants.js';
import { colourAt, type Match, matchAt, type Row } from './find-glyphs.js';
import { isPlain } from './shapes.js';

export function findSigns(colours: Uint16Array, row: Row, glyphs: readonly Match[]): Match[] {
  const { typeface, scale, cellTop } = row;
  const gapsPx = [0, typeface.spaceAdvance * scale];
  const signs: Match[] = [];
  // A bar or a dot may be only a part of a sign.
  const sure = glyphs.filter(({ shape }) => !isPlain(shape));
  const starts = new Set(sure.map(({ penX }) => penX));
  const ends = new Set(sure.map(({ nextPenX }) => nextPenX));

  /** @param isEnd The sign ends at `edgeX`. Otherwise it starts there. */
  function lookAt(edgeX: number, isEnd: boolean, colour: number): void {
    for (const shape of typeface.signs) {
      const left = edgeX + (shape.left - (isEnd ? shape.advance : 0)) * scale;
      const top = cellTop + shape.top * scale;
      const firstInk = shape.probes[0] as number;
      const [x, y] = [firstInk % LCD_SIZE, Math.floor(firstInk / LCD_SIZE)];
      if (colourAt(colours, left + x * scale, top + y * scale) !== colour) continue;
      const match = matchAt(colours, shape, left, top, scale);
      if (!match || signs.some((each) => each.shape === shape && each.left === left)) continue;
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
