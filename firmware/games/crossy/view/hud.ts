import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { drawCentered, drawRight, drawRoundedRect, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { BODY_HEIGHT } from '../model/body.js';
import type { Run } from '../model/run.js';
import { FULL_POWER } from '../model/skill.js';
import { HEART, LOCK } from './art.js';
import { COLOUR } from './colours.js';

export const HUD_PX = 11;
export const NOTICE_PX = 13;
const HEART_PITCH = 8;
const BAR = { left: 45, top: 2, width: 38, height: 7 };

export interface Notice {
  readonly text: string;
  readonly isUrgent?: boolean;
}

export function drawHearts(lcd: Lcd, full: number, all: number, x: number, y: number): void {
  for (let heart = 0; heart < Math.max(full, all); heart++) {
    if (heart < full) lcd.drawSprite(HEART, x + heart * HEART_PITCH, y);
    else lcd.drawSilhouette(HEART, x + heart * HEART_PITCH, y, COLOUR.shadow);
  }
}

export function drawHud(lcd: Lcd, run: Run): void {
  lcd.fillRect(0, 0, LCD_SIZE, HUD_PX, COLOUR.black);
  drawHearts(lcd, run.health, run.character.health, 2, 2);
  drawPower(lcd, run);
  drawRight(lcd, String(run.score), LCD_SIZE - 2, 2, COLOUR.white);
  if (run.ticksLeft === undefined) return;
  const clock = formatWholeSeconds(run.ticksLeft + TICKS_PER_SECOND - 1);
  const widthPx = textWidth('0'.repeat(clock.length));
  drawRoundedRect(lcd, LCD_SIZE - widthPx - 1, HUD_PX - 1, LCD_SIZE, HUD_PX, COLOUR.black);
  drawRight(lcd, clock, LCD_SIZE - 2, HUD_PX + 1, COLOUR.gold);
}

/** Formats a duration as 1:05. */
export function formatWholeSeconds(ticks: number): string {
  return formatTime(ticks).slice(0, -'.0'.length);
}

function drawPower(lcd: Lcd, { power, isSkillBlocked, ticks }: Run): void {
  const { left, top, width, height } = BAR;
  const fraction = power.active ? power.fractionLeft : power.percent / FULL_POWER;
  const isPrompting = power.isReady && !isSkillBlocked;
  const isBright = power.active !== undefined || (isPrompting && ticks % 16 < 8);
  drawRoundedRect(lcd, left, top, width, height, COLOUR.shadow);
  const colour = isBright ? COLOUR.white : COLOUR.gold;
  lcd.fillRect(left + 1, top + 1, Math.ceil((width - 2) * fraction), height - 2, colour);
  if (isSkillBlocked) lcd.drawSilhouette(LOCK, left + width + 2, top, COLOUR.red);
  else if (isPrompting) drawText(lcd, 'S2', left + width + 2, top, COLOUR.gold);
}

/** At the foot of the LCD, over lanes that have been crossed, unless the character is there. */
export function drawNotice(lcd: Lcd, { body, bottomY }: Run, { text, isUrgent }: Notice): void {
  const isInTheWay = body.y - bottomY < NOTICE_PX;
  const y = LCD_SIZE - NOTICE_PX + 2 - (isInTheWay ? NOTICE_PX + BODY_HEIGHT : 0);
  const half = Math.ceil(textWidth(text) / 2) + 3;
  drawRoundedRect(lcd, MIDDLE_X - half, y - 2, 2 * half, 12, COLOUR.black);
  drawCentered(lcd, text, MIDDLE_X, y, isUrgent ? COLOUR.gold : COLOUR.white);
}
