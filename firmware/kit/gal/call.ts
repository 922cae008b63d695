// Resolves the arguments of a condition or an action. GAL identifies them by type, not position.

import type { Vector } from '../vector.js';
import { type Call, COMPASS, DIRECTIONS } from './tree.js';

export const HERE: Vector = { x: 0, y: 0 };

/** The eight compass directions as cell offsets, clockwise from north. */
export const COMPASS_VECTORS: readonly Vector[] = /* @__PURE__ */ COMPASS.map((name) => ({
  x: name.includes('E') ? 1 : name.includes('W') ? -1 : 0,
  y: name.includes('S') ? 1 : name.includes('N') ? -1 : 0,
}));

export const VECTOR_BY_COMPASS_NAME: ReadonlyMap<string, Vector> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ COMPASS.map((name, at) => [name, COMPASS_VECTORS[at] as Vector]),
);

/** Each relative direction, in eighths of a turn clockwise from the entity's facing. */
const TURNS: Readonly<Record<string, number>> = { F: 0, R: 2, B: 4, L: 6 };

export interface TypedCall {
  readonly name: string;
  /** A direction's name, or the variable `d`. */
  readonly direction: string | undefined;
  /** A category, or the variable `c` or `e`; for `Key`, the key. */
  readonly category: string | undefined;
  readonly numbers: readonly number[];
}

export function classifyArguments({ name, args }: Call): TypedCall {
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

/** The direction that is `eighths` eighths of a turn clockwise from `facing`. */
export function rotated(facing: Vector, eighths: number): Vector {
  const at = COMPASS_VECTORS.findIndex(({ x, y }) => x === facing.x && y === facing.y);
  return COMPASS_VECTORS[(Math.max(at, 0) + eighths) % COMPASS_VECTORS.length] as Vector;
}

/** The cell offset that a direction's name means, for an entity with this facing. */
export function directionVector(direction: string, facing: Vector): Vector {
  if (direction === 'H') return HERE;
  return VECTOR_BY_COMPASS_NAME.get(direction) ?? rotated(facing, TURNS[direction] ?? 0);
}
