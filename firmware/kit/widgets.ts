import type { Lcd } from '../../hal/lcd.js';
import { drawText } from './text.js';

const CENTERED = { align: 'center' } as const;
const RIGHT = { align: 'right' } as const;

export function drawCentered(lcd: Lcd, text: string, x: number, y: number, colour: number): void {
  drawText(lcd, text, x, y, colour, CENTERED);
}

/** The text ends just before `x`. */
export function drawRight(lcd: Lcd, text: string, x: number, y: number, colour: number): void {
  drawText(lcd, text, x, y, colour, RIGHT);
}

/** A filled box with its corner pixels left out. */
export function drawPlate(
  lcd: Lcd,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
): void {
  lcd.fillRect(x + 1, y, width - 2, height, colour);
  lcd.fillRect(x, y + 1, width, height - 2, colour);
}
