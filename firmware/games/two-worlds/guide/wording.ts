// Puts the start of a route into words.

import type { Vector } from '../../../kit/vector.js';
import type { How, Move } from './moves.js';

/** The line under the world: the way to a goal, or with no goal, something to do here. */
export interface Hint {
  readonly goal?: string;
  readonly text: string;
}

export const HOP: Hint = { text: 'S2: hop over the water' };

/** The moves that take only the stick. */
const STEPS: readonly How[] = ['walk', 'swim', 'fall'];

const nameOf = ({ x, y }: Vector): string =>
  x < 0 ? 'left' : x > 0 ? 'right' : y < 0 ? 'up' : 'down';

/** As "4 left, 2 up", "4 left, hop" or "S2: leap". Three dots say that the way goes on. */
export function hintFor(goal: string, route: readonly Move[], facing: Vector): Hint {
  const [first] = route;
  if (first === undefined) return { goal, text: 'here' };
  if (!STEPS.includes(first.how)) return promptFor(first, facing);
  const cells = straightCells(route, 0);
  const leg = `${cells} ${nameOf(first.way)}`;
  const then = route[cells];
  if (first.how === 'swim') return { goal, text: `swim ${leg}${then ? '...' : ''}` };
  if (then === undefined) return { goal, text: leg };
  if (!STEPS.includes(then.how))
    return { goal, text: `${leg}, ${then.how === 'vault' ? 'leap' : then.how}` };
  const more = straightCells(route, cells);
  return { goal, text: `${leg}, ${more} ${nameOf(then.way)}${route[cells + more] ? '...' : ''}` };
}

function straightCells(route: readonly Move[], from: number): number {
  const { way } = route[from] as Move;
  const end = route.findIndex(
    (move, at) => at > from && (move.way !== way || !STEPS.includes(move.how)),
  );
  return (end < 0 ? route.length : end) - from;
}

function promptFor({ how, way }: Move, facing: Vector): Hint {
  const side = nameOf(way);
  if (how === 'climb') return { text: 'Press: climb' };
  if (how === 'drop') return { text: 'Bend down to drop' };
  if (how === 'vault') return { text: `S2: leap ${side} over spikes` };
  if (how === 'leap') return { text: way.x === 0 ? 'S2: leap' : `S2: leap, and bend ${side}` };
  return way.x === facing.x && way.y === facing.y ? HOP : { text: `Bend ${side}, then S2 to hop` };
}
