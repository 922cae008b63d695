import { LCD_SIZE } from '../../hal/constants.js';
import { coloursToRgba, type Frame, frameColours } from '../../hal/frame.js';
import type { RgbaImage } from '../io/png.js';

/** A frame as an image, each LCD pixel a square of `scale` pixels a side. */
export function frameImage(frame: Frame, scale = 1): RgbaImage {
  return lcdImage(frameColours(frame), scale);
}

/** The same, from an RGB565 colour for each pixel. */
export function lcdImage(colours: Uint16Array, scale = 1): RgbaImage {
  const source = new Uint32Array(coloursToRgba(colours).buffer);
  const side = LCD_SIZE * scale;
  const scaled = new Uint32Array(side * side);
  for (let y = 0; y < side; y++) {
    const row = Math.floor(y / scale) * LCD_SIZE;
    for (let x = 0; x < side; x++) scaled[y * side + x] = source[row + Math.floor(x / scale)] ?? 0;
  }
  return { width: side, height: side, data: new Uint8Array(scaled.buffer) };
}
