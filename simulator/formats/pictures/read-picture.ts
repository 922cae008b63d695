import { readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError, locate, type Place, type Warn } from '../../../hal/input-error.js';
import { fileProblem } from '../../io/file-errors.js';
import { naturalOrder } from '../../io/find-file.js';
import { decodePng, isPng, type RgbaImage } from '../../io/png.js';
import { readBytes, readStart } from '../../io/read-file.js';
import { decodeAseprite } from '../aseprite/aseprite-file.js';
import { isAseprite } from '../aseprite/chunks.js';
import { checkSize, describeSize, isSameSize, MAX_PICTURE_FILE_BYTES } from '../limits.js';
import { decodeBmp, isBmp } from './bmp.js';
import { decodeGif, isGif } from './gif-reader.js';
import { decodeJpeg, isJpeg } from './jpeg.js';
import type { Picture } from './picture.js';

export type PictureKind = 'png' | 'jpeg' | 'gif' | 'bmp' | 'aseprite';
export const PICTURE_KINDS = 'PNG, JPEG, GIF, BMP or Aseprite';

/** Enough of a file to tell its kind by. */
export const SIGNATURE_BYTES = 18;
export const PICTURE_NAME = /\.(png|jpe?g|gif|bmp)$/i;

const UNREADABLE_PICTURE_NAME = /\.(webp|tiff?|tga|avif|heic)$/i;

export function pictureKindOf(bytes: Buffer): PictureKind | undefined {
  if (isPng(bytes)) return 'png';
  if (isJpeg(bytes)) return 'jpeg';
  if (isGif(bytes)) return 'gif';
  if (isBmp(bytes)) return 'bmp';
  return isAseprite(bytes) ? 'aseprite' : undefined;
}

/** Goes by what is in the file, whatever its name. */
export function readPicture(file: string, warn: Warn): Picture {
  return decodePicture(readBytes(file, MAX_PICTURE_FILE_BYTES), file, warn);
}

/** For a picture that another file names. An error in it also gives the place that does so. */
export function readNamedPicture(
  file: string,
  role: 'sheet' | 'picture',
  place: Place,
  warn: Warn,
): Picture {
  try {
    return readPicture(file, warn);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`in its ${role}, ${error.message}`, place);
  }
}

export function decodePicture(bytes: Buffer, file: string, warn: Warn): Picture {
  const kind = pictureKindOf(bytes);
  if (kind === 'gif') return decodeGif(bytes, file);
  if (kind === 'jpeg') return { frames: [decodeJpeg(bytes, file)] };
  if (kind === 'bmp') return decodeBmp(bytes, file);
  if (kind === 'aseprite') return decodeAseprite(bytes, file, warn);
  if (kind === undefined) {
    const problem = bytes.length === 0 ? 'it is empty' : `it is not a ${PICTURE_KINDS} picture`;
    throw new InputError(`${problem}; export it as PNG from your editor`, { file });
  }
  const image = decodePng(bytes, file, (width, height) =>
    checkSize({ width, height }, 1, { file }),
  );
  if (image.isAnimated) {
    warn(
      locate(
        'only the first picture of an animated PNG is read; export a GIF or a folder of frames',
        { file },
      ),
    );
  }
  return { frames: [image], colourTable: image.colourTable };
}

/** What may be frames in a folder, in natural order: 2 before 10. Hidden and backup files are not. */
export function filesInOrder(folder: string): string[] {
  const compare = naturalOrder();
  try {
    return readdirSync(folder)
      .filter((name) => !/^\.|(~|\.tmp|\.bak|\.old-\d+)$/i.test(name))
      .sort((one, other) => compare(parse(one).name, parse(other).name) || compare(one, other))
      .map((name) => join(folder, name))
      .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  } catch (error) {
    throw new InputError(`cannot read it (${fileProblem(error)}); check the path`, {
      file: folder,
    });
  }
}

/**
 * Each picture in a folder is a frame. Other files are passed over: notes, palettes, and the
 * Aseprite file that the frames were exported from.
 */
export function readFrameFolder(folder: string, warn: Warn): Picture {
  const files = filesInOrder(folder).filter((file) => {
    if (parse(file).name.toLowerCase() === 'palette') return false;
    if (PICTURE_NAME.test(file)) return true;
    const kind = pictureKindOf(readStart(file, SIGNATURE_BYTES));
    if (kind !== undefined) return kind !== 'aseprite';
    if (UNREADABLE_PICTURE_NAME.test(file))
      warn(locate('it is left out; export it as PNG to make it a frame', { file }));
    return false;
  });
  function readFrame(file: string): RgbaImage {
    const { frames } = readPicture(file, warn);
    if (frames.length > 1)
      warn(locate(`only the first of its ${frames.length} frames is used`, { file }));
    return frames[0];
  }
  const [firstFile, ...otherFiles] = files;
  if (firstFile === undefined) {
    throw new InputError(
      'this folder has no PNG, JPEG, GIF or BMP pictures; put a file in it for each frame',
      { file: folder },
    );
  }
  const first = readFrame(firstFile);
  checkSize(first, files.length, { file: folder });
  const others = otherFiles.map((file) => {
    const frame = readFrame(file);
    if (isSameSize(frame, first)) return frame;
    const problem = `it is ${describeSize(frame)}, and ${firstFile} is ${describeSize(first)}`;
    throw new InputError(`${problem}; make all the frames one size`, { file });
  });
  return { frames: [first, ...others] };
}
