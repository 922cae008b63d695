// The ending's picture: a helicopter lifts the hero out, the enemy's mast falls, and the sun rises.

import { clipped, fillCircle, LCD_SIZE, type Lcd } from '../../index.js';
import { clamp } from '../../kit/numbers.js';
import { plus } from '../../kit/vector.js';
import { COLOUR, PAGE_COLOUR, PALETTE, PROPS } from './art.js';
import { BURST_HEADINGS } from './world-view.js';

export const GROUND_Y = 95;
/** When the last of it has left the sky, in ticks. */
export const SCENE_TICKS = 104;
/** The start and the end of each move, in ticks. */
const [RUN, ARRIVAL, CLIMB, FALL, DEPARTURE, SUNRISE] = [
  [0, 32],
  [0, 26],
  [34, 46],
  [48, 80],
  [72, SCENE_TICKS],
  [80, 140],
] as const;
const [MAST_X, LADDER_X, HOVER_Y] = [10, 88, 40];
/** From the top of each band of the sky down. Thin ones blend two colours. */
const SKY = [
  [0, PAGE_COLOUR.navy],
  [61, PAGE_COLOUR.purple],
  [62, PAGE_COLOUR.navy],
  [64, PAGE_COLOUR.purple],
  [76, PAGE_COLOUR.orange],
  [77, PAGE_COLOUR.purple],
  [79, PAGE_COLOUR.orange],
] as const;
/** Each hill's middle and height. */
const HILLS = [
  [38, 5],
  [104, 7],
  [124, 11],
] as const;

export function drawEndingScene(lcd: Lcd, ticks: number): void {
  /** How far a move of this many pixels has got. */
  const along = ([start, end]: readonly [number, number], px: number): number =>
    Math.round(px * clamp((ticks - start) / (end - start), 0, 1));
  lcd.setPalette(PALETTE);
  lcd.clear(COLOUR.ink);
  const sky = clipped(lcd, 0, 0, LCD_SIZE, GROUND_Y);
  for (const [y, colour] of SKY) sky.fillRect(0, y, LCD_SIZE, GROUND_Y, colour);
  fillCircle(sky, 66, GROUND_Y + 18 - along(SUNRISE, 24), 17, PAGE_COLOUR.yellow);
  for (const [x, height] of HILLS) {
    for (let up = 1; up <= height; up++) {
      const halfPx = 2 * (height - up) + 3;
      sky.fillRect(x - halfPx, GROUND_Y - up, 2 * halfPx, 1, PAGE_COLOUR.maroon);
    }
  }
  drawMast(sky, ticks, along(FALL, PROPS.mast.height - 7));

  const awayPx = along(ARRIVAL, 108) - 108 + along(DEPARTURE, 64);
  const [x, y] = [LADDER_X + awayPx, HOVER_Y - Math.min(Math.abs(awayPx) >> 2, 13)];
  const climbedPx = along(CLIMB, 28);
  const ladderPx = ticks < CLIMB[0] ? along([ARRIVAL[1] - 4, RUN[1]], 32) : 32 - along(CLIMB, 32);
  for (const side of [-3, 2]) sky.fillRect(x + side, y + 18, 1, ladderPx, PAGE_COLOUR.silver);
  for (let down = 2; down < ladderPx; down += 3)
    sky.fillRect(x - 3, y + 18 + down, 6, 1, PAGE_COLOUR.silver);
  if (ticks < CLIMB[1]) {
    const isStanding = ticks >= RUN[1] && ticks < CLIMB[0];
    const pose = PROPS.hero[isStanding ? 0 : ticks & 2 ? 1 : 2];
    sky.drawSprite(pose, LADDER_X - 72 + along(RUN, 64), GROUND_Y - 16 - climbedPx);
  }
  sky.drawSprite(PROPS.helicopter, x - 22, y);
  if (ticks >= CLIMB[1]) sky.drawSprite(PROPS.face, x - 3, y + 7);
  const bladePx = ticks & 1 ? 20 : 9;
  sky.fillRect(x - bladePx, y, 2 * bladePx, 1, COLOUR.white);
}

function drawMast(sky: Lcd, ticks: number, sunkPx: number): void {
  const { mast } = PROPS;
  const isFalling = ticks >= FALL[0] && ticks < FALL[1];
  const top = GROUND_Y - mast.height + sunkPx;
  sky.drawSprite(mast, MAST_X + (isFalling ? (ticks >> 1) & 1 : 0), top);
  if (ticks < FALL[0] && ticks & 4) sky.fillRect(MAST_X + 6, top - 3, 3, 3, COLOUR.red);
  if (!isFalling) return;
  // A blast every 8 ticks, from side to side, each of which flies apart.
  const [blast, age] = [(ticks - FALL[0]) >> 3, (ticks - FALL[0]) & 7];
  const [x, y] = [MAST_X + (blast & 1 ? 12 : 3), GROUND_Y - 22 + 6 * blast];
  for (const [index, heading] of BURST_HEADINGS.entries()) {
    const spark = plus({ x, y }, heading, 3 + age * (index & 1 ? 1.3 : 2.2));
    const radius = index & 1 ? 4 - (age >> 1) : 1;
    fillCircle(sky, spark.x, spark.y, radius, index & 1 ? COLOUR.red : PAGE_COLOUR.yellow);
  }
  if (age < 5) fillCircle(sky, x, y, 5 - age, age < 2 ? COLOUR.white : PAGE_COLOUR.yellow);
}
