// The palette of a PNG or of an Aseprite file.

import { PALETTE_SIZE } from '../../../hal/constants.js';
import { InputError } from '../../../hal/input-error.js';
import type { Palette } from '../../../hal/palette.js';
import { type ColourTable, type RgbaImage, readPng } from '../../io/png.js';
import { readBytes } from '../../io/read-file.js';
import { decodeAsepriteColours } from '../aseprite/aseprite-file.js';
import { distinctColours, opaqueColourAt } from '../convert/to-slots.js';
import { MAX_PICTURE_FILE_BYTES } from '../limits.js';
import { fitPalette } from './fit-palette.js';

export function readAsepritePalette(file: string): Palette {
  return toPalette(decodeAsepriteColours(readBytes(file, MAX_PICTURE_FILE_BYTES), file), file);
}

/**
 * A strip goes by what it shows, since optimisers reorder an indexed PNG's own table. Any other
 * picture goes by that table, or else by where each colour first appears.
 */
export function readPngPalette(file: string): Palette {
  const image = readPng(file);
  const strip = stripPaletteOf(image);
  if (strip) return strip;
  const table = swatchesOf(image) ? undefined : image.colourTable;
  return toPalette(table ?? distinctColours([image], PALETTE_SIZE + 1).map(toEntry), file);
}

/** Nothing unless the picture is a strip of swatches that the LCD has room for. */
export function stripPaletteOf(image: RgbaImage): Palette | undefined {
  const swatches = swatchesOf(image);
  return swatches && fitPalette(swatches.map(toEntry));
}

const toEntry = (rgb: number): ColourTable[number] => ({
  rgb: Math.max(rgb, 0),
  isTransparent: rgb < 0,
});

function toPalette(table: ColourTable, file: string): Palette {
  const palette = table.every(({ isTransparent }) => isTransparent) ? [] : fitPalette(table);
  if (palette?.length) return palette;
  const problem = palette
    ? 'it has no colours; add some'
    : `it has more than the LCD's ${PALETTE_SIZE} colours; remove some, or let spritegen --make-palette choose them`;
  throw new InputError(problem, { file });
}

/** The colours along a picture that is one row or one column of swatches, with -1 for a clear one. */
function swatchesOf({ width, height, data }: RgbaImage): number[] | undefined {
  const isRow = width >= height;
  const [length, thickness] = isRow ? [width, height] : [height, width];
  const colourAt = (along: number, across: number): number =>
    opaqueColourAt(data, isRow ? across * width + along : along * width + across);
  const line = Array.from({ length }, (_, along) => colourAt(along, 0));
  for (let across = 1; across < thickness; across++) {
    if (line.some((rgb, along) => rgb !== colourAt(along, across))) return undefined;
  }
  if (line.every((rgb) => rgb < 0)) return undefined;
  // Only where the swatches are square can two of one colour be told from a wide one.
  const areSquare =
    length % thickness === 0 && line.every((rgb, at) => rgb === line[at - (at % thickness)]);
  return line.filter((rgb, at) => (areSquare ? at % thickness === 0 : rgb !== line[at - 1]));
}
