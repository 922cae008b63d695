import { drawText, type Lcd } from '../../index.js';
import type { Choices } from '../../kit/choices.js';
import { drawRoundedRect } from '../../kit/widgets.js';
import { ARROW, COLOUR } from './art.js';

const ROW_LEFT = 16;
const ROW_WIDTH = 96;
const ROW_HEIGHT = 15;
const ROW_PITCH = 18;

export function drawChoices(lcd: Lcd, { items, cursor }: Choices, top: number): void {
  for (const [row, { label }] of items.entries()) {
    const y = top + row * ROW_PITCH;
    const isCurrent = row === cursor;
    drawRoundedRect(
      lcd,
      ROW_LEFT,
      y + 1,
      ROW_WIDTH,
      ROW_HEIGHT,
      isCurrent ? COLOUR.maroon : COLOUR.ink,
    );
    drawRoundedRect(lcd, ROW_LEFT, y, ROW_WIDTH, ROW_HEIGHT, isCurrent ? COLOUR.red : COLOUR.dusk);
    drawText(lcd, label, ROW_LEFT + 20, y + 4, isCurrent ? COLOUR.white : COLOUR.silver);
    if (isCurrent) lcd.drawSprite(ARROW, ROW_LEFT + 7, y + 4);
  }
}
