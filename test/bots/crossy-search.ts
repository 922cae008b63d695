// Looks for a path across Crossy's lanes that touches no mob, by the game's own rules of movement.

import {
  type Body,
  followedY,
  howLost,
  rideLog,
  tierTouching,
  walk,
} from '../../firmware/games/crossy/model/body.js';
import { type Lane, moveLane } from '../../firmware/games/crossy/model/lane.js';
import type { Move } from '../../firmware/games/crossy/model/run.js';
import { LANE_PX } from '../../firmware/games/crossy/model/scale.js';

/** A human player cannot change direction more often than this. */
export const TICKS_PER_MOVE = 3;
const MOVES: readonly Move[] = [1, 0, -1].flatMap((up) =>
  [0, -1, 1].map((right) => ({ right, up })),
);
/** Places nearer than this to one already tried, at the same time, are not tried. */
const GRID_PX = 5;
/** The cost of one tick, in pixels of distance to the goal. */
const PX_PER_TICK = 0.2;

export interface Search {
  /** As they are at the start. They are copied. */
  readonly lanes: readonly Lane[];
  readonly body: Body;
  readonly bottomY: number;
  readonly speedPx: number;
  readonly scrollPx: number;
  /** How far a body is from the goal; 0 or less is there. */
  readonly distancePx: (body: Body) => number;
  readonly maxTries: number;
}

interface Step extends Body {
  readonly bottomY: number;
  readonly ticks: number;
  readonly cost: number;
  readonly from?: { readonly step: Step; readonly move: Move };
}

/** The moves, each to be held for `TICKS_PER_MOVE`. */
export function findPath(search: Search): Move[] | undefined {
  const lanesAt = predictLanes(search.lanes);
  const tried = new Set<number>();
  /** Cheapest last. */
  const open: Step[] = [{ ...search.body, bottomY: search.bottomY, ticks: 0, cost: 0 }];
  for (let tries = 0; tries < search.maxTries; tries++) {
    const step = open.pop();
    if (step === undefined) break;
    if (search.distancePx(step) <= 0) return movesTo(step);
    for (const move of MOVES) {
      const next = applyMove(search, lanesAt, step, move);
      if (next === undefined) continue;
      const key =
        (next.ticks * 4096 + Math.floor(next.y / GRID_PX)) * 64 + Math.floor(next.x / GRID_PX);
      if (tried.has(key)) continue;
      tried.add(key);
      let at = open.length;
      while (at > 0 && (open[at - 1] as Step).cost <= next.cost) at--;
      open.splice(at, 0, next);
    }
  }
  return undefined;
}

type LanesAt = (y: number, ticks: number) => readonly Lane[];

/** Returns a function that gives the lanes near a height, as they will be at a given tick. */
function predictLanes(original: readonly Lane[]): LanesAt {
  const lanes = original.map((lane) => ({
    ...lane,
    things: lane.things.map((thing) => ({ ...thing })),
  }));
  const laneTicks = lanes.map(() => 0);
  const firstIndex = lanes[0]?.index ?? 0;
  return (y, ticks) => {
    const first = Math.max(Math.floor(y / LANE_PX) - 1 - firstIndex, 0);
    const near = lanes.slice(first, first + 4);
    for (const [offset, lane] of near.entries()) {
      moveLane(lane, ticks - (laneTicks[first + offset] as number));
      laneTicks[first + offset] = ticks;
    }
    return near;
  };
}

function applyMove(search: Search, lanesAt: LanesAt, step: Step, move: Move): Step | undefined {
  const body = { x: step.x, y: step.y };
  let { bottomY, ticks } = step;
  while (ticks < step.ticks + TICKS_PER_MOVE) {
    const lanes = lanesAt(body.y, ++ticks);
    rideLog(lanes, body);
    bottomY += search.scrollPx;
    walk(lanes, body, move, search.speedPx, bottomY);
    bottomY = followedY(bottomY, body);
    if (howLost(body, bottomY) || tierTouching(lanes, body) > 0) return undefined;
  }
  const cost = search.distancePx(body) + ticks * PX_PER_TICK;
  return { x: body.x, y: body.y, bottomY, ticks, cost, from: { step, move } };
}

function movesTo(last: Step): Move[] {
  const moves: Move[] = [];
  for (let link = last.from; link; link = link.step.from) moves.push(link.move);
  return moves.reverse();
}
