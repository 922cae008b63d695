// Views: an Lcd that draws into another, moved or clipped. They need only the Lcd's own methods.

import { LCD_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import { traceLine } from '../../hal/lines.js';
import type { Palette } from '../../hal/palette.js';
import { checkSprite, type Sprite } from '../../hal/sprite.js';
import type { Box } from './box.js';

/** The same LCD, on which all that falls outside this rectangle is dropped. `clear` fills only that. */
export function clipped(lcd: Lcd, x: number, y: number, width: number, height: number): Lcd {
  const { target, offsetX, offsetY, left, top, right, bottom } = viewOf(lcd);
  const [fromX, fromY] = [Math.floor(x) + offsetX, Math.floor(y) + offsetY];
  return new View(
    target,
    offsetX,
    offsetY,
    Math.max(fromX, left),
    Math.max(fromY, top),
    Math.min(fromX + Math.floor(width), right),
    Math.min(fromY + Math.floor(height), bottom),
  );
}

/** The same LCD, on which what is drawn at (0, 0) shows at (x, y). */
export function translated(lcd: Lcd, x: number, y: number): Lcd {
  const { target, offsetX, offsetY, left, top, right, bottom } = viewOf(lcd);
  const [byX, byY] = [Math.floor(x), Math.floor(y)];
  return new View(target, offsetX + byX, offsetY + byY, left, top, right, bottom);
}

/** What shows of an LCD or a view, in its own coordinates. Nothing outside it need be drawn. */
export function visibleArea(lcd: Lcd): Box {
  if (!(lcd instanceof View)) return { x: 0, y: 0, width: LCD_SIZE, height: LCD_SIZE };
  const { offsetX, offsetY, left, top, right, bottom } = lcd;
  const [x, y] = [left - offsetX, top - offsetY];
  const isEmpty = !(left < right && top < bottom && Number.isFinite(x + y));
  return isEmpty
    ? { x: 0, y: 0, width: 0, height: 0 }
    : { x, y, width: right - left, height: bottom - top };
}

function viewOf(lcd: Lcd): View {
  return lcd instanceof View ? lcd : new View(lcd, 0, 0, 0, 0, LCD_SIZE, LCD_SIZE);
}

/** A view of a view draws straight into the first one's target. The edges are in the target's pixels. */
class View implements Lcd {
  /** Otherwise the target's own edges do all the clipping. */
  private readonly isClipped: boolean;

  constructor(
    readonly target: Lcd,
    readonly offsetX: number,
    readonly offsetY: number,
    readonly left: number,
    readonly top: number,
    readonly right: number,
    readonly bottom: number,
  ) {
    this.isClipped = !(left === 0 && top === 0 && right === LCD_SIZE && bottom === LCD_SIZE);
  }

  setPalette(palette: Palette): void {
    this.target.setPalette(palette);
  }

  clear(colour: number): void {
    const { target, left, top, right, bottom } = this;
    if (this.isClipped) target.fillRect(left, top, right - left, bottom - top, colour);
    else target.clear(colour);
  }

  drawPixel(x: number, y: number, colour: number): void {
    this.plot(Math.floor(x) + this.offsetX, Math.floor(y) + this.offsetY, colour);
  }

  drawLine(x0: number, y0: number, x1: number, y1: number, colour: number): void {
    const startX = Math.floor(x0) + this.offsetX;
    const startY = Math.floor(y0) + this.offsetY;
    const endX = Math.floor(x1) + this.offsetX;
    const endY = Math.floor(y1) + this.offsetY;
    if (!this.isClipped || (this.shows(startX, startY) && this.shows(endX, endY))) {
      this.target.drawLine(startX, startY, endX, endY, colour);
    } else if (Number.isFinite(endX - startX) && Number.isFinite(endY - startY)) {
      traceLine(startX, startY, endX, endY, (x, y) => this.plot(x, y, colour));
    }
  }

  fillRect(x: number, y: number, width: number, height: number, colour: number): void {
    const fromX = Math.floor(x) + this.offsetX;
    const fromY = Math.floor(y) + this.offsetY;
    const left = Math.max(fromX, this.left);
    const top = Math.max(fromY, this.top);
    const right = Math.min(fromX + Math.floor(width), this.right);
    const bottom = Math.min(fromY + Math.floor(height), this.bottom);
    if (left < right && top < bottom) {
      this.target.fillRect(left, top, right - left, bottom - top, colour);
    }
  }

  drawSprite(sprite: Sprite, x: number, y: number): void {
    const left = Math.floor(x) + this.offsetX;
    const top = Math.floor(y) + this.offsetY;
    if (!this.isClipped) {
      this.target.drawSprite(sprite, left, top);
      return;
    }
    const part = this.visiblePart(checkSprite(sprite, 'drawSprite'), left, top);
    if (part) this.target.drawSprite(part, Math.max(left, this.left), Math.max(top, this.top));
  }

  drawSilhouette(sprite: Sprite, x: number, y: number, colour: number): void {
    const left = Math.floor(x) + this.offsetX;
    const top = Math.floor(y) + this.offsetY;
    if (!this.isClipped) {
      this.target.drawSilhouette(sprite, left, top, colour);
      return;
    }
    const part = this.visiblePart(checkSprite(sprite, 'drawSilhouette'), left, top);
    if (part) {
      this.target.drawSilhouette(part, Math.max(left, this.left), Math.max(top, this.top), colour);
    }
  }

  private shows(x: number, y: number): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }

  private plot(x: number, y: number, colour: number): void {
    if (this.shows(x, y)) this.target.drawPixel(x, y, colour);
  }

  private visiblePart(sprite: Sprite, x: number, y: number): Sprite | undefined {
    const [left, top] = [Math.max(x, this.left), Math.max(y, this.top)];
    const width = Math.min(x + sprite.width, this.right) - left;
    const height = Math.min(y + sprite.height, this.bottom) - top;
    if (!(width > 0 && height > 0)) return undefined;
    const isWhole = width === sprite.width && height === sprite.height;
    return isWhole ? sprite : sprite.crop(left - x, top - y, width, height);
  }
}
