// Fits text that a player or a level's author wrote to the font and the LCD.

import { kitTypeface } from './text/kit-font.js';
import { breakLines } from './text/line-breaks.js';
import { composed } from './text/typeface.js';
import { textWidth } from './text.js';

const ELLIPSIS = '...';

/**
 * The text as `drawText` would show it, with the nearest letter or a box for each that the font
 * lacks. Drawing that warns of nothing, since the game's author could do nothing about it.
 */
export function drawable(text: string): string {
  const typeface = kitTypeface();
  return composed(text).replace(/[^\n -~]/gu, (character) => {
    const { text: standIn, warning } = typeface.letteringOf(character.codePointAt(0) as number);
    return warning === undefined ? character : standIn;
  });
}

/** The text, or as much of it as fits with "..." after. */
export function shorten(text: string, widthPx: number): string {
  const whole = composed(text);
  if (fittingLength(whole, widthPx) === whole.length) return text;
  const kept = fittingLength(whole, widthPx - textWidth(ELLIPSIS) - 1);
  return whole.slice(0, kept).trimEnd() + ELLIPSIS;
}

/** Wraps text as one paragraph, whatever lines and indents it was typed with. */
export function wrap(text: string, widthPx: number): string[] {
  const paragraph = composed(text)
    .replace(/[ \t-\r]+/g, ' ')
    .trim();
  return paragraph === '' ? [] : breakLines(kitTypeface(), paragraph, widthPx);
}

function fittingLength(text: string, widthPx: number): number {
  const typeface = kitTypeface();
  let length = 0;
  let usedPx = -typeface.letterGap;
  for (const character of text) {
    usedPx += typeface.letteringOf(character.codePointAt(0) as number).advance;
    if (usedPx > widthPx) break;
    length += character.length;
  }
  return length;
}
