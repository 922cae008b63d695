// Puts imported art into the slots of its folder's palette.

import { dirname, relative } from 'node:path';
import { PALETTE_SIZE } from '../../hal/constants.js';
import { locate, type Warn } from '../../hal/input-error.js';
import { DEFAULT_PALETTE } from '../../hal/palette.js';
import type { RgbaImage } from '../io/png.js';
import { ColourMatcher } from './convert/colour-matcher.js';
import { distinctColours, opaqueColourAt, toSlots } from './convert/to-slots.js';
import { findFolderPalette, isPlainFolderPalette, readPalette } from './palette-file.js';
import { hexColour } from './palettes/slots.js';

export interface FolderColours {
  readonly matcher: ColourMatcher;
  /** Nothing for the default palette. */
  readonly paletteFile: string | undefined;
}

/** `files` are those that the images come from. A palette beside any comes before one above. */
export function folderColoursOf(
  images: readonly RgbaImage[],
  files: readonly string[],
  warn: Warn,
): FolderColours {
  const folders = [...new Set(files.map((file) => dirname(file)))];
  const found = folders.flatMap((folder) => findFolderPalette(folder, warn) ?? []);
  const beside = found.filter((file) =>
    folders.some((each) => relative(each, dirname(file)) === ''),
  );
  const plain = beside.find(isPlainFolderPalette);
  const paletteFile = plain ?? beside[0] ?? found[0];
  const inDefault = (): FolderColours => ({
    matcher: new ColourMatcher(DEFAULT_PALETTE),
    paletteFile: undefined,
  });
  if (paletteFile === undefined) return inDefault();

  const matcher = new ColourMatcher(readPalette(paletteFile));
  // Art in the console's own colours may lie under a palette that is meant for other art.
  const colours = plain ? [] : distinctColours(images, 2 * PALETTE_SIZE + 1);
  const isExactIn = (each: ColourMatcher): boolean => colours.every((rgb) => each.isExact(rgb));
  return !isExactIn(matcher) && isExactIn(inDefault().matcher)
    ? inDefault()
    : { matcher, paletteFile };
}

/** Warns of the first pixel whose colour the palette lacks. */
export function toFolderSlots(
  images: readonly RgbaImage[],
  file: string,
  warn: Warn,
  sheetFile = file,
): Uint8Array[] {
  const { matcher, paletteFile } = folderColoursOf(images, [file, sheetFile], warn);
  const pixel = describeInexactPixel(images, matcher);
  if (pixel !== undefined) {
    const lack = `which ${paletteFile ? relative(dirname(file), paletteFile) : 'the default palette'} lacks`;
    const cure = paletteFile
      ? 'repaint it or add the colour'
      : 'spritegen --make-palette can make a palette.hex to put beside it';
    warn(locate(`${pixel}, ${lack}, so the nearest colours are used; ${cure}`, { file }));
  }
  return images.map((image) => toSlots(image, matcher));
}

function describeInexactPixel(
  images: readonly RgbaImage[],
  matcher: ColourMatcher,
): string | undefined {
  for (const [number, { width, height, data }] of images.entries()) {
    for (let at = 0; at < width * height; at++) {
      const rgb = opaqueColourAt(data, at);
      if (rgb < 0 || matcher.isExact(rgb)) continue;
      const frame = images.length > 1 ? ` of frame ${number}` : '';
      return `the pixel at (${at % width}, ${Math.floor(at / width)})${frame} is ${hexColour(rgb)}`;
    }
  }
  return undefined;
}
