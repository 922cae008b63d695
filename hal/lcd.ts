import type { Palette } from './palette.js';
import type { Sprite } from './sprite.js';

/**
 * The 128×128 display. (0, 0) is the top left, and a colour is a palette slot, 0 to 15:
 * only the low four bits of any other number count.
 *
 * Coordinates and sizes are rounded down. Whatever falls off an edge is dropped, and a NaN draws
 * nothing: no number makes a call throw or wrap around. What is not a sprite or a palette is an
 * error. Each frame starts as slot 0 of the default palette.
 */
export interface Lcd {
  /** Sets the colours of the whole frame, whenever it is called. Slots it lacks stay as they are. */
  setPalette(palette: Palette): void;
  /** Fills the display. */
  clear(colour: number): void;
  drawPixel(x: number, y: number, colour: number): void;
  /** Draws a line one pixel thick, both ends included. */
  drawLine(x0: number, y0: number, x1: number, y1: number, colour: number): void;
  /** Fills a rectangle whose top left is (x, y). A size below 1 draws nothing. */
  fillRect(x: number, y: number, width: number, height: number, colour: number): void;
  /** Draws a sprite's opaque pixels, with its top left at (x, y). */
  drawSprite(sprite: Sprite, x: number, y: number): void;
  /** Draws a sprite's opaque pixels all in one colour: for shadows, flashes and letters. */
  drawSilhouette(sprite: Sprite, x: number, y: number, colour: number): void;
}
