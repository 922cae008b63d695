// The long quest's land: regions in a grid, with hedges, walls and rivers between them.

import { pick, type Random } from '../../../../kit/random.js';
import { growForest } from './forest.js';
import { mirrored, type Piece, Plan, shuffled, transposed } from './plan.js';
import { LANDMARKS, SHRINE, WILDS } from './regions.js';

const GRID = { columns: 4, rows: 4, wraps: true };
/** A border three cells thick, a clear path, a region, and a clear path. */
const PITCH = 16;
const REGION_AT = 4;
const BORDER_CELLS = 13;
const GAP_CELLS = 3;
/** Of the borders that need not be crossed, the share that can be all the same. */
const SHORT_CUT_SHARE = 0.3;
const MAZE = { columns: 5, rows: 5, wraps: false };
/** Where the borders meet. */
const COPSE: Piece = ['TTT', 'TTT', 'TTT'];

export function landFrom(random: Random): Piece {
  const count = GRID.columns * GRID.rows;
  const plan = new Plan(GRID.columns * PITCH, GRID.rows * PITCH, '.');
  const wilds = [...shuffled(random, WILDS), ...shuffled(random, WILDS)];
  const others = [mazeFrom(random), ...LANDMARKS, ...wilds].slice(0, count - 1);
  const regions = shuffled(random, [SHRINE, ...others.map((each) => turned(random, each))]);
  const { joinedRight, joinedBelow } = growForest(random, GRID, [regions.indexOf(SHRINE)]);
  regions.forEach((region, at) => {
    const [left, top] = [(at % GRID.columns) * PITCH, Math.floor(at / GRID.columns) * PITCH];
    plan.stamp(COPSE, left, top);
    plan.stamp(region, left + REGION_AT, top + REGION_AT);
    plan.stamp(borderFrom(random, joinedRight.has(at)), left + PITCH, top + COPSE.length);
    plan.stamp(
      transposed(borderFrom(random, joinedBelow.has(at))),
      left + COPSE.length,
      top + PITCH,
    );
  });
  return plan.rows;
}

/** Any of a square's eight ways round. */
function turned(random: Random, region: Piece): Piece {
  let piece = region;
  for (let turns = random.int(0, 7); turns > 0; turns--) {
    piece = turns % 2 === 0 ? mirrored(piece) : transposed(piece);
  }
  return piece;
}

/** A border that runs down. Its middle is unbroken but for a gap or a ford, and its sides are ragged. */
function borderFrom(random: Random, mustCross: boolean): Piece {
  const isCrossed = mustCross || random.fraction() < SHORT_CUT_SHARE;
  const letter = pick(random, isCrossed ? ['T', '#', '~', '~', '.'] : ['T', 'T', '#', '~']);
  const gapAt = isCrossed ? random.int(1, BORDER_CELLS - GAP_CELLS - 1) : -GAP_CELLS;
  const isRiver = letter === '~';
  let sides = 0;
  return Array.from({ length: BORDER_CELLS }, (_, at) => {
    if (at >= gapAt && at < gapAt + GAP_CELLS) return isRiver ? '.~.' : '...';
    // A river is too wide to hop but at its ford, and a wall is straight.
    if (at % 2 === 0 || sides === 0) sides = letter === '#' ? 0 : random.int(isRiver ? 1 : 0, 3);
    return (sides & 1 ? letter : '.') + letter + (sides & 2 ? letter : '.');
  });
}

/** A hedge maze with one way in, a gem at the last place that it grew to, and a heart on the way. */
function mazeFrom(random: Random): Piece {
  const plan = new Plan(2 * MAZE.columns + 1, 2 * MAZE.rows + 1, 'T');
  const entrance = random.int(0, MAZE.columns - 1);
  const { joinedRight, joinedBelow, trees } = growForest(random, MAZE, [entrance]);
  const cells = trees.flat();
  const finds = new Map([
    [cells.at(-1), '*'],
    [cells.at(-6), 's'],
    [cells.at(-12), 'h'],
  ]);
  plan.put('.', 2 * entrance + 1, 0);
  for (const cell of cells) {
    const [x, y] = [2 * (cell % MAZE.columns) + 1, 2 * Math.floor(cell / MAZE.columns) + 1];
    plan.put(finds.get(cell) ?? '.', x, y);
    if (joinedRight.has(cell)) plan.put('.', x + 1, y);
    if (joinedBelow.has(cell)) plan.put('.', x, y + 1);
  }
  return plan.rows;
}
