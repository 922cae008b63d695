import { InputError, locate, quote, type Warn } from '../../../hal/input-error.js';
import { splitLines } from '../../io/lines.js';

/** What a number on a line is, and its range. */
export type Wanted = readonly [what: string, min: number, max: number];

/** Reads a file in which each line has a set meaning, and says what a wrong line should have held. */
export class LineReader {
  /** The one that was read last, from 1. */
  line = 0;
  private readonly lines: readonly string[];

  constructor(
    text: string,
    readonly file: string,
    private readonly onWarning: Warn,
  ) {
    if (text.includes('\0')) throw new InputError('this is not text; save it as UTF-8', { file });
    this.lines = splitLines(text.trimEnd());
  }

  fail(problem: string): never {
    throw new InputError(problem, { file: this.file, line: this.line });
  }

  warn(problem: string, line = this.line): void {
    this.onWarning(locate(problem, { file: this.file, line }));
  }

  /** The next line that is not blank, less the spaces around it. */
  text(expected: string): string {
    while (this.line < this.lines.length) {
      const text = this.lines[this.line++]?.trim();
      if (text) return text;
    }
    this.line = this.lines.length + (this.lines[0] === '' && this.lines.length === 1 ? 0 : 1);
    this.fail(`the file ends early; expected ${expected}`);
  }

  words(expected: string): string[] {
    return this.text(expected).split(/\s+/);
  }

  /** Any words after them are ignored. */
  numbers<const List extends readonly Wanted[]>(...wanted: List): { [At in keyof List]: number } {
    const words = this.words(wanted.map(([what]) => what).join(', '));
    return wanted.map((each, at) => this.number(words[at], each)) as { [At in keyof List]: number };
  }

  number(word: string | undefined, [what, min, max]: Wanted): number {
    const value = /^\+?\d+$/.test(word ?? '') ? Number(word) : NaN;
    if (value >= min && value <= max) return value;
    const range = min === max ? `which must be ${min}` : `a whole number from ${min} to ${max}`;
    this.fail(
      `expected ${what}, ${range}, but ${word === undefined ? 'the line ends' : `found ${quote(word)}`}`,
    );
  }
}
