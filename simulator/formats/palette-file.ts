// Palettes as `.hex` text, and as the 48 bytes of a `.palette`.

import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PALETTE_SIZE } from '../../hal/constants.js';
import { InputError, quote } from '../../hal/input-error.js';
import { DEFAULT_PALETTE, type Palette } from '../../hal/palette.js';
import { splitLines } from '../io/lines.js';
import { KIB, readBytes, readText } from '../io/read-file.js';

const MAX_FILE_BYTES = 16 * KIB;
const BINARY_BYTES = 3 * PALETTE_SIZE;
const FOLDER_PALETTE = 'palette.hex';

/** A colour, then perhaps a note such as its name. */
const COLOUR_LINE = /^(?:#|0x)?([0-9a-f]{6})(?![0-9a-z])/i;

const isBinary = (file: string): boolean => /\.palette$/i.test(file);

export const isPaletteFile = (file: string): boolean => /\.(hex|palette)$/i.test(file);

export const hexColour = (rgb: number): string => rgb.toString(16).padStart(6, '0');

/** All 16 slots, as the LCD has them: those that a palette lacks keep their default. */
export const withAllSlots = (palette: Palette): Palette =>
  DEFAULT_PALETTE.map((colour, slot) => palette[slot] ?? colour);

export function readPalette(file: string): Palette {
  return isBinary(file) ? readBinaryPalette(file) : readHexPalette(file);
}

/** In the form that the file's name asks for. */
export function encodePalette(palette: Palette, file: string): Buffer {
  if (isBinary(file)) return Buffer.from(withAllSlots(palette).map(hexColour).join(''), 'hex');
  return Buffer.from(palette.map((colour) => `${hexColour(colour)}\n`).join(''));
}

/** The `palette.hex` that gives the colours of the pictures in a folder, if there is one. */
export function findFolderPalette(folder: string): string | undefined {
  const name = readdirSync(folder).find((each) => each.toLowerCase() === FOLDER_PALETTE);
  return name && join(folder, name);
}

/** The file that gives a picture its colours, or that would if it were made. */
export function folderPaletteOf(picture: string): string {
  return findFolderPalette(dirname(picture)) ?? join(dirname(picture), FOLDER_PALETTE);
}

function readBinaryPalette(file: string): Palette {
  const bytes = readBytes(file, MAX_FILE_BYTES);
  if (bytes.length !== BINARY_BYTES) {
    const problem = `it has ${bytes.length} bytes, and a .palette has ${BINARY_BYTES}: red, green and blue for 16 slots`;
    throw new InputError(`${problem}; if it is text, name it .hex`, { file });
  }
  return Array.from({ length: PALETTE_SIZE }, (_, slot) => bytes.readUIntBE(3 * slot, 3));
}

/** One `rrggbb` a line, slot 0 first. */
function readHexPalette(file: string): Palette {
  const colours: number[] = [];
  for (const [index, rawLine] of splitLines(readText(file, MAX_FILE_BYTES)).entries()) {
    const text = rawLine.trim();
    if (text === '') continue;
    const place = { file, line: index + 1 };
    const digits = COLOUR_LINE.exec(text)?.[1];
    if (digits === undefined) {
      throw new InputError(
        `${quote(text)} is not a colour; write six hex digits, like ff8800`,
        place,
      );
    }
    if (colours.length === PALETTE_SIZE) {
      throw new InputError(
        `the LCD has ${PALETTE_SIZE} colours; remove this one or another`,
        place,
      );
    }
    colours.push(Number.parseInt(digits, 16));
  }
  if (colours.length === 0) {
    throw new InputError('it has no colours; write one a line, like ff8800', { file });
  }
  return colours;
}
