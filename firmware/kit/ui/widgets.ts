import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { drawText } from '../text.js';

export const MIDDLE_X = LCD_SIZE / 2;
/** The top of the line of help at the foot of the LCD. */
export const HINT_Y = 119;

const CENTERED = { align: 'center' } as const;
const RIGHT = { align: 'right' } as const;

export function drawCentered(lcd: Lcd, text: string, x: number, y: number, colour: number): void {
  drawText(lcd, text, x, y, colour, CENTERED);
}

/** The text ends just before `x`. */
export function drawRight(lcd: Lcd, text: string, x: number, y: number, colour: number): void {
  drawText(lcd, text, x, y, colour, RIGHT);
}

interface PairsLayout {
  readonly top: number;
  readonly pitch: number;
  /** From each side of the LCD. */
  readonly margin: number;
  readonly colours: readonly [left: number, right: number];
}

/** A table of two columns, such as a game's controls. */
export function drawPairs(
  lcd: Lcd,
  pairs: readonly (readonly [left: string, right: string])[],
  { top, pitch, margin, colours }: PairsLayout,
): void {
  for (const [row, [left, right]] of pairs.entries()) {
    drawText(lcd, left, margin, top + row * pitch, colours[0]);
    drawRight(lcd, right, LCD_SIZE - margin, top + row * pitch, colours[1]);
  }
}

/** A filled box with its corner pixels left out. */
export function drawRoundedRect(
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
