// The "< 2/5 >" at the right of a heading, on every screen that has pages.

import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { drawText, textWidth } from '../text.js';
import { LEFT, RIGHT } from './icons.js';
import { HEADING_PX, type PageControls } from './pages.js';

/** An arrow, and the gaps on either side of it. */
const ARROW_PX = 8;

/** What it takes of the heading. A lone page has no number. */
export function pageNumberPx(pageCount: number): number {
  return pageCount > 1 ? textWidth(`${pageCount}/${pageCount}`) + 2 * ARROW_PX + 1 : 0;
}

/** @param page From 0. */
export function drawPageNumber(lcd: Lcd, page: number, pageCount: number, colour: number): void {
  if (pageCount === 1) return;
  const widthPx = pageNumberPx(pageCount);
  const middleX = LCD_SIZE - (widthPx >> 1);
  lcd.drawSilhouette(LEFT, LCD_SIZE - widthPx + 3, 3, colour);
  drawText(lcd, `${page + 1}/${pageCount}`, middleX, 3, colour, { align: 'center' });
  lcd.drawSilhouette(RIGHT, LCD_SIZE - ARROW_PX + 2, 3, colour);
}

/** Whether this tick has a click on the arrow that turns back, or near it. */
export function clicksPageBack({ pointer, rules }: PageControls, pageCount: number): boolean {
  const { position, pressed } = pointer;
  if (!pressed || !position || position.y >= HEADING_PX || pageCount === 1 || rules === 1) {
    return false;
  }
  const widthPx = pageNumberPx(pageCount);
  return position.x >= LCD_SIZE - widthPx - ARROW_PX && position.x < LCD_SIZE - widthPx / 2;
}
