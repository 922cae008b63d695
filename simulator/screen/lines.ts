// Puts glyphs together into words, and words into lines.

import { chooseAlphabets } from './alphabets.js';
import type { Box, Match } from './find-glyphs.js';
import { gridPitchPx } from './grid.js';
import type { Reading } from './read-rows.js';
import type { Shape, Typeface } from './shapes.js';

interface Word extends Box {
  readonly text: string;
}

/** From top to bottom, with one space for any gap. */
export function joinLines(readings: readonly Reading[]): string {
  const pieces = readings.map((reading) => ({ ...boxOf(reading.glyphs), words: wordsOf(reading) }));
  const lines: typeof pieces = [];
  for (const piece of pieces.sort((a, b) => a.top - b.top)) {
    const line = lines.find(
      (each) =>
        isLevel(each, piece) && !each.words.some((a) => piece.words.some((b) => isOver(a, b))),
    );
    if (line) line.words.push(...piece.words);
    else lines.push(piece);
  }
  const textOf = (words: Word[]): string[] =>
    words.sort((a, b) => a.left - b.left).map(({ text }) => text);
  const texts = lines.map(({ words }) => textOf(words).join(' '));
  // Only the kit's font has both alphabets, and it is never read together with another.
  const cyrillicOf = readings[0]?.row.typeface.cyrillicOf;
  return (cyrillicOf?.size ? chooseAlphabets(texts, cyrillicOf) : texts).join('\n');
}

function isLevel(a: Box, b: Box): boolean {
  const sharedPx = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return 2 * sharedPx > Math.min(a.bottom - a.top, b.bottom - b.top);
}

const isOver = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right;

function boxOf(boxes: readonly Box[]): Box {
  const all = (side: keyof Box): number[] => boxes.map((box) => box[side]);
  return {
    left: Math.min(...all('left')),
    top: Math.min(...all('top')),
    right: Math.max(...all('right')),
    bottom: Math.max(...all('bottom')),
  };
}

function wordsOf(reading: Reading): Word[] {
  const { typeface, scale } = reading.row;
  const pitchPx = gridPitchPx(reading.row, reading.glyphs);
  const words: Match[][] = [];
  for (const [at, glyph] of reading.glyphs.entries()) {
    const last = reading.glyphs[at - 1];
    if (last === undefined) {
      words.push([glyph]);
      continue;
    }
    const stepPx = glyph.penX - last.penX;
    const isJoined =
      pitchPx !== undefined && stepPx % pitchPx === 0
        ? stepPx === pitchPx
        : glyph.penX - last.nextPenX < typeface.spaceAdvance * scale;
    if (isJoined) words.at(-1)?.push(glyph);
    else words.push([glyph]);
  }
  return words.map((word) => ({ ...boxOf(word), text: spell(word, typeface) }));
}

const [SMALL, CAPITAL, DIGIT, STOP] = [/\p{Ll}/u, /\p{Lu}/u, /\d/, /\./];

/** A font may draw I and l, or l and 1, alike. Then the one of its neighbours' kind is taken. */
function spell(word: readonly Match[], { twins }: Typeface): string {
  const sure = word.map(({ shape }) => (twins.has(shape) ? '' : shape.character));
  const choose = (shape: Shape, at: number): string => {
    const choices = twins.get(shape);
    if (choices === undefined) return shape.character;
    const before = sure.slice(0, at).join('').slice(-1);
    const after = sure.slice(at).join('').charAt(0);
    // "It" and "Ironman" are likelier than "lt" and "lronman"; "left" than "Ieft".
    const startsWithCapital = at === 0 && SMALL.test(after) && !/[aeiouy]/.test(sure[1] ?? '');
    const kinds = [SMALL, CAPITAL].filter((kind) => kind.test(before + after));
    const wanted = [...(startsWithCapital ? [CAPITAL] : kinds), DIGIT, CAPITAL, STOP];
    const fitting = wanted.flatMap((kind) => choices.filter((choice) => kind.test(choice)));
    return fitting[0] ?? shape.character;
  };
  return word.map(({ shape }, at) => choose(shape, at)).join('');
}
