// What the pixels around a glyph are like.

import { LCD_SIZE } from '../../hal/constants.js';
import { type Box, colourAt, countIn, type Match, type Row } from './find-glyphs.js';

/** In the font's pixels. */
const SPECK_REACH = 4;

export function capitalRowsOf({
  typeface: { capitals },
  scale,
  cellTop,
}: Row): Pick<Box, 'top' | 'bottom'> {
  return { top: cellTop + capitals.top * scale, bottom: cellTop + capitals.bottom * scale };
}

/** Close by, there is ink of its colour that is no glyph. */
export function isAmongSpecks(
  colours: Uint16Array,
  row: Row,
  dot: Match,
  glyphs: readonly Match[],
): boolean {
  const [at, reachPx, rows] = [glyphs.indexOf(dot), SPECK_REACH * row.scale, capitalRowsOf(row)];
  const around = {
    left: Math.max(dot.left - reachPx, glyphs[at - 1]?.right ?? 0),
    right: Math.min(dot.right + reachPx, glyphs[at + 1]?.left ?? LCD_SIZE),
    top: Math.min(dot.top, rows.top),
    bottom: Math.max(dot.bottom, rows.bottom),
  };
  return countIn(colours, around, dot.colour) > dot.shape.inkCount * row.scale ** 2;
}

function surroundOf({ scale }: Row, { left, top, right, bottom }: Match): Box {
  return { left: left - scale, top: top - scale, right: right + scale, bottom: bottom + scale };
}

/** No other pixel of its colour is next to it. */
export function standsClear(colours: Uint16Array, row: Row, match: Match): boolean {
  const inkPx = match.shape.inkCount * row.scale ** 2;
  return countIn(colours, surroundOf(row, match), match.colour) === inkPx;
}

/** It stands clear, on a background of no more colours than this. */
export function isOnFewColours(
  colours: Uint16Array,
  row: Row,
  match: Match,
  most: number,
): boolean {
  const box = surroundOf(row, match);
  const seen = new Set([match.colour]);
  for (let y = Math.max(box.top, 0); y < Math.min(box.bottom, LCD_SIZE); y++) {
    for (let x = Math.max(box.left, 0); x < Math.min(box.right, LCD_SIZE); x++) {
      if (seen.add(colourAt(colours, x, y)).size > most + 1) return false;
    }
  }
  return standsClear(colours, row, match);
}
