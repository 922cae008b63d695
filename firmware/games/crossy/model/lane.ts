import { LCD_SIZE } from '../../../../hal/constants.js';

/** The side of a block, a mob or an item. */
export const THING_PX = 16;
/** Each of those is centred in its lane, this far from either edge. */
export const THING_INSET_PX = 4;
export const LOG_PX = 48;
/** Things wrap around at this x, far enough left of the LCD that even a log is hidden. */
const SEAM_X = -64;

export type LaneKind = 'safe' | 'road' | 'water' | 'rail';
/** How much health a mob takes. */
export type Tier = 1 | 2 | 3;

/** A block, a mob or a log. Its lane says which, and so what it looks like. */
export interface Thing {
  /** Its left edge. */
  x: number;
  readonly direction: -1 | 1;
  /** In pixels a tick. */
  readonly speed: number;
}

export interface Lane {
  /** From 0 at the start, upward. */
  readonly index: number;
  readonly kind: LaneKind;
  /** What chance had made of a safe lane that is there to break up a long stretch with none. */
  readonly replaces?: LaneKind;
  readonly tier: Tier;
  /** Things go round a loop of this length, so none is ever made or dropped. */
  readonly loopPx: number;
  /** How long before its train a rail lane warns. */
  readonly warningTicks: number;
  /** The front of a train is first. */
  readonly things: readonly Thing[];
}

export function moveLane({ things, loopPx }: Lane, ticks: number): void {
  for (const thing of things) {
    const x = thing.x + thing.direction * thing.speed * ticks;
    thing.x = x - loopPx * Math.floor((x - SEAM_X) / loopPx);
  }
}

export function isTrainDue({ kind, things, loopPx, warningTicks }: Lane): boolean {
  const [front] = things;
  if (kind !== 'rail' || front === undefined) return false;
  const awayPx = front.direction > 0 ? -THING_PX - front.x : front.x - LCD_SIZE;
  return (awayPx + loopPx) % loopPx <= warningTicks * front.speed;
}
