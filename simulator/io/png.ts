import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { errorCode, InputError, messageOf } from '../../hal/input-error.js';
import { MIB, readBytes } from './read-file.js';

/** Eight bits a channel, row by row. */
export interface RgbaImage {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** An indexed picture's own colours, in their order. */
export type ColourTable = readonly { readonly rgb: number; readonly isTransparent: boolean }[];

interface DecodedPng extends RgbaImage {
  readonly isAnimated?: boolean;
  readonly colourTable?: ColourTable | undefined;
}

type Rgba = readonly [number, number, number, number];

export const MAX_PNG_SIDE = 4096;
const MAX_PNG_BYTES = 16 * MIB;

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Far more than a chunk for each row of the tallest picture. */
const MAX_CHUNKS = 100_000;

/** For each colour type, its channels and the depths that it may have. */
const COLOUR_TYPES: Readonly<Record<number, readonly [channels: number, depths: number[]]>> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  3: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};
/** Where each pass of an interlaced picture starts, and its steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

/** Loaded on first use, even where that cannot be awaited. */
const pngjs = (): typeof import('pngjs') => createRequire(import.meta.url)('pngjs');

export function isPng(bytes: Buffer): boolean {
  return SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length));
}

/** For sprites and golden frames, which have no need to be large. */
export function readPng(file: string): DecodedPng {
  return parsePng(readBytes(file, MAX_PNG_BYTES), file);
}

export function parsePng(bytes: Buffer, file: string): DecodedPng {
  if (!isPng(bytes)) {
    throw new InputError('it is not a PNG picture; export it as PNG from your editor', { file });
  }
  return decodePng(bytes, file, (width, height) => {
    if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_PNG_SIDE) return;
    throw new InputError(`it is ${width}×${height}; make it 1 to ${MAX_PNG_SIDE} px a side`, {
      file,
    });
  });
}

/** `checkSize` is called before anything is allocated, and throws to refuse the picture. */
export function decodePng(
  bytes: Buffer,
  file: string,
  checkSize: (width: number, height: number) => void,
): DecodedPng {
  try {
    const { end, isAnimated } = checkChunks(bytes, checkSize);
    // Some programs leave bytes after the last chunk, which pngjs would refuse.
    const { width, height, data, palette } = pngjs().PNG.sync.read(bytes.subarray(0, end));
    // Its types say that this is a boolean, as it is until the palette has been read.
    const colourTable = Array.isArray(palette)
      ? palette.map(([red, green, blue, alpha]: Rgba) => ({
          rgb: (red << 16) | (green << 8) | blue,
          isTransparent: alpha === 0,
        }))
      : undefined;
    return { width, height, data, isAnimated, colourTable };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const why =
      errorCode(error) === 'ERR_BUFFER_TOO_LARGE'
        ? 'more data than its size holds'
        : messageOf(error);
    throw new InputError(`the PNG is damaged (${why}); export it again`, { file });
  }
}

/**
 * pngjs allocates whatever a header claims, unpacks interlaced data with no limit, and makes up
 * for missing data with whatever was in memory.
 */
function checkChunks(
  bytes: Buffer,
  checkSize: (width: number, height: number) => void,
): { end: number; isAnimated: boolean } {
  const packed: Buffer[] = [];
  let rawBytes = 0;
  let isAnimated = false;
  // A chunk is a length, a name, the data and a checksum.
  for (let at = SIGNATURE.length, chunks = 1; at + 12 <= bytes.length; chunks++) {
    if (chunks > MAX_CHUNKS) throw new Error(`it has over ${MAX_CHUNKS} chunks`);
    const name = bytes.toString('latin1', at + 4, at + 8);
    const data = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    at += 12 + bytes.readUInt32BE(at);
    if (name === 'IDAT') packed.push(data);
    if (name === 'acTL') isAnimated = true;
    if (name === 'IHDR') {
      checkSize(data.readUInt32BE(0), data.readUInt32BE(4));
      rawBytes = unpackedSize(data);
    }
    if (name !== 'IEND') continue;
    if (rawBytes === 0) throw new Error('it gives no size');
    if (inflateSync(Buffer.concat(packed), { maxOutputLength: rawBytes }).length < rawBytes) {
      throw new Error('less data than its size needs');
    }
    return { end: at, isAnimated };
  }
  throw new Error('it is cut short');
}

function unpackedSize(header: Buffer): number {
  const [width, height, depth] = [
    header.readUInt32BE(0),
    header.readUInt32BE(4),
    header.readUInt8(8),
  ];
  const [channels = 0, depths = []] = COLOUR_TYPES[header.readUInt8(9)] ?? [];
  if (!depths.includes(depth)) throw new Error('no such colour type and depth');
  const passes = header.readUInt8(12) ? ADAM7 : ([[0, 0, 1, 1]] as const);
  let total = 0;
  for (const [left, top, across, down] of passes) {
    const rowBytes = Math.ceil((Math.ceil((width - left) / across) * channels * depth) / 8);
    // Each row starts with a byte that names its filter.
    if (rowBytes > 0) total += Math.ceil((height - top) / down) * (1 + rowBytes);
  }
  return total;
}

export function encodePng({ width, height, data }: RgbaImage): Buffer {
  const { PNG } = pngjs();
  const png = new PNG();
  png.width = width;
  png.height = height;
  png.data = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  // Pixel art repeats whole runs: it packs best unfiltered and with deflate's ordinary matching.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
