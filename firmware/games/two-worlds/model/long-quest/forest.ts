// Joins the cells of a grid at random, so that each can be reached from a root in just one way.

import { pick, type Random } from '../../../../kit/random.js';
import { wrap } from '../torus.js';

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly wraps: boolean;
}

/** Cells are numbered row by row. */
export interface Forest {
  /** The cells that are joined to the one on their right, and to the one below. */
  readonly joinedRight: ReadonlySet<number>;
  readonly joinedBelow: ReadonlySet<number>;
  /** For each root, its cells in the order that they were reached. */
  readonly trees: readonly (readonly number[])[];
}

const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The trees take turns, and each grows from its newest cell that can, which makes winding ways. */
export function growForest(random: Random, grid: Grid, roots: readonly number[]): Forest {
  const { columns, rows, wraps } = grid;
  const [joinedRight, joinedBelow] = [new Set<number>(), new Set<number>()];
  const trees = roots.map((root) => [root]);
  const reached = new Set(roots);
  const openingsOf = (from: number): { from: number; to: number; dx: number; dy: number }[] =>
    WAYS.flatMap(([dx, dy]) => {
      const [x, y] = [(from % columns) + dx, Math.floor(from / columns) + dy];
      const to = wrap(y, rows) * columns + wrap(x, columns);
      const isInside = wraps || (x === wrap(x, columns) && y === wrap(y, rows));
      return isInside && !reached.has(to) ? [{ from, to, dx, dy }] : [];
    });
  while (reached.size < columns * rows) {
    for (const tree of trees) {
      const tip = [...tree].reverse().find((cell) => openingsOf(cell).length > 0);
      if (tip === undefined) continue;
      const { from, to, dx, dy } = pick(random, openingsOf(tip));
      (dx === 0 ? joinedBelow : joinedRight).add(dx + dy > 0 ? from : to);
      tree.push(to);
      reached.add(to);
    }
  }
  return { joinedRight, joinedBelow, trees };
}
