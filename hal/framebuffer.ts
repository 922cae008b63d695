import { LCD_PIXELS, LCD_SIZE, PALETTE_SIZE } from './constants.js';
import type { PaletteFrame } from './frame.js';
import type { Lcd } from './lcd.js';
import { MAX_PAINTED_COORDINATE, paintLine, traceLine } from './lines.js';
import { paintMasked } from './masked-sprite.js';
import { FIELDS_PER_ENTRY, paintWords, tintWords, WORDS_PER_ROW } from './packed-sprite.js';
import { checkPalette, DEFAULT_PALETTE, type Palette, toRgb565 } from './palette.js';
import { copyRows, fillRows } from './rectangles.js';
import { checkSprite, type Sprite } from './sprite.js';

const SLOT_MASK = PALETTE_SIZE - 1;
const OWN_COLOURS = -1;
const DEFAULT_RGB565 = Uint16Array.from(DEFAULT_PALETTE, toRgb565);

/** The LCD as memory. Every shape is clipped once, before its loop. */
export class Framebuffer implements Lcd, PaletteFrame {
  readonly pixels = new Uint8Array(LCD_PIXELS);
  readonly palette = DEFAULT_RGB565.slice();
  private readonly words = new Int32Array(this.pixels.buffer);
  private readonly view = new DataView(this.pixels.buffer);
  /** Clearing the last frame is deferred, since most frames begin by covering all of it. */
  private isClearPending = false;

  /** Draws a frame from scratch: no pixel or colour carries over from the one before. */
  render(scene: { draw(lcd: Lcd): void }): void {
    this.isClearPending = true;
    this.palette.set(DEFAULT_RGB565);
    scene.draw(this);
    this.clearIfPending();
  }

  setPalette(palette: Palette): void {
    const count = Math.min(checkPalette(palette).length, PALETTE_SIZE);
    for (let slot = 0; slot < count; slot++) this.palette[slot] = toRgb565(palette[slot] as number);
  }

  clear(colour: number): void {
    this.isClearPending = false;
    this.pixels.fill(colour & SLOT_MASK);
  }

  drawPixel(x: number, y: number, colour: number): void {
    if (x >= 0 && x < LCD_SIZE && y >= 0 && y < LCD_SIZE) {
      this.clearIfPending();
      this.pixels[(y | 0) * LCD_SIZE + (x | 0)] = colour & SLOT_MASK;
    }
  }

  drawLine(x0: number, y0: number, x1: number, y1: number, colour: number): void {
    const startX = Math.floor(x0);
    const startY = Math.floor(y0);
    const endX = Math.floor(x1);
    const endY = Math.floor(y1);
    const furthest = Math.max(Math.abs(startX), Math.abs(startY), Math.abs(endX), Math.abs(endY));
    if (furthest <= MAX_PAINTED_COORDINATE) {
      this.drawNearLine(startX | 0, startY | 0, endX | 0, endY | 0, colour & SLOT_MASK);
    } else {
      this.drawFarLine(startX, startY, endX, endY, colour);
    }
  }

  fillRect(x: number, y: number, width: number, height: number, colour: number): void {
    const left = Math.max(Math.floor(x), 0);
    const top = Math.max(Math.floor(y), 0);
    const right = Math.min(Math.floor(x) + Math.floor(width), LCD_SIZE);
    const bottom = Math.min(Math.floor(y) + Math.floor(height), LCD_SIZE);
    // Written so that a NaN, which fails every comparison, also returns here.
    if (!(left < right && top < bottom)) return;
    this.clearIfPending();
    const start = (top * LCD_SIZE + left) | 0;
    if (right - left === LCD_SIZE) this.pixels.fill(colour & SLOT_MASK, start, bottom * LCD_SIZE);
    else fillRows(this.view, start, (right - left) | 0, (bottom - top) | 0, colour & SLOT_MASK);
  }

  drawSprite(given: Sprite, x: number, y: number): void {
    const sprite = checkSprite(given, 'drawSprite');
    if (sprite.opaqueView === undefined) {
      this.blit(sprite, x, y, OWN_COLOURS);
    } else if (x === 0 && y === 0 && sprite.width === LCD_SIZE && sprite.height === LCD_SIZE) {
      this.isClearPending = false;
      this.pixels.set(sprite.pixels);
    } else {
      this.copy(sprite, sprite.opaqueView, x, y);
    }
  }

  drawSilhouette(sprite: Sprite, x: number, y: number, colour: number): void {
    this.blit(checkSprite(sprite, 'drawSilhouette'), x, y, colour & SLOT_MASK);
  }

  private clearIfPending(): void {
    if (this.isClearPending) this.clear(0);
  }

  private drawNearLine(x0: number, y0: number, x1: number, y1: number, slot: number): void {
    this.clearIfPending();
    const width = Math.abs(x1 - x0);
    if (y0 === y1) this.fillRect(Math.min(x0, x1), y0, width + 1, 1, slot);
    else if (width >= Math.abs(y1 - y0)) paintLine(this.pixels, slot, x0, y0, x1, y1, 1, LCD_SIZE);
    else paintLine(this.pixels, slot, y0, x0, y1, x1, LCD_SIZE, 1);
  }

  private drawFarLine(x0: number, y0: number, x1: number, y1: number, colour: number): void {
    if (!Number.isFinite(x1 - x0) || !Number.isFinite(y1 - y0)) return;
    traceLine(x0, y0, x1, y1, (x, y) => this.drawPixel(x, y, colour));
  }

  private copy({ width, height }: Sprite, source: DataView, x: number, y: number): void {
    if (!isOnLcd(x, y, width, height)) return;
    this.clearIfPending();
    const left = Math.floor(x) | 0;
    const top = Math.floor(y) | 0;
    const firstColumn = Math.max(0 - left, 0);
    const firstRow = Math.max(0 - top, 0);
    copyRows(
      this.view,
      (top + firstRow) * LCD_SIZE + left + firstColumn,
      Math.min(LCD_SIZE - left, width) - firstColumn,
      Math.min(LCD_SIZE - top, height) - firstRow,
      source,
      firstRow * width + firstColumn,
      width,
    );
  }

  private blit(sprite: Sprite, x: number, y: number, slot: number): void {
    const { width, height } = sprite;
    if (!isOnLcd(x, y, width, height)) return;
    this.clearIfPending();
    const left = Math.floor(x) | 0;
    const top = Math.floor(y) | 0;
    if (sprite.masked !== undefined && slot === OWN_COLOURS) {
      paintMasked(this.words, sprite.masked, left, top, height);
      return;
    }
    // Not -top: at 0 that is -0, a float, which would slow all the integer arithmetic below.
    const firstRow = Math.max(0 - top, 0);
    const endRow = Math.min(LCD_SIZE - top, height);
    const { entries, rowStarts } = sprite.packed(left & 3);
    const origin = top * WORDS_PER_ROW + (left >> 2);

    if (left >= 0 && left + width <= LCD_SIZE) {
      const from = rowStarts[firstRow] as number;
      this.write(entries, from, rowStarts[endRow] as number, origin, slot);
      return;
    }
    // The side edges fall between words, so each entry is wholly on the LCD or wholly off it.
    for (let row = firstRow; row < endRow; row++) {
      const firstVisible = row * WORDS_PER_ROW - (left >> 2);
      let from = rowStarts[row] as number;
      let to = rowStarts[row + 1] as number;
      while (from < to && (entries[from] as number) < firstVisible) from += FIELDS_PER_ENTRY;
      while (
        from < to &&
        (entries[to - FIELDS_PER_ENTRY] as number) >= firstVisible + WORDS_PER_ROW
      ) {
        to -= FIELDS_PER_ENTRY;
      }
      this.write(entries, from, to, origin, slot);
    }
  }

  private write(entries: Int32Array, from: number, to: number, origin: number, slot: number): void {
    if (slot === OWN_COLOURS) paintWords(this.words, origin, entries, from, to);
    else tintWords(this.words, origin, entries, from, to, slot);
  }
}

/** Whether any part of the rectangle is on the LCD. False for a NaN. */
function isOnLcd(x: number, y: number, width: number, height: number): boolean {
  return x >= 1 - width && x < LCD_SIZE && y >= 1 - height && y < LCD_SIZE;
}
