// What a match adds to the picture of a run.

import { drawText, LCD_SIZE, type Lcd, Sprite, TRANSPARENT, textWidth } from '../../../index.js';
import { clamp } from '../../../kit/numbers.js';
import { drawRoundedRect } from '../../../kit/ui/widgets.js';
import { BODY_HEIGHT, BODY_WIDTH, type Body } from '../model/body.js';
import type { Match, Rival } from '../model/match.js';
import type { CharacterId } from '../model/roster.js';
import { type Run, START } from '../model/run.js';
import { LANE_PX } from '../model/scale.js';
import { characterArt, memoise } from './art.js';
import { COLOUR } from './colours.js';
import { HUD_PX, TABS_BOTTOM } from './hud.js';
import { rowOf } from './lanes.js';

const CHECK_PX = 2;
const FLAG_PX = 18;
/** Less of a ghost than this is too little to notice. */
const SEEN_PX = 6;
/** The pointer at the top keeps between the tabs. */
const CLOCK_LEFT = 96;

export const ghostArt = memoise((id: CharacterId) => {
  const { up, down } = characterArt(id).walk;
  return { going: toGhost(up.frameAt(0)), ended: toGhost(down.frameAt(0)) };
});

/** Keeps its black lines, and makes every other pixel of the rest white and the others clear. */
function toGhost({ width, height, pixels }: Sprite): Sprite {
  const ghostly = pixels.map((slot, at) => {
    if (slot === TRANSPARENT) return slot;
    if (slot === COLOUR.black) return COLOUR.shadow;
    return (at + Math.floor(at / width)) % 2 === 0 ? COLOUR.white : TRANSPARENT;
  });
  return new Sprite(width, height, ghostly);
}

/** A log may have carried it off the side. */
const columnOf = ({ x }: Body): number =>
  clamp(Math.floor(x), BODY_WIDTH / 2, LCD_SIZE - BODY_WIDTH / 2);

/** The line that wins, a flag where the first turn ended, and its ghost. */
export function drawRival(lcd: Lcd, { character, score, ghost }: Rival, bottomY: number): void {
  const lineTop = rowOf(START.y + (score + 1) * LANE_PX, bottomY);
  if (lineTop > 0 && lineTop < LCD_SIZE) drawFinishLine(lcd, lineTop);
  drawFlag(lcd, ghost.trail.end, bottomY);
  const figure = ghostArt(character.id)[ghost.hasEnded ? 'ended' : 'going'];
  const top = rowOf(ghost.body.y, bottomY) - BODY_HEIGHT;
  lcd.drawSprite(figure, columnOf(ghost.body) - BODY_WIDTH / 2, top);
}

export function drawFinishLine(lcd: Lcd, top: number): void {
  lcd.fillRect(0, top, LCD_SIZE, 2 * CHECK_PX, COLOUR.black);
  for (let column = 0; column < LCD_SIZE / CHECK_PX; column++) {
    lcd.fillRect(
      column * CHECK_PX,
      top + (column % 2) * CHECK_PX,
      CHECK_PX,
      CHECK_PX,
      COLOUR.white,
    );
  }
}

/** It stands beside the place, on the side that has room. */
function drawFlag(lcd: Lcd, end: Body, bottomY: number): void {
  const [x, top] = [columnOf(end), rowOf(end.y, bottomY) - FLAG_PX];
  const poleX = x < LCD_SIZE - 24 ? x + 10 : x - 20;
  lcd.fillRect(poleX - 1, top - 1, 3, FLAG_PX + 1, COLOUR.black);
  lcd.fillRect(poleX, top - 1, 10, 8, COLOUR.black);
  lcd.fillRect(poleX, top, 1, FLAG_PX - 1, COLOUR.white);
  lcd.fillRect(poleX + 1, top, 8, 6, COLOUR.red);
}

/**
 * Whose turn it is, the score to beat, and a pointer to a ghost that is out of view.
 *
 * @param footPx How much of the foot of the LCD is taken.
 */
export function drawMatchHud(
  lcd: Lcd,
  { player, rival }: Pick<Match, 'player' | 'rival'>,
  run: Run,
  footPx: number,
): void {
  const name = `P${player + 1}`;
  const goal = rival ? `${run.score > rival.score ? 'Past' : 'Beat'} ${rival.score}` : '';
  const goalX = textWidth(name) + 6;
  const tabRight = goalX + (goal ? textWidth(goal) + 2 : -2);
  drawRoundedRect(lcd, -1, HUD_PX - 1, tabRight + 1, HUD_PX, COLOUR.black);
  drawText(lcd, name, 2, HUD_PX + 1, COLOUR.white);
  drawText(lcd, goal, goalX, HUD_PX + 1, COLOUR.gold);
  if (rival) drawPointer(lcd, rival.ghost.body, run, tabRight + 2, LCD_SIZE - footPx);
}

/** An arrow, and how many lanes away the ghost is. */
function drawPointer(
  lcd: Lcd,
  ghost: Body,
  { body, bottomY }: Run,
  topLeft: number,
  bottom: number,
): void {
  const feet = rowOf(ghost.y, bottomY);
  const isAhead = feet < TABS_BOTTOM;
  if (!isAhead && feet - BODY_HEIGHT < bottom - SEEN_PX) return;
  const lanes = String(Math.max(Math.round(Math.abs(ghost.y - body.y) / LANE_PX), 1));
  const widthPx = textWidth(lanes) + 13;
  const over = clamp(
    columnOf(ghost) - (widthPx >> 1),
    0,
    (isAhead ? CLOCK_LEFT : LCD_SIZE) - widthPx,
  );
  const left = isAhead ? Math.max(over, topLeft) : over;
  const top = isAhead ? HUD_PX : bottom - HUD_PX;
  drawRoundedRect(lcd, left - 1, top - 1, widthPx + 2, HUD_PX + 2, COLOUR.black);
  drawRoundedRect(lcd, left, top, widthPx, HUD_PX, COLOUR.white);
  for (let row = 0; row < 4; row++) {
    lcd.fillRect(left + 5 - row, top + (isAhead ? 3 + row : 7 - row), 2 * row + 1, 1, COLOUR.black);
  }
  drawText(lcd, lanes, left + 11, top + 2, COLOUR.black);
}
