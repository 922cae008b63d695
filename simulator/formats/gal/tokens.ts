import { InputError, type Place, quote } from '../../../hal/input-error.js';
import { splitLines } from '../../io/lines.js';

export interface Token extends Place {
  /** Empty at the end of the file. */
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** A comment, a word, a number, or any one other character. */
const TOKEN = /\/\/.*|\p{L}[\p{L}\p{M}\p{N}_]*|-?\d+|\S/gu;

/** Hands out a file's tokens in turn. */
export class Tokens {
  private readonly all: Token[] = [];
  private at = 0;

  constructor(text: string, file: string) {
    const lines = splitLines(text.trimEnd());
    for (const [index, line] of lines.entries()) {
      for (const { 0: word, index: offset } of line.normalize().matchAll(TOKEN)) {
        if (word.startsWith('//')) continue;
        // Word processors turn a * that starts a line into a bullet.
        this.all.push({
          text: word === '•' ? '*' : word,
          file,
          line: index + 1,
          column: offset + 1,
        });
      }
    }
    this.all.push({ text: '', file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
  }

  get next(): Token {
    return this.all[this.at] as Token;
  }

  take(): Token {
    const { next } = this;
    if (next.text !== '') this.at++;
    return next;
  }

  /** Consumes the next token if it is any of these. */
  skip(...texts: string[]): boolean {
    return texts.includes(this.next.text) && this.take() !== undefined;
  }

  expect(text: string, cure: string): void {
    if (!this.skip(text)) this.refuse(quote(text), cure);
  }

  /** Throws a syntax error at the next token. */
  refuse(wanted: string, cure: string): never {
    const found = this.next.text === '' ? 'the file ends' : `found ${quote(this.next.text)}`;
    throw new InputError(`expected ${wanted}, but ${found}; ${cure}`, this.next);
  }
}
