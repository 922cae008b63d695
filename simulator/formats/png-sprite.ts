import type { Warn } from '../../hal/input-error.js';
import { Sprite } from '../../hal/sprite.js';
import { readPng } from '../io/png.js';
import { toFolderSlots } from './folder-colours.js';

/** Reads a PNG in the colours of its folder's palette, or else of the default palette. */
export function readPngSprite(file: string, warn: Warn): Sprite {
  const image = readPng(file);
  return new Sprite(image.width, image.height, toFolderSlots([image], file, warn)[0] as Uint8Array);
}
