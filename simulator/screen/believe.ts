// Tells text from art that happens to look like it. A word speaks for itself. A lone character must
// stand clear of all else, and a dot or a bar counts only beside other text.

import { countIn, type Match, type Row } from './find-glyphs.js';
import { gridPitchPx } from './grid.js';
import { isDot, isPlain, type Shape } from './shapes.js';
import { capitalRowsOf, isAmongSpecks, isOnFewColours, standsClear } from './surroundings.js';

/** The corners that glyphs side by side need between them, to be a word. */
const WORD_CORNERS = 18;
/** Those that a capital or a digit needs, to be read alone on a pattern. */
const LONE_CORNERS = 10;
/** In the font's pixels. */
const MIN_LETTER_INK = 7;
/** With more, a background is as good as noise. */
const MAX_PATTERN_COLOURS = 4;
/** Sparks, birds, rings and slopes have the same pixels as these and as most punctuation. */
const LIKE_ART = /[xov]|[^\p{L}\d?%&@$#]/u;
/** Bricks, pipes, insects and fruit have those of these extras, and of their signs. */
const EXTRAS_LIKE_ART = /[гґнптцшщџьжфГҐПЦШЩЏЖФſòóôöōŏøªº]|\P{L}/u;

const isLikeArt = ({ character, isExtra }: Shape): boolean =>
  (isExtra ? EXTRAS_LIKE_ART : LIKE_ART).test(character);

/** It is believed only next to other text. */
export const needsWord = (shape: Shape): boolean => shape.isExtra && isLikeArt(shape);

/** Those of a row's glyphs that are text. */
export function believable(colours: Uint16Array, row: Row, glyphs: readonly Match[]): Match[] {
  const spacePx = row.typeface.spaceAdvance * row.scale;
  const isClear = (match: Match): boolean => standsClear(colours, row, match);
  const isOnPlain = (match: Match): boolean => isOnFewColours(colours, row, match, 1);
  const isNoChance = (match: Match): boolean =>
    isSmall(match) ? isOnFewColours(colours, row, match, MAX_PATTERN_COLOURS) : isClear(match);

  // What speaks for itself.
  const believed = new Set(inWords(glyphs, spacePx));
  for (const match of glyphs) {
    const { character, corners, isExtra } = match.shape;
    if (believed.has(match) || isPlain(match.shape) || isLikeArt(match.shape)) continue;
    const isDistinct = corners >= (/[A-Z\d]/.test(character) ? LONE_CORNERS : WORD_CORNERS);
    if (isDistinct ? isClear(match) : !isExtra && isOnPlain(match)) believed.add(match);
  }
  if (believed.size === 0) return [];

  // What needs only other text on its line, such as a menu's arrow.
  for (const match of glyphs) {
    if (believed.has(match) || isDot(match.shape)) continue;
    if (needsWord(match.shape)) continue;
    if (match.shape.corners >= WORD_CORNERS ? isNoChance(match) : isOnPlain(match))
      believed.add(match);
  }

  // What must be just where the next character would be.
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
    if (match.colour !== neighbour.colour) {
      if (!isNext || isDot(match.shape)) return false;
      return isPlain(match.shape) && isSmall(match) ? isOnPlain(match) : isNoChance(match);
    }
    if (!isDot(match.shape)) return isNext || (isAfterSpace && isClear(match));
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

function inWords(glyphs: readonly Match[], spacePx: number): Match[] {
  const runs: Match[][] = [];
  const runByColour = new Map<number, Match[]>();
  for (const match of glyphs) {
    const run = runByColour.get(match.colour);
    if (run && gapPx(run.at(-1) as Match, match) < spacePx) run.push(match);
    else {
      const started = [match];
      runs.push(started);
      runByColour.set(match.colour, started);
    }
  }
  return runs
    .map((run) => run.filter((match) => !isDot(match.shape)))
    .filter(isWord)
    .flat();
}

function isWord(glyphs: readonly Match[]): boolean {
  const distinct = glyphs.map(({ shape }) => shape).filter((shape) => !isPlain(shape));
  // One shape again and again is a fence, or waves.
  const letters = distinct.filter(({ isLetterOrDigit }) => isLetterOrDigit);
  const hasVariety =
    !distinct.every(isLikeArt) ||
    (new Set(letters).size > 1 && !letters.every(({ isExtra }) => isExtra));
  return glyphs.length > 1 && hasVariety && cornersOf(glyphs) >= WORD_CORNERS;
}

export function cornersOf(glyphs: readonly Match[]): number {
  return glyphs.reduce((sum, { shape }) => sum + shape.corners, 0);
}
