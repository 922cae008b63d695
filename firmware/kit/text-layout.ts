// Fits text that a player or a level's author wrote to the font and the LCD.

import { textWidth } from './text.js';

const ELLIPSIS = '...';
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  ß: 'ss',
  æ: 'ae',
  Æ: 'AE',
  œ: 'oe',
  Œ: 'OE',
  ø: 'o',
  Ø: 'O',
  ł: 'l',
  Ł: 'L',
};

/** The font is ASCII, and a letter reads better without its accent than as a box. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^ -~]/g, (character) => LOOK_ALIKES[character] ?? character);
}

/** The text, or as much of it as fits with "..." after. */
export function shorten(text: string, widthPx: number): string {
  if (fittingLength(text, widthPx) === text.length) return text;
  const kept = fittingLength(text, widthPx - textWidth(ELLIPSIS) - 1);
  return text.slice(0, kept).trimEnd() + ELLIPSIS;
}

/** Breaks at spaces, and inside a word only if it is wider than a line. */
export function wrap(text: string, widthPx: number): string[] {
  const lines: string[] = [];
  for (let rest = text.replace(/\s+/g, ' ').trim(); rest !== ''; ) {
    const most = Math.max(fittingLength(rest, widthPx), 1);
    const space = most < rest.length ? rest.lastIndexOf(' ', most) : -1;
    const end = space > 0 ? space : most;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return lines;
}

function fittingLength(text: string, widthPx: number): number {
  let length = 0;
  let usedPx = -1;
  for (const character of text) {
    usedPx += textWidth(character) + 1;
    if (usedPx > widthPx) break;
    length += character.length;
  }
  return length;
}
