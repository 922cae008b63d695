import { numbersOf } from './aseprite.js';

interface BmpSpec {
  width: number;
  /** Negative if the top row comes first. */
  height: number;
  depth: number;
  /** As stored, in hex. */
  pixels: string;
  compression?: number;
  headerBytes?: number;
  masks?: number[];
  palette?: number[];
}

export function bmpOf(spec: BmpSpec): Buffer {
  const {
    width,
    height,
    depth,
    compression = 0,
    headerBytes = 40,
    masks = [],
    palette = [],
  } = spec;
  const pixels = Buffer.from(spec.pixels.replaceAll(' ', ''), 'hex');
  const fields = [headerBytes, width, height, 1 | (depth << 16), compression, pixels.length];
  const header = Buffer.concat(
    [numbersOf(4, ...fields, 0, 0, palette.length, 0, ...masks)],
    Math.max(headerBytes, 40 + 4 * masks.length),
  );
  const start = 14 + header.length + 4 * palette.length;
  const lengths = numbersOf(4, start + pixels.length, 0, start);
  return Buffer.concat([Buffer.from('BM'), lengths, header, numbersOf(4, ...palette), pixels]);
}
