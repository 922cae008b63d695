// Tells text from art that happens to look like it. A word speaks for itself. A lone character must
// stand clear of all else, and a dot or a bar counts only beside other text.

import { LCD_SIZE } from '../../hal/constants.js';
import {
  type Box,
  colourAt,
  countIn,
  findPlainShapes,
  type Match,
  type Row,
} from './find-glyphs.js';
import { findCutGlyphs, gridPitchPx } from './grid.js';
import { isPlain } from './shapes.js';

/** The corners that glyphs side by side need between them, to be a word. */
const WORD_CORNERS = 18;
/** Those that a capital or a digit needs, to be read alone on a pattern. */
const LONE_CORNERS = 10;
/** In the font's pixels. */
const [SPECK_REACH, MIN_LETTER_INK] = [4, 7];
/** With more, a background is as good as noise. */
const MAX_PATTERN_COLOURS = 4;
/** Sparks, birds, rings and slopes have the same pixels as these and as most punctuation. */
const LIKE_ART = /[xov]|[^\p{L}\d?%&@$#]/u;

/** A row's text, from left to right. */
export interface Reading {
  readonly row: Row;
  readonly glyphs: readonly Match[];
}

/** Where two rows claim the same pixels, the one that explains more has them. */
export function readRows(colours: Uint16Array, rows: readonly Row[]): Reading[] {
  const taken = new Uint16Array(LCD_SIZE * LCD_SIZE);
  const ranked = rows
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

function glyphsOf(colours: Uint16Array, row: Row): Match[] {
  const inks = new Set(row.matches.map(({ colour }) => colour));
  // A patterned background has dots and bars of its own between the letters.
  const plain = findPlainShapes(colours, row).filter(
    (match) => inks.has(match.colour) || isOnFewColours(colours, row, match, 1),
  );
  const matches = [...row.matches, ...plain];
  const whole = sideBySide(matches);
  const cut = findCutGlyphs(
    colours,
    row,
    whole.filter(({ shape }) => !isPlain(shape)),
  );
  return cut.length === 0 ? whole : sideBySide([...matches, ...cut]);
}

const isUntouched = (match: Match): boolean => !match.touchesLeft && !match.touchesRight;

const meet = (a: Match, b: Match): boolean =>
  a.right === b.left && a.colour === b.colour && !(isPlain(a.shape) && isPlain(b.shape));

function cornersOf(glyphs: readonly Match[]): number {
  return glyphs.reduce((sum, { shape }) => sum + shape.corners, 0);
}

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

function believable(colours: Uint16Array, row: Row, glyphs: readonly Match[]): Match[] {
  const spacePx = row.typeface.spaceAdvance * row.scale;
  const isClear = (match: Match): boolean => standsClear(colours, row, match);
  const isOnPlain = (match: Match): boolean => isOnFewColours(colours, row, match, 1);
  const isNoChance = (match: Match): boolean =>
    isSmall(match) ? isOnFewColours(colours, row, match, MAX_PATTERN_COLOURS) : isClear(match);

  const believed = new Set(inWords(glyphs, spacePx));
  for (const match of glyphs) {
    const { character, corners } = match.shape;
    if (believed.has(match) || isPlain(match.shape) || LIKE_ART.test(character)) continue;
    const isDistinct = corners >= (/[A-Z\d]/.test(character) ? LONE_CORNERS : WORD_CORNERS);
    if (isDistinct ? isClear(match) : isOnPlain(match)) believed.add(match);
  }
  if (believed.size === 0) return [];
  for (const match of glyphs) {
    if (believed.has(match) || isDot(match)) continue;
    if (match.shape.corners >= WORD_CORNERS ? isNoChance(match) : isOnPlain(match))
      believed.add(match);
  }

  const sure = glyphs.filter((match) => believed.has(match));
  // In a number such as 2.5, only the point shows the grid.
  const inner = glyphs.slice(
    glyphs.indexOf(sure[0] as Match),
    glyphs.indexOf(sure.at(-1) as Match) + 1,
  );
  const gridPx = gridPitchPx(row, sure) ?? gridPitchPx(row, inner);
  function follows(match: Match, neighbour: Match): boolean {
    const gap = gapPx(match, neighbour);
    const stepPx = Math.abs(match.penX - neighbour.penX);
    const isNext = gap === 0 || stepPx === gridPx;
    const isAfterSpace = gap === spacePx || stepPx / 2 === gridPx;
    if (match.colour !== neighbour.colour)
      return (
        isNext &&
        !isDot(match) &&
        (isPlain(match.shape) && isSmall(match) ? isOnPlain : isNoChance)(match)
      );
    if (!isDot(match)) return isNext || (isAfterSpace && isClear(match));
    return (
      (isNext || (isAfterSpace && isOnPlain(match))) && !isAmongSpecks(colours, row, match, glyphs)
    );
  }
  // A set's iterator reaches what is added to it on the way.
  for (const neighbour of believed) {
    for (const match of glyphs) {
      if (!believed.has(match) && follows(match, neighbour)) believed.add(match);
    }
  }
  const text = glyphs.filter((match) => believed.has(match));
  return isLettering(colours, row, text) ? [] : text;
}

/** An artist's letters are set wide, and only some are the font's. The others show between those. */
function isLettering(colours: Uint16Array, row: Row, glyphs: readonly Match[]): boolean {
  const pairs = glyphs.slice(1).map((right, at) => ({ left: glyphs[at] as Match, right }));
  const widestPx = 2 * row.typeface.maxAdvance * row.scale;
  return (
    pairs.length > 1 &&
    pairs.every(({ left, right }) => gapPx(left, right) > 0) &&
    pairs.some(({ left, right }) => {
      const between = { ...capitalRowsOf(row), left: left.right, right: right.left };
      const isNear = left.colour === right.colour && gapPx(left, right) < widestPx;
      return isNear && countIn(colours, between, left.colour) >= MIN_LETTER_INK * row.scale ** 2;
    })
  );
}

const gapPx = (a: Match, b: Match): number => Math.max(b.penX - a.nextPenX, a.penX - b.nextPenX);

/** Few enough pixels for noise to make. */
const isSmall = ({ shape }: Match): boolean => shape.inkCount < MIN_LETTER_INK;

/** Or as good as one: any star or speck of a pattern has its shape. */
const isDot = ({ shape }: Match): boolean => isPlain(shape) && ".,'`_|".includes(shape.character);

function inWords(glyphs: readonly Match[], spacePx: number): Match[] {
  const runs: Match[][] = [];
  const runByColour = new Map<number, Match[]>();
  for (const match of glyphs) {
    const run = runByColour.get(match.colour);
    if (run && gapPx(run.at(-1) as Match, match) < spacePx) run.push(match);
    else runByColour.set(match.colour, runs[runs.push([match]) - 1] as Match[]);
  }
  return runs
    .map((run) => run.filter((match) => !isDot(match)))
    .filter(isWord)
    .flat();
}

function isWord(glyphs: readonly Match[]): boolean {
  const distinct = glyphs.map(({ shape }) => shape).filter((shape) => !isPlain(shape));
  // One shape again and again is a fence, or waves.
  const hasVariety =
    distinct.some(({ character }) => !LIKE_ART.test(character)) ||
    new Set(distinct.filter(({ isLetterOrDigit }) => isLetterOrDigit)).size > 1;
  return glyphs.length > 1 && hasVariety && cornersOf(glyphs) >= WORD_CORNERS;
}

function capitalRowsOf({
  typeface: { capitals },
  scale,
  cellTop,
}: Row): Pick<Box, 'top' | 'bottom'> {
  return { top: cellTop + capitals.top * scale, bottom: cellTop + capitals.bottom * scale };
}

/** Close by, there is ink of its colour that is no glyph. */
function isAmongSpecks(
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
function standsClear(colours: Uint16Array, row: Row, match: Match): boolean {
  const inkPx = match.shape.inkCount * row.scale ** 2;
  return countIn(colours, surroundOf(row, match), match.colour) === inkPx;
}

/** It stands clear, on a background of no more colours than this. */
function isOnFewColours(colours: Uint16Array, row: Row, match: Match, most: number): boolean {
  const box = surroundOf(row, match);
  const seen = new Set([match.colour]);
  for (let y = Math.max(box.top, 0); y < Math.min(box.bottom, LCD_SIZE); y++) {
    for (let x = Math.max(box.left, 0); x < Math.min(box.right, LCD_SIZE); x++) {
      if (seen.add(colourAt(colours, x, y)).size > most + 1) return false;
    }
  }
  return standsClear(colours, row, match);
}
