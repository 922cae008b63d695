import type { Warn } from '../../hal/input-error.js';

/** Where a command's messages go. Only the command itself has one; it lends it to what it calls. */
export interface Terminal {
  /** A line on stdout. */
  print(text: string): void;
  /** A line on stderr. */
  printError(text: string): void;
  readonly warn: Warn;
  /** What a game has written, as it comes. */
  gameOutput(text: string, stream: 'stdout' | 'stderr'): void;
}

/** All but tabs and line ends, and the two Unicode separators that some readers take for those. */
const CONTROL_CODES = /(?!\t|\r?\n)[\p{Cc}\u2028\u2029]/gu;

/** Spells out what a terminal would act on. JSON stays valid and the same, since `\u001b` is JSON. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL_CODES, spellOut);
}

/** For a name in a line of results, which must not be able to start a line of its own. */
export function onOneLine(text: string): string {
  return text.replace(/[\r\n]/g, spellOut);
}

function spellOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
