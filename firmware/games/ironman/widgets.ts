import { LCD_SIZE, type Lcd, type Sprite } from '../../index.js';
import { drawCentered, MIDDLE_X } from '../../kit/ui/widgets.js';
import { BACKDROP, COLOUR, DIGIT_WIDTH, DIGITS } from './art.js';

export const HINT_Y = 117;

/** The most that fit the scoreboard; more would take 91 hours of play. */
const MAX_BIG_DIGITS = 5;

/** The skyline with a line of help along its foot. */
export function drawBackdrop(lcd: Lcd, hint: string): void {
  lcd.drawSprite(BACKDROP, 0, 0);
  drawCentered(lcd, hint, MIDDLE_X, HINT_Y, COLOUR.silver);
}

export function drawHeading(lcd: Lcd, heading: string): void {
  lcd.fillRect(0, 0, LCD_SIZE, 15, COLOUR.red);
  lcd.fillRect(0, 15, LCD_SIZE, 1, COLOUR.gold);
  lcd.fillRect(0, 16, LCD_SIZE, 1, COLOUR.ink);
  drawCentered(lcd, heading, MIDDLE_X, 5, COLOUR.maroon);
  drawCentered(lcd, heading, MIDDLE_X, 4, COLOUR.white);
}

/** A score in the big gold digits, centred on `x`. */
export function drawScore(lcd: Lcd, score: number, x: number, y: number): void {
  const digits = String(score);
  if (digits.length > MAX_BIG_DIGITS || !Number.isInteger(score) || score < 0) {
    drawCentered(lcd, digits, x, y + 3, COLOUR.gold);
    return;
  }
  const left = x - (digits.length * DIGIT_WIDTH) / 2;
  for (let at = 0; at < digits.length; at++) {
    lcd.drawSprite(DIGITS[Number(digits[at])] as Sprite, left + at * DIGIT_WIDTH, y);
  }
}
