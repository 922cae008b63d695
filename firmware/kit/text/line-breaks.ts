import { type Typeface, unitsOf } from './typeface.js';

const SOFT_HYPHEN = '\xad';
/** Not the no-break spaces: U+00A0, U+2007 and U+202F. */
const SPACES = /[ \t\r\u2000-\u2006\u2008-\u200b\u3000]/;
/** Not the no-break hyphen, U+2011. */
const DASHES = /[-\u2010\u2012-\u2015]/;

/** Splits text at each `\n`, and wherever a line would be wider than `width` of the font's pixels. */
export function breakLines(typeface: Typeface, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split(/\r?\n/)) {
    let start = 0;
    do {
      const end = endOfFit(typeface, paragraph, start, width);
      const line = paragraph.slice(start, end);
      const isInWord = /\S/.test(paragraph.charAt(end));
      lines.push(isInWord ? hyphenated(typeface, line, width) : line);
      for (start = end; SPACES.test(paragraph.charAt(start)); ) start++;
    } while (start < paragraph.length);
  }
  return lines;
}

/** A soft hyphen shows at the end of a line. */
function hyphenated(typeface: Typeface, line: string, width: number): string {
  if (!line.endsWith(SOFT_HYPHEN)) return line;
  const shown = `${line.slice(0, -1)}-`;
  return typeface.widthOf(shown, 0, shown.length) <= width ? shown : line;
}

/** Where the line from `start` ends. That is inside a word only if the word is wider than a line. */
function endOfFit(typeface: Typeface, text: string, start: number, width: number): number {
  const hyphen = typeface.letteringOf('-'.charCodeAt(0)).advance;
  let lastBreak = start;
  let used = -typeface.letterGap;
  for (let at = start; at < text.length; ) {
    const code = text.codePointAt(at) as number;
    const { advance } = typeface.letteringOf(code);
    if (at > start && isBreak(text, at, used + hyphen <= width)) lastBreak = at;
    used += advance;
    if (used > width && advance > 0 && at > start) return lastBreak > start ? lastBreak : at;
    at += unitsOf(code);
  }
  return text.length;
}

/** Whether a line may end just before this place. */
function isBreak(text: string, at: number, hasRoomForHyphen: boolean): boolean {
  const [last, next] = [text.charAt(at - 1), text.charAt(at)];
  if (SPACES.test(next)) return !SPACES.test(last);
  if (last === SOFT_HYPHEN) return hasRoomForHyphen;
  // A dash that starts a word, as in -5, stays with it. So does punctuation after one.
  return DASHES.test(last) && /[^\s(-]/.test(text.charAt(at - 2)) && !/[-,.!?)"”»]/.test(next);
}
