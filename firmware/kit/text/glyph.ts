// One character's picture, drawn at any whole scale, and its outline.

import type { Lcd } from '../../../hal/lcd.js';
import { Sprite, TRANSPARENT } from '../../../hal/sprite.js';

/** In place of a slot: each pixel has the colour that it has in the font's picture. */
export const OWN_COLOURS = -1;

interface Block {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  height: number;
  readonly slot: number;
}

export class Glyph {
  private readonly isSpace: boolean;
  private blocks: readonly Block[] | undefined;
  private grown: Glyph | undefined;

  /**
   * @param advance How far the pen moves after it.
   * @param top Where the sprite starts, down from the line's `y`. An accent may be above that.
   */
  constructor(
    readonly sprite: Sprite,
    readonly advance: number,
    readonly top: number,
  ) {
    this.isSpace = isBlank(sprite);
  }

  draw(lcd: Lcd, x: number, y: number, colour: number, scale: number): void {
    if (this.isSpace) return;
    const top = y + this.top * scale;
    if (scale !== 1) this.drawBlocks(lcd, x, top, colour, scale);
    else if (colour === OWN_COLOURS) lcd.drawSprite(this.sprite, x, top);
    else lcd.drawSilhouette(this.sprite, x, top, colour);
  }

  /** Covers its ink, and one of the font's pixels all around that. */
  drawOutline(lcd: Lcd, x: number, y: number, colour: number, scale: number): void {
    this.grown ??= new Glyph(grow(this.sprite), 0, this.top - 1);
    this.grown.draw(lcd, x - scale, y, colour, scale);
  }

  /** Rectangles serve every scale, where a sprite for each would fill memory as a title zooms. */
  private drawBlocks(lcd: Lcd, left: number, top: number, colour: number, scale: number): void {
    this.blocks ??= blocksOf(this.sprite);
    for (const { x, y, width, height, slot } of this.blocks) {
      const paint = colour === OWN_COLOURS ? slot : colour;
      lcd.fillRect(left + x * scale, top + y * scale, width * scale, height * scale, paint);
    }
  }
}

/** A sprite for drawing in one colour. */
export function stencil(
  width: number,
  height: number,
  isInk: (x: number, y: number) => boolean,
): Sprite {
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) {
    if (!isInk(at % width, Math.floor(at / width))) pixels[at] = TRANSPARENT;
  }
  return new Sprite(width, height, pixels);
}

export function isBlank(sprite: Sprite): boolean {
  return sprite.pixels.every((slot) => slot === TRANSPARENT);
}

function grow(sprite: Sprite): Sprite {
  const steps = [0, 1, 2];
  return stencil(sprite.width + 2, sprite.height + 2, (x, y) =>
    steps.some((dx) => steps.some((dy) => sprite.at(x - dx, y - dy) !== TRANSPARENT)),
  );
}

/** Each run of one slot, joined to the same run in the row above. */
function blocksOf(sprite: Sprite): Block[] {
  const blocks: Block[] = [];
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0, width = 1; x < sprite.width; x += width, width = 1) {
      const slot = sprite.at(x, y);
      if (slot === TRANSPARENT) continue;
      while (sprite.at(x + width, y) === slot) width++;
      const above = blocks.find(
        (each) =>
          each.x === x && each.width === width && each.slot === slot && each.y + each.height === y,
      );
      if (above) above.height++;
      else blocks.push({ x, y, width, height: 1, slot });
    }
  }
  return blocks;
}
