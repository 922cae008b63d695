// bmp-ts unpacks the pixels. This refuses what it would misdraw, and puts its channels right.

import { createRequire } from 'node:module';
import { InputError, messageOf } from '../../../hal/input-error.js';
import { checkSize } from '../limits.js';
import type { Picture } from './picture.js';

/** Where each field is in the file. */
const AT = {
  pixels: 10,
  headerBytes: 14,
  width: 18,
  height: 22,
  depth: 28,
  compression: 30,
  colourCount: 46,
  masks: 54,
};
const WINDOWS_HEADER_BYTES = [40, 52, 56, 108, 124];
const OS2_HEADER_BYTES = [12, 16, 64];
const UNCOMPRESSED = 0;
/** For each compression that is read, the depths that it may have: none, RLE8, RLE4, and masks. */
const DEPTHS: Readonly<Record<number, readonly number[]>> = {
  0: [1, 4, 8, 16, 24, 32],
  1: [8],
  2: [4],
  3: [16, 32],
  6: [16, 32],
};
const EMBEDDED: Readonly<Record<number, string>> = {
  4: 'a JPEG inside a BMP',
  5: 'a PNG inside a BMP',
};
const RUN_LENGTH_CODED = [1, 2];
/** Red, green and blue, by depth. */
const STANDARD_MASKS: Readonly<Record<number, readonly number[]>> = {
  16: [0x7c00, 0x03e0, 0x001f],
  32: [0xff0000, 0xff00, 0xff],
};
const ESCAPE = { endOfRow: 0, endOfPicture: 1, move: 2 };
const CUT_SHORT = 'it is cut short';

export const isBmp = (bytes: Buffer): boolean =>
  bytes.length >= AT.width &&
  bytes.toString('latin1', 0, 2) === 'BM' &&
  [...WINDOWS_HEADER_BYTES, ...OS2_HEADER_BYTES].includes(bytes.readUInt32LE(AT.headerBytes));

export function decodeBmp(bytes: Buffer, file: string): Picture {
  try {
    checkHeader(bytes, file);
    const { decode }: typeof import('bmp-ts') = createRequire(import.meta.url)('bmp-ts');
    const bmp = decode(withMasksInUse(bytes), { toRGBA: true });
    const { width, height, data, bitPP } = bmp;
    if (bitPP in STANDARD_MASKS) {
      // They are private in its types.
      const masks = bmp as unknown as Record<`mask${'Red' | 'Green' | 'Blue' | 'Alpha'}`, number>;
      const channels = [masks.maskRed, masks.maskGreen, masks.maskBlue, masks.maskAlpha];
      // Its arithmetic is signed, and wraps the brightest levels of such a channel round to 0.
      if (channels.some((mask) => mask >>> 23 === 0x1ff)) {
        throw notRead('a BMP with over 8 bits a channel', file);
      }
      stretchChannels(data, channels);
    }
    // An alpha channel that is all 0 is one that is not in use.
    if (!data.some((level, at) => at % 4 === 3 && level > 0)) {
      for (let at = 3; at < data.length; at += 4) data[at] = 255;
    }
    const colourTable = (bitPP <= 8 ? bmp.palette : undefined)?.map(({ red, green, blue }) => ({
      rgb: (red << 16) | (green << 8) | blue,
      isTransparent: false,
    }));
    return { frames: [{ width, height, data }], colourTable };
  } catch (error) {
    if (error instanceof InputError) throw error;
    // Reading past the end of the bytes is a RangeError.
    const isShort = error instanceof RangeError || /too short/.test(messageOf(error));
    const why = isShort ? CUT_SHORT : messageOf(error);
    throw new InputError(`the BMP is damaged (${why}); export it again`, { file });
  }
}

const notRead = (kind: string, file: string): InputError =>
  new InputError(`it is ${kind}, which is not read; export it as PNG`, { file });

function checkHeader(bytes: Buffer, file: string): void {
  if (OS2_HEADER_BYTES.includes(bytes.readUInt32LE(AT.headerBytes))) {
    throw notRead('an OS/2 BMP', file);
  }
  // A negative height means that the top row comes first.
  const size = {
    width: bytes.readUInt32LE(AT.width),
    height: Math.abs(bytes.readInt32LE(AT.height)),
  };
  checkSize(size, 1, { file });
  const [depth, compression] = [bytes.readUInt16LE(AT.depth), bytes.readUInt32LE(AT.compression)];
  if (!DEPTHS[compression]?.includes(depth)) {
    const packing = compression === UNCOMPRESSED ? '' : ` with compression ${compression}`;
    throw notRead(EMBEDDED[compression] ?? `a BMP of ${depth} bits a pixel${packing}`, file);
  }
  const pixelsAt = bytes.readUInt32LE(AT.pixels);
  if (pixelsAt > bytes.length) throw new Error(CUT_SHORT);
  if (4 * bytes.readUInt32LE(AT.colourCount) > pixelsAt) {
    throw new Error('it claims more colours than it holds');
  }
  if (RUN_LENGTH_CODED.includes(compression)) checkRuns(bytes, pixelsAt, depth, size.width);
}

/** bmp-ts fills in for missing runs and clips long ones, so it would draw a damaged file. */
function checkRuns(bytes: Buffer, start: number, depth: number, width: number): void {
  // Some encoders pack a row's padding too.
  const paddedWidth = (Math.ceil((width * depth) / 32) * 32) / depth;
  for (let at = start, x = 0; x <= paddedWidth; at += 2) {
    const [count, code] = [bytes.readUInt8(at), bytes.readUInt8(at + 1)];
    if (count > 0) x += count;
    else if (code === ESCAPE.endOfPicture) return;
    else if (code === ESCAPE.endOfRow) x = 0;
    else if (code === ESCAPE.move) [x, at] = [x + bytes.readUInt8(at + 2), at + 2];
    else [x, at] = [x + code, at + 2 * Math.ceil((code * depth) / 16)];
  }
  throw new Error('a row is longer than its width');
}

/** A long header has room for masks even if it uses the standard ones, and bmp-ts would read that. */
function withMasksInUse(bytes: Buffer): Buffer {
  const masks = STANDARD_MASKS[bytes.readUInt16LE(AT.depth)];
  const hasRoom = AT.headerBytes + bytes.readUInt32LE(AT.headerBytes) > AT.masks;
  if (!masks || !hasRoom || bytes.readUInt32LE(AT.compression) !== UNCOMPRESSED) return bytes;
  const copy = Buffer.from(bytes);
  for (const [index, mask] of masks.entries()) copy.writeUInt32LE(mask, AT.masks + 4 * index);
  return copy;
}

/** bmp-ts pads a narrow channel with zeros, which makes 5-bit white f8f8f8 and 1-bit alpha half. */
function stretchChannels(data: Uint8Array, masks: readonly number[]): void {
  for (const [channel, mask] of masks.entries()) {
    const top = mask / ((mask & -mask) >>> 0);
    if (!(top < 255)) continue;
    const scale = (255 * (top + 1)) / (256 * top);
    for (let at = channel; at < data.length; at += 4) {
      data[at] = Math.round((data[at] as number) * scale);
    }
  }
}
