// The game's own levels, and what they were before their pits were mended.

import BUILT_IN_LEVELS from '../../../assets/mission/levels/*.lvl';
import type { Json } from '../../index.js';
import { toText } from '../../kit/number-text.js';
import type { Level } from './level.js';

export { BUILT_IN_LEVELS };

/** Tile ids, from this row down this column. */
type Strip = readonly [column: number, row: number, ...ids: number[]];

/** Where each level differs by rules 1. Recordings and saves rest on these, so they never change. */
// biome-ignore format: a level a line
const FORMER_TILES: readonly (readonly Strip[])[] = [
  [[33, 9, 0, 0], [50, 9, 4, 5], [52, 9, 0, 0]],
  [[21, 9, 0, 0, 0], [31, 7, 0, 0, 0, 0, 0], [38, 8, 0, 0, 0, 0]],
  [[33, 15, 7], [33, 18, 0, 0], [34, 18, 0, 0]],
];

/** A cache, which also gives a level the same former self each time. */
const FORMER_BY_LEVEL = new WeakMap<Level, Level | undefined>();

/** Leaves out the art, so that repainting a level keeps its best time. */
export function gameplayDataOf({ player, enemies, rows, firstSolidId }: Level): Json {
  return [[player, ...enemies].map(({ x, y }) => [x, y]), rows, firstSolidId];
}

/** A mended level as it was. It is known by its content, since `--level` may name its file or a copy. */
export function formerOf(level: Level): Level | undefined {
  if (!FORMER_BY_LEVEL.has(level)) {
    const strips = FORMER_TILES[BUILT_IN_LEVELS.findIndex((each) => playsAlike(each, level))];
    FORMER_BY_LEVEL.set(level, strips && withTiles(level, strips));
  }
  return FORMER_BY_LEVEL.get(level);
}

function playsAlike(a: Level, b: Level): boolean {
  const textOf = (level: Level): string => JSON.stringify(gameplayDataOf(level));
  return a.rows[0] === b.rows[0] && textOf(a) === textOf(b);
}

function withTiles(level: Level, strips: readonly Strip[]): Level {
  const cells = level.rows.map((row) => [...row]);
  for (const [column, row, ...ids] of strips) {
    for (const [down, id] of ids.entries()) (cells[row + down] as string[])[column] = toText([id]);
  }
  return { ...level, rows: cells.map((row) => row.join('')) };
}
