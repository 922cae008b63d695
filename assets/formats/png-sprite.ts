import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEFAULT_PALETTE, type Palette, toRgb565 } from '../../hal/palette.js';
import { Sprite, TRANSPARENT } from '../../hal/sprite.js';
import { InputError } from '../../host/input-error.js';
import { readPng } from '../../host/png.js';
import { readHexPalette } from './hex-palette.js';

const PALETTE_FILE = 'palette.hex';
const LEAST_OPAQUE_ALPHA = 128;

/** Reads a PNG drawn in the colours of the `palette.hex` beside it, or else the default palette. */
export function readPngSprite(file: string): Sprite {
  const { width, height, data } = readPng(file);
  const ownPalette = readdirSync(dirname(file)).find((name) => name.toLowerCase() === PALETTE_FILE);
  const palette = ownPalette ? readHexPalette(join(dirname(file), ownPalette)) : DEFAULT_PALETTE;
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const pixels = new Uint8Array(width * height);

  for (let at = 0; at < pixels.length; at++) {
    const rgba = view.getUint32(at * 4);
    const slot = (rgba & 0xff) < LEAST_OPAQUE_ALPHA ? TRANSPARENT : findSlot(palette, rgba >>> 8);
    if (slot < 0) {
      const where = `(${at % width}, ${Math.floor(at / width)})`;
      const colour = (rgba >>> 8).toString(16).padStart(6, '0');
      const cure = ownPalette
        ? `which ${PALETTE_FILE} lacks; repaint it or add the colour`
        : `not a default colour; list the picture's colours in a ${PALETTE_FILE} beside it`;
      throw new InputError(`the pixel at ${where} is ${colour}, ${cure}`, { file });
    }
    pixels[at] = slot;
  }
  return new Sprite(width, height, pixels);
}

/** Falls back on what the LCD cannot tell apart, so that a screenshot can be used as art. */
function findSlot(palette: Palette, rgb: number): number {
  const exact = palette.indexOf(rgb);
  return exact >= 0 ? exact : palette.findIndex((colour) => toRgb565(colour) === toRgb565(rgb));
}
