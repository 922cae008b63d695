// Finds the chunks of an Aseprite file, and has ase-parser read them one at a time. Its own
// `parse()` inflates with no limit, and loses its place after a chunk with a field that it does not
// know, such as a layer's UUID. Its methods for single chunks are not in its types; hence the exact
// version in package.json.

import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import type Aseprite from 'ase-parser';
import { errorCode, InputError, messageOf } from '../../../hal/input-error.js';
import { checkSize, type Size } from '../limits.js';

const HEADER_BYTES = 128;
const FRAME_HEADER_BYTES = 16;
const CHUNK_HEADER_BYTES = 6;
const [FILE_MAGIC, FRAME_MAGIC] = [0xa5e0, 0xf1fa];
const [HAS_LAYER_OPACITY, COMPOSES_GROUPS] = [1, 2];
const MAX_CHUNKS = 200_000;
const CUT_SHORT = 'it is cut short';

export const CHUNK = {
  oldPalette: 0x0004,
  sixBitPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  tileset: 0x2023,
} as const;

export interface Frame {
  readonly durationMs: number;
  /** The data of its chunks, by their type. */
  readonly chunks: ReadonlyMap<number, readonly Buffer[]>;
}

export interface Container extends Size {
  readonly file: string;
  /** 1 is indexed, 2 greyscale and 4 RGBA. */
  readonly bytesPerPixel: number;
  readonly transparentIndex: number;
  readonly hasSquarePixels: boolean;
  readonly hasLayerOpacity: boolean;
  /** Whether a group is drawn apart, and then blended as one layer. */
  readonly composesGroups: boolean;
  readonly frames: readonly [Frame, ...Frame[]];
}

interface ChunkParser extends Aseprite {
  readLayerChunk(): void;
  readFrameTagsChunk(): void;
  readPaletteChunk(): Aseprite.Palette;
  readOldPaletteChunk(): Aseprite.Palette;
  readTilesetChunk(): Aseprite.Tileset;
  readCelChunk(chunkBytes: number): Aseprite.Cel;
}

export const isAseprite = (bytes: Buffer): boolean =>
  bytes.length >= 6 && bytes.readUInt16LE(4) === FILE_MAGIC;

/** Any error of `read` but an `InputError` means that the file is damaged. */
export function readContainer<Result>(
  bytes: Buffer,
  file: string,
  read: (container: Container) => Result,
): Result {
  if (!isAseprite(bytes)) {
    const isSwatches = bytes.toString('latin1', 0, 4) === 'ASEF';
    const problem = isSwatches
      ? 'it is an Adobe swatch file, which is not read; export the palette as .gpl or .hex'
      : `it is ${bytes.length === 0 ? 'empty' : 'not an Aseprite file'}; save it again`;
    throw new InputError(problem, { file });
  }
  try {
    return read(splitFile(bytes, file));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the Aseprite file is damaged (${explain(error)}); save it again`, {
      file,
    });
  }
}

function explain(error: unknown): string {
  if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') return 'more pixels than their size holds';
  // Reading past the end of the bytes is a RangeError.
  return error instanceof RangeError ? CUT_SHORT : messageOf(error);
}

function splitFile(bytes: Buffer, file: string): Container {
  const size = { width: bytes.readUInt16LE(8), height: bytes.readUInt16LE(10) };
  const [frameCount, depth] = [bytes.readUInt16LE(6), bytes.readUInt16LE(12)];
  checkSize(size, frameCount, { file });
  if (![8, 16, 32].includes(depth)) throw new Error(`it has ${depth} bits a pixel`);

  let at = HEADER_BYTES;
  let chunksLeft = MAX_CHUNKS;
  const frames = Array.from({ length: frameCount }, (_, number): Frame => {
    const frame = sizedPart(bytes, at, FRAME_HEADER_BYTES);
    at += frame.length;
    if (frame.readUInt16LE(4) !== FRAME_MAGIC) throw new Error(`frame ${number + 1} is missing`);
    // Old files have only the short count of chunks, and one duration for all frames.
    const chunkCount = frame.readUInt32LE(12) || frame.readUInt16LE(6);
    chunksLeft -= chunkCount;
    if (chunksLeft < 0) throw new Error(`it has over ${MAX_CHUNKS} chunks`);
    const durationMs = frame.readUInt16LE(8) || bytes.readUInt16LE(18) || 1;
    return { durationMs, chunks: splitFrame(frame, chunkCount) };
  });
  const flags = bytes.readUInt32LE(14);
  const [pixelWidth, pixelHeight] = [bytes.readUInt8(34), bytes.readUInt8(35)];
  return {
    ...size,
    file,
    bytesPerPixel: depth / 8,
    transparentIndex: bytes.readUInt8(28),
    hasSquarePixels: pixelWidth === pixelHeight || pixelWidth * pixelHeight === 0,
    hasLayerOpacity: (flags & HAS_LAYER_OPACITY) !== 0,
    composesGroups: (flags & COMPOSES_GROUPS) !== 0,
    frames: frames as [Frame, ...Frame[]],
  };
}

function splitFrame(frame: Buffer, chunkCount: number): Map<number, Buffer[]> {
  const chunks = new Map<number, Buffer[]>();
  for (let at = FRAME_HEADER_BYTES, left = chunkCount; left > 0; left--) {
    const chunk = sizedPart(frame, at, CHUNK_HEADER_BYTES);
    at += chunk.length;
    const type = chunk.readUInt16LE(4);
    if (!chunks.has(type)) chunks.set(type, []);
    chunks.get(type)?.push(chunk.subarray(CHUNK_HEADER_BYTES));
  }
  return chunks;
}

/** A frame or a chunk, each of which starts with its own length. */
function sizedPart(bytes: Buffer, at: number, leastBytes: number): Buffer {
  const length = bytes.readUInt32LE(at);
  if (length < leastBytes || at + length > bytes.length) throw new Error(CUT_SHORT);
  return bytes.subarray(at, at + length);
}

export const chunksOf = ({ chunks }: Frame, type: number): readonly Buffer[] =>
  chunks.get(type) ?? [];

let Parser: (new (data: Buffer) => ChunkParser) | undefined;

export function parserOf(data: Buffer): ChunkParser {
  Parser ??= createRequire(import.meta.url)('ase-parser') as NonNullable<typeof Parser>;
  return new Parser(data);
}

export const parseCel = (data: Buffer): Aseprite.Cel =>
  parserOf(data).readCelChunk(data.length + CHUNK_HEADER_BYTES);

/** To be called before the parser meets these bytes. */
export function checkUnpackedSize(packed: Buffer, neededBytes: number): void {
  if (inflateSync(packed, { maxOutputLength: Math.max(neededBytes, 1) }).length < neededBytes) {
    throw new Error('fewer pixels than their size needs');
  }
}
