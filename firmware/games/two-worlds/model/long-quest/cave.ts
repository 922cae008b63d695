// The long quest's cave: landings in a grid, joined by passages and shafts into two separate systems.

import type { Random } from '../../../../kit/random.js';
import { growForest } from './forest.js';
import { DOOR, LANDING, PASSAGES, SHAFT } from './passages.js';
import { mirrored, type Piece, Plan, shuffled } from './plan.js';

const GRID = { columns: 4, rows: 3, wraps: true };
const LANDING_CELLS = 6;
/** A landing, and the passage to its right. */
const [PITCH_X, PITCH_Y] = [20, 12];
const FLOOR_Y = 8;
const GEMS = 5;

/**
 * Each system has two ladders. So whichever the isle's ladder leads to, another leads from there to
 * the rest of the land.
 */
export function caveFrom(random: Random): Piece {
  const landings = Array.from({ length: GRID.columns * GRID.rows }, (_, at) => at);
  const plan = new Plan(GRID.columns * PITCH_X, GRID.rows * PITCH_Y, '#');
  const roots = shuffled(random, landings).slice(0, 2);
  const { joinedRight, joinedBelow, trees } = growForest(random, GRID, roots);
  const withLadder = trees.flatMap((tree) => [tree[0], tree.at(-1)]);
  // Two gems to each system, and one anywhere.
  const sure = trees.flatMap((tree) => shuffled(random, tree).slice(0, 2));
  const withGem = [...new Set([...sure, ...shuffled(random, landings)])].slice(0, GEMS);
  const passages = [...shuffled(random, PASSAGES), ...shuffled(random, PASSAGES)];
  const cornerOf = (at: number): [number, number] => [
    (at % GRID.columns) * PITCH_X,
    Math.floor(at / GRID.columns) * PITCH_Y,
  ];

  for (const at of landings) {
    const [left, top] = cornerOf(at);
    const hasGem = withGem.includes(at);
    const passage = (passages[at] as Piece).map((row) =>
      row.replace('?', hasGem ? '*' : 'h').replace('$', hasGem ? '*' : '~'),
    );
    plan.stamp(LANDING, left, top);
    plan.stamp(random.int(0, 1) ? passage : mirrored(passage), left + LANDING_CELLS, top);
  }
  for (const at of landings) {
    const [left, top] = cornerOf(at);
    const doorY = top + FLOOR_Y - DOOR.length;
    // A passage that joins nothing is a dead end.
    plan.stamp(DOOR, left + LANDING_CELLS - 1, doorY);
    if (joinedRight.has(at)) plan.stamp(DOOR, left + PITCH_X, doorY);
    if (joinedBelow.has(at)) plan.stamp(SHAFT, left, top + FLOOR_Y);
    if (withLadder.includes(at)) plan.put('H', left + 1, top + FLOOR_Y - 1);
  }
  return plan.rows;
}
