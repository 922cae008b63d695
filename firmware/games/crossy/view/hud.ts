import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import type { ButtonName } from '../../../../hal/hal.js';
import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { drawRight, drawRoundedRect } from '../../../kit/ui/widgets.js';
import type { Vector } from '../../../kit/vector.js';
import type { Run } from '../model/run.js';
import { FULL_POWER } from '../model/skill.js';
import { HEART, LOCK } from './art.js';
import { COLOUR } from './colours.js';

export const HUD_PX = 11;
/** Tabs hang from the bar down to here. */
export const TABS_BOTTOM = 2 * HUD_PX - 1;
const HEART_PITCH = 8;
const BAR = { left: 44, top: 2, width: 34, height: 7 };
/** Where the "S2" after the bar ends. */
const PROMPT_RIGHT = BAR.left + BAR.width + 14;
const PAUSE_LEFT = LCD_SIZE - 7;

export function drawHearts(lcd: Lcd, full: number, all: number, x: number, y: number): void {
  for (let heart = 0; heart < Math.max(full, all); heart++) {
    if (heart < full) lcd.drawSprite(HEART, x + heart * HEART_PITCH, y);
    else lcd.drawSilhouette(HEART, x + heart * HEART_PITCH, y, COLOUR.shadow);
  }
}

/** The bar along the top. What hangs below it is drawn apart, since no dialog would cover that. */
export function drawHud(lcd: Lcd, run: Run, isRefusing = false): void {
  lcd.fillRect(0, 0, LCD_SIZE, HUD_PX, COLOUR.black);
  drawHearts(lcd, run.health, run.character.health, 2, 2);
  drawPower(lcd, run, isRefusing);
  drawRight(lcd, String(run.score), PAUSE_LEFT - 4, 2, COLOUR.white);
}

export function drawPauseButton(lcd: Lcd): void {
  for (const x of [PAUSE_LEFT, PAUSE_LEFT + 3]) lcd.fillRect(x, 2, 2, 7, COLOUR.gold);
}

/** The power bar is S2, and the pause sign S1. */
export function hudButtonAt({ x, y }: Vector): ButtonName | undefined {
  if (y > HUD_PX) return undefined;
  if (x >= PAUSE_LEFT - 6) return 's1';
  return x >= BAR.left && x < PROMPT_RIGHT ? 's2' : undefined;
}

export function drawClock(lcd: Lcd, { ticksLeft }: Run): void {
  if (ticksLeft === undefined) return;
  const clock = formatWholeSeconds(ticksLeft + TICKS_PER_SECOND - 1);
  const widthPx = textWidth('0'.repeat(clock.length));
  drawRoundedRect(lcd, LCD_SIZE - widthPx - 1, HUD_PX - 1, LCD_SIZE, HUD_PX, COLOUR.black);
  drawRight(lcd, clock, LCD_SIZE - 2, HUD_PX + 1, COLOUR.gold);
}

/** Formats a duration as 1:05. */
export function formatWholeSeconds(ticks: number): string {
  return formatTime(ticks).slice(0, -'.0'.length);
}

function drawPower(
  lcd: Lcd,
  { power, isSkillBlocked, canUseSkill, ticks }: Run,
  isRefusing: boolean,
): void {
  const { left, top, width, height } = BAR;
  const fraction = power.active ? power.fractionLeft : power.percent / FULL_POWER;
  const isBright = power.active !== undefined || (canUseSkill && ticks % 16 < 8);
  drawRoundedRect(lcd, left, top, width, height, isRefusing ? COLOUR.red : COLOUR.shadow);
  const colour = isBright ? COLOUR.white : COLOUR.gold;
  // Rounded down at the top, so that a bar that looks full is full.
  const filledPx = Math.max(Math.floor((width - 2) * fraction), Math.sign(fraction));
  lcd.fillRect(left + 1, top + 1, filledPx, height - 2, colour);
  if (isSkillBlocked) lcd.drawSilhouette(LOCK, left + width + 2, top, COLOUR.red);
  else if (canUseSkill) drawText(lcd, 'S2', left + width + 2, top, COLOUR.gold);
}
