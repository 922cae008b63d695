// Shapes, as runs of the LCD's own rectangles. An outline is the edge of the filled shape, so the
// two can be drawn together. Only the rows that show are visited, however large the shape.

import type { Lcd } from '../../hal/lcd.js';
import type { Vector } from './vector.js';
import { visibleArea } from './view.js';

/** Draws the outline of the rectangle that `lcd.fillRect` fills. `thickness` grows inward. */
export function drawRect(
  lcd: Lcd,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
  thickness = 1,
): void {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [across, down, side] = [Math.floor(width), Math.floor(height), Math.floor(thickness)];
  if (!(2 * side < Math.min(across, down))) {
    lcd.fillRect(left, top, across, down, colour);
    return;
  }
  lcd.fillRect(left, top, across, side, colour);
  lcd.fillRect(left, top + down - side, across, side, colour);
  lcd.fillRect(left, top + side, side, down - 2 * side, colour);
  lcd.fillRect(left + across - side, top + side, side, down - 2 * side, colour);
}

/** Fills the circle around the pixel (x, y). It is `2 × radius + 1` pixels across. */
export function fillCircle(lcd: Lcd, x: number, y: number, radius: number, colour: number): void {
  drawCircle(lcd, x, y, radius, colour, Infinity);
}

/** Draws the outline of the circle that `fillCircle` fills. `thickness` grows inward. */
export function drawCircle(
  lcd: Lcd,
  x: number,
  y: number,
  radius: number,
  colour: number,
  thickness?: number,
): void {
  const whole = Math.floor(radius);
  drawEllipse(lcd, x - whole, y - whole, 2 * whole + 1, 2 * whole + 1, colour, thickness);
}

/** Fills the ellipse that fits the rectangle whose top left is (x, y). */
export function fillEllipse(
  lcd: Lcd,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
): void {
  drawEllipse(lcd, x, y, width, height, colour, Infinity);
}

/**
 * Draws the outline of the ellipse that `fillEllipse` fills, as thin as has no gaps. With a
 * `thickness` it is a ring: all that the ellipse that much smaller on each side leaves uncovered.
 */
export function drawEllipse(
  lcd: Lcd,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
  thickness?: number,
): void {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [Math.floor(width), Math.floor(height)];
  const ring = Math.floor(thickness ?? 1);
  if (!(across >= 1 && ring >= 1 && Number.isFinite(across + down))) return;
  const [first, end] = visibleRows(lcd, top, top + down);
  for (let row = first - top; row < end - top; row++) {
    const margin = marginOf(across, down, row);
    let toHole = Infinity;
    if (ring < Infinity) {
      const beside = Math.max(marginOf(across, down, row - 1), marginOf(across, down, row + 1));
      toHole = Math.max(beside, margin + 1);
      if (thickness !== undefined) {
        toHole = Math.max(toHole, ring + marginOf(across - 2 * ring, down - 2 * ring, row - ring));
      }
    }
    if (2 * toHole >= across) {
      lcd.fillRect(left + margin, top + row, across - 2 * margin, 1, colour);
    } else {
      lcd.fillRect(left + margin, top + row, toHole - margin, 1, colour);
      lcd.fillRect(left + across - toHole, top + row, toHole - margin, 1, colour);
    }
  }
}

/** How many pixels at each side of a row are outside an ellipse: those whose middles are. */
function marginOf(width: number, height: number, row: number): number {
  if (row < 0 || row >= height || width < 1) return Infinity;
  // The smallest circle would otherwise be a square.
  if (width === 3 && height === 3) return row === 1 ? 0 : 1;
  // A narrow ellipse would otherwise stop short of its rectangle.
  if (Math.abs(2 * row + 1 - height) <= 1) return 0;
  const chord = (Math.sqrt((2 * row + 1) * (2 * height - 2 * row - 1)) * width) / height;
  return Math.min(Math.ceil((width - chord - 1) / 2), Math.floor((width - 1) / 2));
}

/** Draws the three lines between the corners. */
export function drawTriangle(
  lcd: Lcd,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  colour: number,
): void {
  if (!Number.isFinite(x0 + y0 + x1 + y1 + x2 + y2)) return;
  lcd.drawLine(x0, y0, x1, y1, colour);
  lcd.drawLine(x1, y1, x2, y2, colour);
  lcd.drawLine(x2, y2, x0, y0, colour);
}

/** Fills the triangle that `drawTriangle` outlines, the outline included. */
export function fillTriangle(
  lcd: Lcd,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  colour: number,
): void {
  if (!Number.isFinite(x0 + y0 + x1 + y1 + x2 + y2)) return;
  const [top, middle, bottom] = [cornerAt(x0, y0), cornerAt(x1, y1), cornerAt(x2, y2)].sort(
    (a, b) => a.y - b.y,
  ) as [Vector, Vector, Vector];
  const [first, end] = visibleRows(lcd, top.y, bottom.y);
  for (let y = first; y < end; y++) {
    const onLongSide = crossing(top, bottom, y);
    const onShortSide = y < middle.y ? crossing(top, middle, y) : crossing(middle, bottom, y);
    const left = Math.min(onLongSide, onShortSide);
    lcd.fillRect(left, y, Math.max(onLongSide, onShortSide) - left + 1, 1, colour);
  }
  // A side that is nearly level has pixels beyond where it crosses the middle of a row.
  drawTriangle(lcd, x0, y0, x1, y1, x2, y2, colour);
}

function cornerAt(x: number, y: number): Vector {
  return { x: Math.floor(x), y: Math.floor(y) };
}

function crossing(from: Vector, to: Vector, y: number): number {
  return from.x + Math.round(((y - from.y) * (to.x - from.x)) / (to.y - from.y));
}

function visibleRows(lcd: Lcd, top: number, bottom: number): [first: number, end: number] {
  const { y, height } = visibleArea(lcd);
  // Past 2^53 a row's number no longer grows by adding one.
  if (!Number.isSafeInteger(Math.abs(top) + Math.abs(y) + height)) return [0, 0];
  return [Math.max(top, y), Math.min(bottom, y + height)];
}
