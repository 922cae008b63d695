// A condition's or an action's arguments, which GAL tells apart by type and not by order.

import type { Vector } from '../vector.js';
import { type Call, COMPASS, DIRECTIONS } from './tree.js';

export const HERE: Vector = { x: 0, y: 0 };

/** Clockwise from north. */
export const WAYS: readonly Vector[] = COMPASS.map((name) => ({
  x: name.includes('E') ? 1 : name.includes('W') ? -1 : 0,
  y: name.includes('S') ? 1 : name.includes('N') ? -1 : 0,
}));

export const WAY_BY_NAME: ReadonlyMap<string, Vector> = new Map(
  COMPASS.map((name, at) => [name, WAYS[at] as Vector]),
);

/** In eighths of a turn. */
const TURNS: Readonly<Record<string, number>> = { F: 0, R: 2, B: 4, L: 6 };

export interface SortedCall {
  readonly name: string;
  /** A direction's name, or the variable `d`. */
  readonly direction: string | undefined;
  /** A category, or the variable `c` or `e`; for `Key`, the key. */
  readonly category: string | undefined;
  readonly numbers: readonly number[];
}

export function sortArguments({ name, args }: Call): SortedCall {
  const words = args.filter((arg) => typeof arg === 'string');
  const isDirection = (word: string): boolean =>
    name !== 'Key' && (word === 'd' || DIRECTIONS.includes(word));
  return {
    name,
    direction: words.find(isDirection),
    category: words.find((word) => !isDirection(word)),
    numbers: args.filter((arg) => typeof arg === 'number'),
  };
}

/** The way that is so many eighths of a turn clockwise from a facing. */
export function turned(facing: Vector, eighths: number): Vector {
  const at = WAYS.findIndex(({ x, y }) => x === facing.x && y === facing.y);
  return WAYS[(Math.max(at, 0) + eighths) % WAYS.length] as Vector;
}

export function wayOf(direction: string, facing: Vector): Vector {
  if (direction === 'H') return HERE;
  return WAY_BY_NAME.get(direction) ?? turned(facing, TURNS[direction] ?? 0);
}
