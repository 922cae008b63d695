import type { Place } from '../../hal/input-error.js';

/** At LF, CRLF or a lone CR, so that line numbers agree with an editor's on any system. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export interface Line {
  readonly text: string;
  readonly place: Place;
}

/** Each line that is not blank, trimmed. */
export function filledLines(text: string, file: string): Line[] {
  return splitLines(text)
    .map((line, index) => ({ text: line.trim(), place: { file, line: index + 1 } }))
    .filter((line) => line.text !== '');
}
