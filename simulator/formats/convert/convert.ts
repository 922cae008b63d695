import { InputError, locate, type Warn } from '../../../hal/input-error.js';
import { DEFAULT_PALETTE, type Palette } from '../../../hal/palette.js';
import { isFolder } from '../../io/find-file.js';
import { readBytes } from '../../io/read-file.js';
import { readJsonSheet } from '../aseprite/json-sheet.js';
import { checkSize, isSameSize, MAX_PICTURE_FILE_BYTES } from '../limits.js';
import type { Picture } from '../pictures/picture.js';
import { decodePicture, pictureKindOf, readFrameFolder } from '../pictures/read-picture.js';
import { toRgba } from '../pictures/write-picture.js';
import type { Uses } from '../readers.js';
import { decodeSprite, type SlotPicture, spriteKindOf } from '../sprite-file.js';
import { ColourMatcher } from './colour-matcher.js';
import type { FilterName } from './filters.js';
import { toConstantFrameRate } from './frame-rate.js';
import { makePalette } from './make-palette.js';
import { inPictureOrder } from './picture-order.js';
import { fitSize, resize } from './resize.js';
import { describeMerging, ditherToSlots, toSlots } from './to-slots.js';

/** For frames that come with no timing. */
export const DEFAULT_FPS = 10;

/** If keeping a picture's delays repeats frames more than this on average, the user is warned. */
const MAX_REPEATS_WITHOUT_WARNING = 4;

export interface ConvertOptions {
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** Default: `Bicubic`, or `NearestNeighbor` for a sprite whose palette is not known. */
  readonly filter?: FilterName | undefined;
  /** `best` derives one from the picture. Default: the console's. */
  readonly palette?: Palette | 'best' | undefined;
  /** For `best`: the picture's own order, and not darkest first. */
  readonly keepsOrder?: boolean | undefined;
  readonly isDithered?: boolean | undefined;
  readonly fps?: number | undefined;
  /** The result will not be played, so no frame is repeated to keep its delays. */
  readonly isUntimed?: boolean | undefined;
  /** Is told of the picture that a JSON sheet names. */
  readonly uses?: Uses;
}

export interface Converted extends SlotPicture {
  readonly palette: Palette;
}

/** Reads a picture, a folder of frames or a sprite file, and gives it in palette slots. */
export function convert(source: string, options: ConvertOptions, warn: Warn): Converted {
  if (isFolder(source)) {
    return convertPicture(
      readFrameFolder(source, warn),
      options.fps ?? DEFAULT_FPS,
      options,
      source,
      warn,
    );
  }
  const bytes = readBytes(source, MAX_PICTURE_FILE_BYTES);
  const kind = pictureKindOf(bytes) ? undefined : spriteKindOf(source);
  if (kind === undefined) {
    const isSheet = /\.json$/i.test(source) && !pictureKindOf(bytes);
    const picture = isSheet
      ? readJsonSheet(source, warn, options.uses)
      : decodePicture(bytes, source, warn);
    return convertPicture(
      picture,
      picture.frames.length > 1 ? options.fps : null,
      options,
      source,
      warn,
    );
  }

  const sprite = decodeSprite(bytes, kind, source, options.fps === undefined ? warn : () => {});
  const { palette = DEFAULT_PALETTE } = options;
  if (palette === 'best') {
    throw new InputError(
      'it holds slots and no colours, so no palette can be made from it; use its picture',
      { file: source },
    );
  }
  const fps = sprite.fps === null ? null : (options.fps ?? sprite.fps);
  const size = fitSize(sprite, options.width, options.height);
  if (isSameSize(size, sprite)) return { ...sprite, fps, palette };
  // Slots can share a colour. So a filter that blends nothing resizes in the default palette, whose
  // colours all differ, and every pixel keeps its slot.
  const filter = options.filter ?? (options.palette ? 'Bicubic' : 'NearestNeighbor');
  const workingPalette = filter === 'NearestNeighbor' ? DEFAULT_PALETTE : palette;
  const frames = sprite.frames.map((frame) =>
    toRgba(sprite, frame, workingPalette),
  ) as unknown as Picture['frames'];
  return {
    ...convertPicture(
      { frames },
      fps,
      { ...options, filter, palette: workingPalette },
      source,
      warn,
    ),
    palette,
  };
}

/** With no `fps`, the picture's own delays decide. */
function convertPicture(
  picture: Picture,
  givenFps: number | null | undefined,
  options: ConvertOptions,
  file: string,
  warn: Warn,
): Converted {
  const { frames, delaysMs = [] } = picture;
  const paced = givenFps === undefined ? toConstantFrameRate(delaysMs) : undefined;
  const fps = paced?.fps ?? givenFps ?? null;
  const repeats = paced && !options.isUntimed ? paced.repeats : frames.map(() => 1);
  const frameCount = repeats.reduce((sum, count) => sum + count);
  const size = fitSize(frames[0], options.width, options.height);
  checkSize(size, frames.length, { file }, 'the result would be');
  checkSize(size, frameCount, { file }, 'without --fps, its delays would take');
  if (frameCount > MAX_REPEATS_WITHOUT_WARNING * frames.length) {
    const growth = `keeping its delays turns ${frames.length} frames into ${frameCount}`;
    warn(locate(`${growth}; with --fps, none is repeated`, { file }));
  }

  const resized = frames.map((frame) => resize(frame, size, options.filter ?? 'Bicubic'));
  const found =
    options.palette === 'best'
      ? makePalette(frames, resized)
      : (options.palette ?? DEFAULT_PALETTE);
  const palette = options.keepsOrder ? inPictureOrder(found, picture) : found;
  if (palette.length === 0) {
    throw new InputError(
      'it is all transparent, so no palette can be made from it; draw something first',
      { file },
    );
  }
  const matcher = new ColourMatcher(palette);
  const merging = describeMerging(frames, matcher);
  if (merging) warn(locate(merging, { file }));
  const slots = resized.map((image) =>
    (options.isDithered ? ditherToSlots : toSlots)(image, matcher),
  );
  const repeated = slots.flatMap((frame, index) =>
    new Array<Uint8Array>(repeats[index] as number).fill(frame),
  );
  return { ...size, frames: repeated, fps, palette };
}
