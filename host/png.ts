import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { errorCode } from './file-errors.js';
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

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Four channels of 16 bits, and a filter byte in case the pixel is a row to itself. */
const MOST_BYTES_PER_PIXEL = 9;

export function readPng(file: string): RgbaImage {
  const bytes = readBytes(file, MAX_PNG_BYTES);
  if (!SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length))) {
    throw new InputError('it is not a PNG picture; export it as PNG from your editor', { file });
  }
  try {
    checkSize(bytes, file);
    return PNG.sync.read(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const why =
      errorCode(error) === 'ERR_BUFFER_TOO_LARGE'
        ? 'more data than its size holds'
        : messageOf(error);
    throw new InputError(`the PNG is damaged (${why}); export it again`, { file });
  }
}

/** pngjs allocates whatever a header claims, and unpacks interlaced data with no limit. */
function checkSize(bytes: Buffer, file: string): void {
  const packed: Buffer[] = [];
  let interlacedPixels = 0;
  // A chunk is a length, a name, the data and a checksum.
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const name = bytes.toString('latin1', at + 4, at + 8);
    const data = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    if (name === 'IDAT') packed.push(data);
    if (name !== 'IHDR') continue;
    const width = data.readUInt32BE(0);
    const height = data.readUInt32BE(4);
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_PNG_SIDE) {
      throw new InputError(`it is ${width}×${height}; make it 1 to ${MAX_PNG_SIDE} px a side`, {
        file,
      });
    }
    interlacedPixels = data[12] === 0 ? 0 : width * height;
  }
  if (interlacedPixels === 0) return;
  inflateSync(Buffer.concat(packed), { maxOutputLength: interlacedPixels * MOST_BYTES_PER_PIXEL });
}

export function encodePng({ width, height, data }: RgbaImage): Buffer {
  const png = new PNG();
  png.width = width;
  png.height = height;
  png.data = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  // Pixel art repeats whole runs: it packs best unfiltered and with deflate's ordinary matching.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
