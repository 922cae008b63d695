// Cuts a sheet into frames, by the JSON that Aseprite exports beside it.

import { basename, dirname, parse, resolve } from 'node:path';
import { InputError, quote, type Warn } from '../../../hal/input-error.js';
import { findFile } from '../../io/find-file.js';
import type { RgbaImage } from '../../io/png.js';
import { describeSize, isSameSize, type Size } from '../limits.js';
import { blankImage, copyArea } from '../pictures/crop.js';
import type { Picture } from '../pictures/picture.js';
import { readNamedPicture } from '../pictures/read-picture.js';
import type { Uses } from '../readers.js';
import { readSheetData, type SheetFrame } from './sheet-data.js';
import { toActions } from './tags.js';

export interface JsonSheet extends Picture {
  readonly sheetFile: string;
}

export function readJsonSheet(file: string, warn: Warn, uses: Uses = () => {}): JsonSheet {
  const { frames, tags, imagePath, sheetSize } = readSheetData(file);
  const [{ size }] = frames;
  const actions = toActions(tags, frames.length, { file }, warn);
  const sheetFile = findSheet(file, imagePath, uses);
  const {
    frames: [sheet],
    colourTable,
  } = readNamedPicture(sheetFile, 'sheet', { file }, warn);
  if (sheetSize && !isSameSize(sheetSize, sheet)) {
    const problem = `it is for a sheet of ${describeSize(sheetSize)}, and ${sheetFile} is ${describeSize(sheet)}`;
    throw new InputError(`${problem}; export both again`, { file });
  }
  const images = frames.map((frame) => {
    if (isSameSize(frame.size, size)) return cutOut(frame, sheet, file);
    const problem = `the frame ${quote(frame.name)} is ${describeSize(frame.size)}, and the first is ${describeSize(size)}`;
    throw new InputError(`${problem}; export each sprite to a sheet of its own`, { file });
  });
  return {
    frames: images as [RgbaImage, ...RgbaImage[]],
    delaysMs: frames.map(({ durationMs }) => durationMs),
    actions,
    colourTable,
    sheetFile,
  };
}

/**
 * Old versions write the path that the sheet had on the artist's machine, and a pair of files may
 * have been renamed since. So the path's last name is tried too, and then the JSON file's own.
 */
function findSheet(file: string, written: string | undefined, uses: Uses): string {
  const namesake = `${parse(file).name}.png`;
  const path = (written ?? namesake).replaceAll('\\', '/');
  for (const each of [path, basename(path), namesake]) {
    const found = findFile(each, [dirname(file)]);
    uses(found ?? resolve(dirname(file), each));
    if (found !== undefined) return found;
  }
  const problem = `its sheet ${quote(path)} is not there`;
  throw new InputError(`${problem}; copy it beside this file, or correct meta.image`, { file });
}

/** A trimmed frame goes back where it was on the sprite's canvas. */
function cutOut(
  { name, size, area, offset }: SheetFrame,
  sheet: RgbaImage,
  file: string,
): RgbaImage {
  const fits = (corner: SheetFrame['offset'], { width, height }: Size): boolean =>
    corner.x + area.width <= width && corner.y + area.height <= height;
  if (!fits(area, sheet) || !fits(offset, size)) {
    const bound = fits(area, sheet) ? 'its own sourceSize' : `the sheet of ${describeSize(sheet)}`;
    throw new InputError(`the frame ${quote(name)} reaches outside ${bound}; export it again`, {
      file,
    });
  }
  const canvas = blankImage(size);
  copyArea(sheet, area, canvas, offset.x, offset.y);
  return canvas;
}
