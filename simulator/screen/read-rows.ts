// Chooses among all that matched: within a row, and then between rows that claim the same pixels.

import { LCD_SIZE } from '../../hal/constants.js';
import { believable, cornersOf, needsWord } from './believe.js';
import { countIn, findPlainShapes, type Match, type Row } from './find-glyphs.js';
import { findCutGlyphs } from './grid.js';
import { isPlain } from './shapes.js';
import { findSigns } from './signs.js';
import { isOnFewColours } from './surroundings.js';

/** A row's text, from left to right. */
export interface Reading {
  readonly row: Row;
  readonly glyphs: readonly Match[];
}

/** Where two rows claim the same pixels, the one that explains more has them. */
export function readRows(colours: Uint16Array, rows: readonly Row[]): Reading[] {
  const taken = new Uint16Array(LCD_SIZE * LCD_SIZE);
  const ranked = rows
    .filter(({ matches }) => !matches.every(({ shape }) => needsWord(shape)))
    .map((row) => withoutFalseAccents(row, rows))
    .filter(({ matches }) => matches.some((a) => isUntouched(a) || matches.some((b) => meet(a, b))))
    .map((row) => {
      const glyphs = glyphsOf(colours, row);
      const text = believable(colours, row, glyphs);
      return { row, glyphs, text, weight: cornersOf(text) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);

  const readings: Reading[] = [];
  for (const { row, glyphs: all, text } of ranked) {
    const free = all.filter((box) => countIn(taken, box, 1) === 0);
    const glyphs = free.length === all.length ? text : believable(colours, row, free);
    for (const { left, top, right, bottom } of glyphs) {
      for (let y = top; y < bottom; y++) taken.fill(1, y * LCD_SIZE + left, y * LCD_SIZE + right);
    }
    if (glyphs.length > 0) readings.push({ row, glyphs });
  }
  return readings;
}

/** Where lines are set closer than the font sets them, the tail of a j above may make an i an í. */
function withoutFalseAccents(row: Row, rows: readonly Row[]): Row {
  if (row.matches.every(({ top }) => top >= row.cellTop)) return row;
  const isTail = ({ shape, bottom }: Match): boolean =>
    bottom === row.cellTop && shape.top + shape.height > row.typeface.capitals.bottom;
  const tails = rows
    .filter(({ scale, cellTop }) => scale === row.scale && cellTop < row.cellTop)
    .flatMap(({ matches }) => matches.filter(isTail));
  const isUnder = (match: Match, tail: Match): boolean =>
    match.colour === tail.colour &&
    match.top < tail.bottom &&
    match.left < tail.right &&
    tail.left < match.right;
  const matches = row.matches.filter((match) => !tails.some((tail) => isUnder(match, tail)));
  return { ...row, matches };
}

function glyphsOf(colours: Uint16Array, row: Row): Match[] {
  const inks = [...new Set(row.matches.map(({ colour }) => colour))];
  // A patterned background has dots and bars of its own between the letters.
  const plain = findPlainShapes(colours, row, inks).filter(
    (match) => inks.includes(match.colour) || isOnFewColours(colours, row, match, 1),
  );
  const matches = [...row.matches, ...plain];
  const whole = sideBySide(matches);
  const cut = findCutGlyphs(
    colours,
    row,
    whole.filter(({ shape }) => !isPlain(shape)),
  );
  const more = [...cut, ...findSigns(colours, row, whole)];
  return more.length === 0 ? whole : sideBySide([...matches, ...more]);
}

const isUntouched = (match: Match): boolean => !match.touchesLeft && !match.touchesRight;

const meet = (a: Match, b: Match): boolean =>
  a.right === b.left && a.colour === b.colour && !(isPlain(a.shape) && isPlain(b.shape));

/** Keeps the largest of those that overlap, as the i and not its dot; and none that is part of something else. */
function sideBySide(matches: Match[]): Match[] {
  const isWhole = (match: Match, _: number, all: readonly Match[]): boolean =>
    (!match.touchesLeft || all.some((other) => meet(other, match))) &&
    (!match.touchesRight || all.some((other) => meet(match, other)));

  const kept: Match[] = [];
  for (const match of matches.filter(isWhole).sort((a, b) => b.shape.inkCount - a.shape.inkCount)) {
    if (kept.every(({ left, right }) => match.right <= left || match.left >= right))
      kept.push(match);
  }
  return kept.filter(isWhole).sort((a, b) => a.left - b.left);
}
