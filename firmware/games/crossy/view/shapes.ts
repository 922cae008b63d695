import { LCD_SIZE, type Lcd } from '../../../index.js';

function halfChord(radius: number, row: number): number {
  return Math.round(Math.sqrt(Math.max(radius * radius - (row + 0.5) * (row + 0.5), 0)));
}

export function fillDisc(lcd: Lcd, x: number, y: number, radius: number, colour: number): void {
  for (let row = -radius; row < radius; row++) {
    const half = halfChord(radius, row);
    lcd.fillRect(x - half, y + row, 2 * half, 1, colour);
  }
}

/** Paints between two circles. With no outer radius, it goes to the edges of the LCD. */
export function fillRing(
  lcd: Lcd,
  x: number,
  y: number,
  colour: number,
  inner: number,
  outer = 2 * LCD_SIZE,
): void {
  for (let row = Math.max(-outer, -y); row < Math.min(outer, LCD_SIZE - y); row++) {
    const [hole, half] = [halfChord(inner, row), halfChord(outer, row)];
    lcd.fillRect(x - half, y + row, half - hole, 1, colour);
    lcd.fillRect(x + hole, y + row, half - hole, 1, colour);
  }
}
