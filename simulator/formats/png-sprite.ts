import { basename, dirname } from 'node:path';
import { locate, type Warn } from '../../hal/input-error.js';
import { DEFAULT_PALETTE } from '../../hal/palette.js';
import { Sprite } from '../../hal/sprite.js';
import { readPng } from '../io/png.js';
import { ColourMatcher } from './convert/colour-matcher.js';
import { opaqueColourAt, toSlots } from './convert/to-slots.js';
import { findFolderPalette, hexColour, readPalette } from './palette-file.js';

/** Reads a PNG in the colours of the `palette.hex` beside it, or else of the default palette. */
export function readPngSprite(file: string, warn: Warn): Sprite {
  const image = readPng(file);
  const { width, height, data } = image;
  const paletteFile = findFolderPalette(dirname(file));
  const matcher = new ColourMatcher(paletteFile ? readPalette(paletteFile) : DEFAULT_PALETTE);

  for (let at = 0; at < width * height; at++) {
    const rgb = opaqueColourAt(data, at);
    if (rgb < 0 || matcher.isExact(rgb)) continue;
    const pixel = `the pixel at (${at % width}, ${Math.floor(at / width)}) is ${hexColour(rgb)}`;
    const lack = `which ${paletteFile ? basename(paletteFile) : 'the default palette'} lacks`;
    const cure = paletteFile
      ? 'repaint it or add the colour'
      : 'spritegen --make-palette can make a palette.hex to put beside it';
    warn(locate(`${pixel}, ${lack}, so the nearest colours are used; ${cure}`, { file }));
    break;
  }
  return new Sprite(width, height, toSlots(image, matcher));
}
