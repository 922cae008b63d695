// Reads a palette of any kind, and finds the one that a folder's pictures use.

import { existsSync, readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { PALETTE_SIZE } from '../../hal/constants.js';
import { InputError, locate, type Warn } from '../../hal/input-error.js';
import type { Palette } from '../../hal/palette.js';
import { isSameFile } from '../io/find-file.js';
import { KIB, readBytes, readText } from '../io/read-file.js';
import { PALETTE_ENDINGS } from './palettes/endings.js';
import { readAsepritePalette, readPngPalette } from './palettes/picture-palettes.js';
import { isPaintNetText, parseTextPalette } from './palettes/text-palettes.js';
import type { Uses } from './readers.js';

const MAX_FILE_BYTES = 16 * KIB;
const BINARY_BYTES = 3 * PALETTE_SIZE;
/** If a folder has several, the first is used. */
const FOLDER_PALETTES = PALETTE_ENDINGS.map((ending) => `palette.${ending}`);
const PLAIN_FOLDER_PALETTE = 'palette.hex';
const PROJECT_MARKS = ['package.json', '.git'];

/** Whether its name is that of a palette and of no picture. */
export const isPaletteFile = (file: string): boolean => /\.(hex|palette|gpl|pal|txt)$/i.test(file);

export function readPalette(file: string): Palette {
  if (/\.palette$/i.test(file)) return readBinaryPalette(file);
  if (/\.png$/i.test(file)) return readPngPalette(file);
  if (/\.(aseprite|ase)$/i.test(file)) return readAsepritePalette(file);
  return parseTextPalette(readText(file, MAX_FILE_BYTES), file);
}

/** False for any other text, and for a file that cannot be read. */
export function isPaintNetPalette(file: string): boolean {
  try {
    return isPaintNetText(readText(file, MAX_FILE_BYTES));
  } catch {
    return false;
  }
}

function readBinaryPalette(file: string): Palette {
  const bytes = readBytes(file, MAX_FILE_BYTES);
  if (bytes.length !== BINARY_BYTES) {
    const problem = `it has ${bytes.length} bytes, and a .palette has ${BINARY_BYTES}: red, green and blue for 16 slots`;
    throw new InputError(`${problem}; if it is text, name it .hex`, { file });
  }
  return Array.from({ length: PALETTE_SIZE }, (_, slot) => bytes.readUIntBE(3 * slot, 3));
}

/** The `palette.*` that gives the colours of the pictures in a folder: its own, or the nearest above. */
export function findFolderPalette(folder: string, warn: Warn = () => {}): string | undefined {
  for (const each of foldersSearched(folder)) {
    const file = palettesIn(each).find(
      (path) => (each === folder && isPlainFolderPalette(path)) || isUsable(path, warn),
    );
    if (file !== undefined) return file;
  }
  return undefined;
}

/** Names every file whose making, saving or removal could change a picture's palette. */
export function useFolderPalettes(picture: string, uses: Uses): void {
  const found = findFolderPalette(dirname(picture));
  for (const folder of foldersSearched(dirname(picture))) {
    const present = palettesIn(folder);
    for (const file of [...present, ...FOLDER_PALETTES.map((name) => join(folder, name))]) {
      uses(file);
      // Nothing comes before this one.
      if (file === found && isPlainFolderPalette(file)) return;
    }
    if (found !== undefined && present.includes(found)) return;
  }
}

export const isPlainFolderPalette = (file: string): boolean =>
  basename(file).toLowerCase() === PLAIN_FOLDER_PALETTE;

/** Nearest first, up to the project's root. A folder that holds unrelated work is never reached. */
function foldersSearched(folder: string): string[] {
  const isRoot = (path: string): boolean => dirname(resolve(path)) === resolve(path);
  const parent = join(folder, '..');
  const isLast =
    PROJECT_MARKS.some((name) => existsSync(join(folder, name))) ||
    isRoot(parent) ||
    [homedir(), tmpdir()].some(
      (shared) => isSameFile(shared, parent) || isSameFile(shared, folder),
    );
  return isLast ? [folder] : [folder, ...foldersSearched(parent)];
}

function palettesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder);
    return FOLDER_PALETTES.flatMap((wanted) =>
      names.filter((name) => name.toLowerCase() === wanted),
    ).map((name) => join(folder, name));
  } catch {
    // A folder that is closed to this user has none to give.
    return [];
  }
}

/** A file of such a name may be there for another purpose, so it must not stop a build. */
function isUsable(file: string, warn: Warn): boolean {
  try {
    readPalette(file);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isNotes = /\.txt$/i.test(file) && !isPaintNetPalette(file);
    const problem = `it is not used as its folder's palette, since ${error.problem}`;
    if (!isNotes) warn(locate(problem, error.place ?? { file }));
    return false;
  }
}
