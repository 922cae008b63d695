import { Framebuffer } from '../../hal/framebuffer.js';
import { Sprite, TRANSPARENT } from '../../hal/sprite.js';

/** A sprite from rows of hex digits, with dots where it is transparent. */
export function spriteOf(...rows) {
  const pixels = [...rows.join('')].map((cell) =>
    cell === '.' ? TRANSPARENT : Number.parseInt(cell, 16),
  );
  return new Sprite(rows[0].length, rows.length, pixels);
}

/** Part of the LCD as rows of hex digits, with dots for slot 0. */
export function rowsOf(pixels, left, top, width, height) {
  return Array.from({ length: height }, (_, y) => {
    const start = (top + y) * 128 + left;
    return Array.from(pixels.subarray(start, start + width), (slot) =>
      slot ? slot.toString(16) : '.',
    ).join('');
  });
}

/** The pixels of a frame that `draw` has drawn. */
export function drawn(draw) {
  const lcd = new Framebuffer();
  lcd.render({ draw });
  return lcd.pixels;
}

/** An Lcd as a user might write one: the documented methods and nothing else. It counts its calls. */
export function ownLcd(target) {
  const lcd = { calls: 0 };
  const methods = 'setPalette clear drawPixel drawLine fillRect drawSprite drawSilhouette';
  for (const name of methods.split(' ')) {
    lcd[name] = (...args) => {
      lcd.calls++;
      target[name](...args);
    };
  }
  return lcd;
}
