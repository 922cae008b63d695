import { LCD_PIXELS, LCD_SIZE } from '../../hal/constants.js';
import { Framebuffer } from '../../hal/framebuffer.js';
import type { Lcd } from '../../hal/lcd.js';
import { Sprite } from '../../hal/sprite.js';

/**
 * The slow-changing part of a screen, painted once for each value it shows and copied whole into
 * every frame. It is a cache, not state: `paint` must depend on nothing that changes but `value`.
 */
export class Backdrop<Value extends number | string> {
  private canvas: { framebuffer: Framebuffer; copy: Sprite } | undefined;
  private paintedValue: Value | undefined;

  constructor(private readonly paint: (lcd: Lcd, value: Value) => void) {}

  draw(lcd: Lcd, value: Value): void {
    // Made on first use, so that a run that never draws never pays for it.
    this.canvas ??= {
      framebuffer: new Framebuffer(),
      copy: new Sprite(LCD_SIZE, LCD_SIZE, new Uint8Array(LCD_PIXELS)),
    };
    const { framebuffer, copy } = this.canvas;
    if (value !== this.paintedValue) {
      framebuffer.render({ draw: (offscreen) => this.paint(offscreen, value) });
      // Sprites are otherwise immutable. Writing to this one is safe because an opaque full-screen
      // sprite is drawn straight from `pixels`, with no cached form.
      copy.pixels.set(framebuffer.pixels);
      this.paintedValue = value;
    }
    lcd.drawSprite(copy, 0, 0);
  }
}
