// Kusinta's `.ani`: a sheet, its grid, and the frames of each action.

import { basename, dirname } from 'node:path';
import { InputError, locate, type Place, quote, type Warn } from '../../hal/input-error.js';
import { findFile, foldersUpFrom } from '../io/find-file.js';
import { filledLines, type Line } from '../io/lines.js';
import type { RgbaImage } from '../io/png.js';
import { KIB, readText } from '../io/read-file.js';
import { cellSizeOf, readGrid, readNumbers } from './ani-grid.js';
import { resize } from './convert/resize.js';
import { describeMerging, toSlots } from './convert/to-slots.js';
import { folderColoursOf } from './folder-colours.js';
import { checkSize, type Size } from './limits.js';
import { crop } from './pictures/crop.js';
import { readNamedPicture } from './pictures/read-picture.js';

const MAX_FILE_BYTES = 256 * KIB;
/** The format stores no timing. Kusinta shows each frame for 200 ms. */
export const ANI_FPS = 5;

export interface Ani extends Size {
  readonly sheetFile: string;
  readonly rows: number;
  readonly columns: number;
  /** A cell of the sheet, before any scaling. */
  readonly cell: Size;
  /** The frame numbers of each action, by its name in capitals. */
  readonly actions: ReadonlyMap<string, readonly number[]>;
  /** A frame as it is on the sheet. */
  readonly cellAt: (frameNumber: number) => RgbaImage;
  /** Scales these frames, and puts them into the palette's slots. */
  convert(frameNumbers: readonly number[], warn: Warn): Uint8Array[];
}

export function readAni(file: string, warn: Warn): Ani {
  const lines = filledLines(readText(file, MAX_FILE_BYTES), file);
  const [sheetLine, gridLine, ...actionLines] = lines.filter(({ text }) => !/^(#|\/\/)/.test(text));
  if (sheetLine === undefined) {
    throw new InputError('it is empty; start it with "sprite_sheet = sheet.png"', { file });
  }
  const sheetPath = readSheetPath(sheetLine);
  if (gridLine === undefined) {
    throw new InputError('it ends here; add the grid as "rows;columns"', sheetLine.place);
  }
  const grid = readGrid(gridLine.text, gridLine.place);
  const { rows, columns, margin, spacing, scaled } = grid;
  const actions = readActions(actionLines, rows * columns, warn);
  if (!actions.has('DEFAULT')) {
    const { place } = actionLines.at(-1) ?? gridLine;
    throw new InputError('it ends with no DEFAULT action; add a line like "DEFAULT = 0"', place);
  }

  const sheetFile = findSheet(sheetPath, sheetLine.place);
  const [sheet] = readNamedPicture(sheetFile, 'sheet', sheetLine.place, warn).frames;
  const cell = cellSizeOf(sheet, grid, gridLine.place, warn);
  const size = scaled ?? cell;
  checkSize(size, rows * columns, gridLine.place, 'this makes');

  function cellAt(number: number): RgbaImage {
    const left = margin + (number % columns) * (cell.width + spacing);
    return crop(sheet, left, margin + Math.floor(number / columns) * (cell.height + spacing), cell);
  }

  function convert(frameNumbers: readonly number[], warnOfColours: Warn): Uint8Array[] {
    const cells = frameNumbers.map(cellAt);
    const { matcher, paletteFile } = folderColoursOf(cells, [file, sheetFile], warnOfColours);
    // Pixel art stays crisp as it grows; anything that shrinks needs a filter.
    const filter =
      size.width < cell.width || size.height < cell.height ? 'Bicubic' : 'NearestNeighbor';
    const merging = describeMerging(cells, matcher);
    const cure = 'for better colours, make a palette.hex beside it with spritegen --make-palette';
    if (merging) warnOfColours(locate(paletteFile ? merging : `${merging}; ${cure}`, { file }));
    return cells.map((image) => toSlots(resize(image, size, filter), matcher));
  }
  return { ...size, sheetFile, rows, columns, cell, actions, cellAt, convert };
}

function readSheetPath({ text, place }: Line): string {
  const path = /^sprite_sheet\s*=\s*(.+)$/is.exec(text)?.[1];
  if (path !== undefined) return path.replace(/^"(.+)"$/, '$1');
  throw new InputError(`${quote(text)} names no sheet; write "sprite_sheet = sheet.png"`, place);
}

function readActions(
  lines: readonly Line[],
  frameCount: number,
  warn: Warn,
): Map<string, number[]> {
  const actions = new Map<string, number[]>();
  for (const { text, place } of lines) {
    const equals = text.indexOf('=');
    const name = text.slice(0, Math.max(equals, 0)).trim().toUpperCase();
    const numbers = readNumbers(text.slice(equals + 1));
    if (!/^[\p{L}\p{M}\p{N}_ .-]+$/u.test(name) || numbers === undefined) {
      throw new InputError(`${quote(text)} is not an action; write it like "MOVE = 0;1;2"`, place);
    }
    const missing = numbers.find((number) => number >= frameCount);
    if (missing !== undefined) {
      const range = `the grid has frames 0 to ${frameCount - 1}`;
      throw new InputError(
        `there is no frame ${missing}: ${range}; correct this or the grid`,
        place,
      );
    }
    if (actions.has(name))
      warn(locate(`${quote(name)} is given twice, and this one is used`, place));
    actions.set(name, numbers);
  }
  return actions;
}

/**
 * The path is relative to the game's root, some folder above. Failing that, its base name is tried.
 */
function findSheet(path: string, place: Place): string {
  const folders = foldersUpFrom(dirname(place.file));
  const found = findFile(path, folders) ?? findFile(basename(path.replaceAll('\\', '/')), folders);
  if (found !== undefined) return found;
  const problem = `the sheet ${quote(path)} is not beside this file or in a folder above it`;
  throw new InputError(`${problem}; copy it here, or correct the path`, place);
}
