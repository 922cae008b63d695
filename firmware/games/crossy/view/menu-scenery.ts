import { LCD_SIZE, type Lcd } from '../../../index.js';
import { type Lane, type LaneKind, moveLane, type Tier } from '../model/lane.js';
import type { MapId } from '../model/roster.js';
import { LANE_PX } from '../model/scale.js';
import { mapArt } from './art.js';
import { drawLanes } from './lanes.js';

const LOOP_PX = 256;

/** A decorative lane. A speed below 0 goes left. */
export type SceneryLane = readonly [
  kind: LaneKind,
  speed: number,
  xs: readonly number[],
  tier?: Tier,
];

/** Scenery for a menu: these lanes, from the top down, as they are this many ticks on. */
export function drawMenuScenery(
  lcd: Lcd,
  map: MapId,
  strips: readonly SceneryLane[],
  top: number,
  ticks: number,
): void {
  const lanes = [...strips].reverse().map(([kind, speed, xs, tier = 1], index): Lane => {
    const direction = speed < 0 ? -1 : 1;
    const things = xs.map((x) => ({ x, direction, speed: Math.abs(speed) }) as const);
    return { index, kind, tier, loopPx: LOOP_PX, warningTicks: 0, things };
  });
  for (const lane of lanes) moveLane(lane, ticks);
  drawLanes(lcd, mapArt(map), lanes, top + strips.length * LANE_PX - LCD_SIZE, ticks);
}
