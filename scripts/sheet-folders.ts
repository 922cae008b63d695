// Converts art that is kept as PNG, a folder for each palette, with the code behind `spritegen`.

import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PALETTE_SIZE } from '../hal/constants.js';
import { InputError } from '../hal/input-error.js';
import { ColourMatcher } from '../simulator/formats/convert/colour-matcher.js';
import { opaqueColourAt, toSlots } from '../simulator/formats/convert/to-slots.js';
import { hexColour } from '../simulator/formats/palettes/slots.js';
import { encodePalette } from '../simulator/formats/palettes/write-palette.js';
import { encodeSprite } from '../simulator/formats/sprite-file.js';
import { readPng } from '../simulator/io/png.js';

/** 16×1: the colour of each slot, or nothing where the folder's pictures may not use that slot. */
const SWATCHES = 'colours.png';
/** What CrossyRoady's palettes have in a slot that another palette fills. */
const PLACEHOLDER = 0x555555;

/** The pictures, by name, that are an animation: its frames go from top to bottom. */
export type Animations = Readonly<Record<string, { frames: number; fps: number }>>;

/** The files to make from those under `root`, each by its path from there. */
export function convertSheets(root: string, animations: Animations): Map<string, Buffer> {
  const outputs = new Map<string, Buffer>();
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' });
  for (const path of files.filter((name) => name.endsWith('.png')).sort()) {
    const swatches = readSwatches(join(root, dirname(path), SWATCHES));
    const stem = path.slice(0, -'.png'.length);
    if (basename(path) === SWATCHES) {
      outputs.set(`${stem}.hex`, encodePalette(paletteOf(swatches), '.hex'));
    } else {
      const animation = animations[basename(stem)];
      const extension = animation ? 'anisprite' : 'sprite';
      outputs.set(`${stem}.${extension}`, convertSheet(join(root, path), swatches, animation));
    }
  }
  return outputs;
}

/** -1 for an empty slot. */
function readSwatches(file: string): number[] {
  const { width, height, data } = readPng(file);
  if (width !== PALETTE_SIZE || height !== 1) {
    const problem = `it is ${width}×${height}; make it ${PALETTE_SIZE}×1, a pixel for each slot`;
    throw new InputError(problem, { file });
  }
  return Array.from({ length: PALETTE_SIZE }, (_, slot) => opaqueColourAt(data, slot));
}

function paletteOf(swatches: readonly number[]): number[] {
  return swatches.map((rgb) => (rgb < 0 ? PLACEHOLDER : rgb));
}

function convertSheet(file: string, swatches: number[], animation?: Animations[string]): Buffer {
  const image = readPng(file);
  const { width, data } = image;
  for (let at = 0; at < width * image.height; at++) {
    const rgb = opaqueColourAt(data, at);
    if (rgb < 0 || swatches.includes(rgb)) continue;
    const pixel = `the pixel at (${at % width}, ${Math.floor(at / width)}) is ${hexColour(rgb)}`;
    throw new InputError(`${pixel}; repaint it with a colour of ${SWATCHES}`, { file });
  }
  const { frames: count = 1, fps = null } = animation ?? {};
  const height = image.height / count;
  if (!Number.isInteger(height)) {
    const problem = `it is ${image.height} px high; give it ${count} frames of one height`;
    throw new InputError(problem, { file });
  }
  const slots = toSlots(image, new ColourMatcher(paletteOf(swatches)));
  const frames = Array.from({ length: count }, (_, index) =>
    slots.subarray(index * width * height, (index + 1) * width * height),
  );
  return encodeSprite({ width, height, frames, fps }, animation ? 'anisprite' : 'sprite');
}
