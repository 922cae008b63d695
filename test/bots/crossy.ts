// A bot that plays Crossy from its inspected state alone, for tests, benchmarks and pictures.

import type { Body } from '../../firmware/games/crossy/model/body.js';
import type { Lane } from '../../firmware/games/crossy/model/lane.js';
import { FORCED_SCROLL_PX, type Move } from '../../firmware/games/crossy/model/run.js';
import { pxPerTick, UP_SCALE } from '../../firmware/games/crossy/model/scale.js';
import type { StickPosition } from '../../simulator/core/controls.js';
import { findPath } from './crossy-search.js';

export interface CrossyRun {
  readonly difficulty: string;
  readonly hazard: string | null;
  readonly skill: string | null;
  readonly player: Body & { readonly speed: number };
  readonly stranger: Body | null;
  readonly bottomY: number;
  readonly lanes: readonly Lane[];
}

/** About as far as the LCD shows. */
const LOOK_AHEAD_PX = 66;
const TALKING_PX = 10;
const PRESS_ON: Move = { right: 0, up: 1 };
const POSITIONS: readonly (readonly StickPosition[])[] = [
  ['down-left', 'down', 'down-right'],
  ['left', 'center', 'right'],
  ['up-left', 'up', 'up-right'],
];

/** Where to hold the stick for the next `TICKS_PER_MOVE`: onward, or to a stranger in sight. */
export function steer(run: CrossyRun): StickPosition {
  const { player, stranger, lanes, bottomY } = run;
  const goalY = player.y + LOOK_AHEAD_PX;
  const path = findPath({
    lanes,
    body: player,
    bottomY,
    speedPx: pxPerTick(player.speed, UP_SCALE),
    scrollPx: run.difficulty === 'hard' ? FORCED_SCROLL_PX : 0,
    distancePx:
      stranger && stranger.y < goalY
        ? ({ x, y }) => Math.abs(x - stranger.x) + Math.abs(y - stranger.y) - TALKING_PX
        : ({ y }) => goalY - y,
    maxTries: 1500,
  });
  const { right, up } = path ? (path[0] ?? { right: 0, up: 0 }) : PRESS_ON;
  const sign = run.hazard === 'dizzy' || run.skill === 'dizzy' ? -1 : 1;
  return POSITIONS[up * sign + 1]?.[right * sign + 1] as StickPosition;
}
