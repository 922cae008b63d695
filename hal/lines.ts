import { LCD_SIZE } from './constants.js';

/**
 * Calls `plot` for each step of a line along its longer axis that is within the LCD's range,
 * however far off its ends lie. This defines a line's pixels. The ends must be whole and finite.
 */
export function traceLine(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  plot: (x: number, y: number) => void,
): void {
  if (Math.abs(x1 - x0) < Math.abs(y1 - y0)) {
    traceLine(y0, x0, y1, x1, (y, x) => plot(x, y));
    return;
  }
  const last = Math.min(Math.max(x0, x1), LCD_SIZE - 1);
  const run = x1 - x0 || 1;
  for (let x = Math.max(Math.min(x0, x1), 0); x <= last; x++) {
    plot(x, y0 + Math.round(((x - x0) * (y1 - y0)) / run));
  }
}
