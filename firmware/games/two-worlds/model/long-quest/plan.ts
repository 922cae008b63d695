// A map that is being drawn, and the ways to vary what is drawn on it.

import type { Random } from '../../../../kit/random.js';
import { wrap } from '../torus.js';

/** Rows of the kinds' letters. */
export type Piece = readonly string[];

export class Plan {
  private readonly letters: string[][];

  constructor(
    readonly width: number,
    readonly height: number,
    letter: string,
  ) {
    this.letters = Array.from({ length: height }, () => Array<string>(width).fill(letter));
  }

  get rows(): Piece {
    return this.letters.map((row) => row.join(''));
  }

  put(letter: string, x: number, y: number): void {
    this.rowAt(y)[wrap(x, this.width)] = letter;
  }

  /** A space leaves what is there. */
  stamp(piece: Piece, left: number, top: number): void {
    piece.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== ' ') this.put(row[x] as string, left + x, top + y);
      }
    });
  }

  private rowAt(y: number): string[] {
    return this.letters[wrap(y, this.height)] as string[];
  }
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.int(0, left.length - 1), 1));
}

export const mirrored = (piece: Piece): Piece => piece.map((row) => [...row].reverse().join(''));

/** Its rows become its columns. */
export const transposed = (piece: Piece): Piece =>
  Array.from(piece[0] ?? '', (_, x) => piece.map((row) => row[x]).join(''));
