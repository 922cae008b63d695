// Movement and collisions. Blocks, mobs and items collide with a character's whole box; water and
// logs only with its feet.

import { LCD_SIZE } from '../../../../hal/constants.js';
import { type Lane, LOG_PX, THING_INSET_PX, THING_PX, type Thing } from './lane.js';
import { LANE_PX } from './scale.js';

export const BODY_WIDTH = 16;
export const BODY_HEIGHT = 20;
const HALF_WIDTH = BODY_WIDTH / 2;
const FEET_HALF_WIDTH = 3;
const FEET_RISE = 2;
/** Walking into a block by no more than this slides round its corner. */
const CORNER_PX = 6;
/** A body that the view leaves this far behind is lost. */
const LOST_BELOW_PX = BODY_HEIGHT;
/** The view keeps a body no higher than this, which shows three lanes ahead. */
const HIGHEST_IN_VIEW_PX = 44;

/** The middle of a character's bottom edge. `y` counts up the field. */
export interface Body {
  x: number;
  y: number;
}

/** Each is -1, 0 or 1. */
export interface Heading {
  readonly right: number;
  readonly up: number;
}

/** Moves along each axis until it is blocked, or reaches the LCD's side or bottom edge. */
export function walk(
  lanes: readonly Lane[],
  body: Body,
  { right, up }: Heading,
  distancePx: number,
  bottomY: number,
): void {
  for (let leftPx = distancePx; leftPx > 0; leftPx--) {
    const stepPx = Math.min(leftPx, 1);
    const y = body.y + up * stepPx;
    let sideways = right;
    if ((up > 0 || y >= bottomY) && canStand(lanes, body.x, y)) body.y = y;
    else if (up !== 0 && right === 0) sideways = slideDirection(lanes, body.x, y);
    const x = body.x + sideways * stepPx;
    const isOutward = sideways < 0 ? x < HALF_WIDTH : x > LCD_SIZE - HALF_WIDTH;
    if (sideways !== 0 && !isOutward && canStand(lanes, x, body.y)) body.x = x;
  }
}

/**
 * Carries a body along with its log, by whole pixels as the log is drawn. Call it just after the
 * traffic has moved.
 */
export function rideLog(lanes: readonly Lane[], body: Body): void {
  const lane = laneAt(lanes, body.y + FEET_RISE);
  const log = lane?.kind === 'water' ? lane.things[0] : undefined;
  if (log) body.x += Math.floor(log.x) - Math.floor(log.x - log.direction * log.speed);
}

/** The highest tier of the mobs that touch it, or 0. */
export function tierTouching(lanes: readonly Lane[], { x, y }: Body): number {
  let tier = 0;
  for (const lane of lanes) {
    const hasMobs = lane.kind === 'road' || lane.kind === 'rail';
    if (hasMobs && thingTouching(lane, x, y)) tier = Math.max(tier, lane.tier);
  }
  return tier;
}

/** Whether it overlaps something of a mob's size, with this left edge, in this lane. */
export function touches({ x, y }: Body, thingX: number, laneIndex: number): boolean {
  return overlapsInY(laneIndex, y) && overlapsInX(thingX, x);
}

/** The view's bottom edge after following the body. The view never scrolls back down. */
export function followedY(bottomY: number, body: Body): number {
  return Math.max(bottomY, body.y - HIGHEST_IN_VIEW_PX);
}

export function howLost({ x, y }: Body, bottomY: number): 'swept' | 'behind' | undefined {
  if (x < 0 || x > LCD_SIZE) return 'swept';
  return y <= bottomY - LOST_BELOW_PX ? 'behind' : undefined;
}

function canStand(lanes: readonly Lane[], x: number, y: number): boolean {
  const lane = laneAt(lanes, y + FEET_RISE);
  if (lane === undefined || blockTouching(lanes, x, y)) return false;
  if (lane.kind !== 'water') return true;
  return lane.things.some(
    (log) => Math.abs(x - Math.floor(log.x) - LOG_PX / 2) < LOG_PX / 2 + FEET_HALF_WIDTH,
  );
}

function slideDirection(lanes: readonly Lane[], x: number, y: number): number {
  const block = blockTouching(lanes, x, y);
  const offsetPx = block ? x - block.x - THING_PX / 2 : 0;
  return Math.abs(offsetPx) >= HALF_WIDTH + THING_PX / 2 - CORNER_PX ? Math.sign(offsetPx) : 0;
}

function blockTouching(lanes: readonly Lane[], x: number, y: number): Thing | undefined {
  for (const lane of lanes) {
    const block = lane.kind === 'safe' ? thingTouching(lane, x, y) : undefined;
    if (block) return block;
  }
  return undefined;
}

function thingTouching(lane: Lane, x: number, y: number): Thing | undefined {
  if (!overlapsInY(lane.index, y)) return undefined;
  return lane.things.find((thing) => overlapsInX(thing.x, x));
}

function overlapsInY(laneIndex: number, y: number): boolean {
  const thingY = laneIndex * LANE_PX + THING_INSET_PX;
  return y < thingY + THING_PX && y + BODY_HEIGHT > thingY;
}

function overlapsInX(thingX: number, x: number): boolean {
  return x - HALF_WIDTH < thingX + THING_PX && x + HALF_WIDTH > thingX;
}

function laneAt(lanes: readonly Lane[], y: number): Lane | undefined {
  return lanes[Math.floor(y / LANE_PX) - (lanes[0]?.index ?? 0)];
}
