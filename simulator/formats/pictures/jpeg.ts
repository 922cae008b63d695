import { createRequire } from 'node:module';
import { InputError, messageOf } from '../../../hal/input-error.js';
import type { RgbaImage } from '../../io/png.js';
import { checkSize, MAX_PIXELS } from '../limits.js';
import { decodeWithMozjpeg } from './mozjpeg.js';

const START_OF_SCAN = 0xda;
/** Baseline, extended and progressive. The other kinds of frame are lossless or arithmetic. */
const READABLE_FRAMES = [0xc0, 0xc1, 0xc2];
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];
const END_OF_IMAGE = Buffer.from([0xff, 0xd9]);
/** Each 8×8 block takes at least a bit. */
const MOST_PIXELS_PER_BYTE = 8 * 64;
const CMYK_CHANNELS = 4;
const CUT_SHORT = 'it is cut short';

export const isJpeg = (bytes: Buffer): boolean =>
  bytes[0] === 0xff && bytes[1] === 0xd8 && bytes[2] === 0xff;

export function decodeJpeg(bytes: Buffer, file: string): RgbaImage {
  try {
    const { channels, sanitised } = checkSegments(bytes, file);
    return channels === CMYK_CHANNELS ? decodeCmyk(sanitised) : decodeWithMozjpeg(sanitised);
  } catch (error) {
    if (error instanceof InputError) throw error;
    // Reading past the end of the bytes is a RangeError.
    const why = error instanceof RangeError ? CUT_SHORT : messageOf(error);
    throw new InputError(`the JPEG is damaged (${why}); export it again`, { file });
  }
}

/** MozJPEG cannot make RGB of it. jpeg-js can, but takes five times as long and twice the memory. */
function decodeCmyk(bytes: Buffer): RgbaImage {
  const { decode }: typeof import('jpeg-js') = createRequire(import.meta.url)('jpeg-js');
  const limits = { maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: 1024 };
  return decode(bytes, { useTArray: true, tolerantDecoding: false, ...limits });
}

/**
 * Validates the segments before the pixel data, so that no decoder allocates memory for a false
 * size. Stray bytes between segments are replaced with padding: MozJPEG reports only its first
 * warning, and one about those could hide one that matters.
 */
function checkSegments(bytes: Buffer, file: string): { channels: number; sanitised: Buffer } {
  const sanitised = Buffer.from(bytes);
  let channels: number | undefined;
  let at = 2;
  for (; ; at += 2 + bytes.readUInt16BE(at + 2)) {
    while (bytes.readUInt8(at) !== 0xff || bytes.readUInt8(at + 1) === 0xff) sanitised[at++] = 0xff;
    const marker = bytes.readUInt8(at + 1);
    if (marker === START_OF_SCAN) break;
    if (marker >> 4 !== 0xc || NOT_FRAMES.includes(marker)) continue;

    const size = { height: bytes.readUInt16BE(at + 5), width: bytes.readUInt16BE(at + 7) };
    checkSize(size, 1, { file });
    if (!READABLE_FRAMES.includes(marker) || bytes[at + 4] !== 8) {
      throw new InputError('it is a lossless, arithmetic or 12-bit JPEG; export it as PNG', {
        file,
      });
    }
    if (size.width * size.height > MOST_PIXELS_PER_BYTE * bytes.length) throw new Error(CUT_SHORT);
    channels = bytes.readUInt8(at + 9);
  }
  if (channels === undefined) throw new Error('it gives no size');
  if (!bytes.includes(END_OF_IMAGE, at)) throw new Error(CUT_SHORT);
  return { channels, sanitised };
}
