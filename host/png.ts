import { PNG } from 'pngjs';
import { InputError, messageOf } from './input-error.js';
import { MIB, readBytes } from './read-file.js';

/** Eight bits a channel, row by row. */
export interface RgbaImage {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export const MAX_PNG_SIDE = 4096;
const MAX_PNG_BYTES = 16 * MIB;

// The 8-byte signature, then the header chunk's length and name; width and height follow.
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

export function readPng(file: string): RgbaImage {
  const bytes = readBytes(file, MAX_PNG_BYTES);
  if (
    bytes.length < PNG_START.length + 8 ||
    !PNG_START.equals(bytes.subarray(0, PNG_START.length))
  ) {
    throw new InputError('it is not a PNG picture; export it as PNG from your editor', { file });
  }
  // Checked before decoding, which allocates whatever the header claims.
  const width = bytes.readUInt32BE(PNG_START.length);
  const height = bytes.readUInt32BE(PNG_START.length + 4);
  if (Math.max(width, height) > MAX_PNG_SIDE) {
    throw new InputError(
      `it is ${width}×${height}; shrink it to ${MAX_PNG_SIDE} px a side or less`,
      {
        file,
      },
    );
  }
  try {
    return PNG.sync.read(bytes);
  } catch (error) {
    throw new InputError(`the PNG is damaged (${messageOf(error)}); export it again`, { file });
  }
}

export function encodePng({ width, height, data }: RgbaImage): Buffer {
  const png = new PNG();
  png.width = width;
  png.height = height;
  png.data = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  // Pixel art repeats whole runs: it packs best unfiltered and with deflate's ordinary matching.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
