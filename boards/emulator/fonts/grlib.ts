// The fonts of TI's graphics library: `Graphics_Font`, and `Graphics_FontEx` with its own range.

import type { Font, Glyph } from '../../../hal/font.js';

/** Gives the image's bytes from an address to the end of its segment, or none. */
export type BytesAt = (address: number) => Uint8Array;

const [FORMAT_PIXEL_RLE, FORMAT_EX] = [0x01, 0x80];
const [FONT_BYTES, FONT_EX_BYTES] = [200, 16];
const [FIRST_ASCII, LAST_ASCII] = [32, 126];
const [MIN_SIDE_PX, MAX_SIDE_PX] = [3, 128];
/** A glyph starts with its size in bytes, and its width. */
const GLYPH_HEADER_BYTES = 2;

/** Quick enough to try on every word of flash. */
export function mayStartFont(bytes: Uint8Array, at: number): boolean {
  const isSide = (px = 0): boolean => px >= MIN_SIDE_PX && px <= MAX_SIDE_PX;
  return (
    ((bytes[at] as number) & ~(FORMAT_PIXEL_RLE | FORMAT_EX)) === 0 &&
    isSide(bytes[at + 1]) &&
    isSide(bytes[at + 2]) &&
    (bytes[at + 3] as number) <= (bytes[at + 2] as number)
  );
}

/** Nothing unless the structure, and every glyph that it leads to, is well formed. */
export function readGrlibFont(structure: Uint8Array, bytesAt: BytesAt): Font | undefined {
  const [format = 0, maxWidth = 0, height = 0] = structure;
  const isEx = (format & FORMAT_EX) !== 0;
  if (structure.length < (isEx ? FONT_EX_BYTES : FONT_BYTES)) return undefined;
  const fields = new DataView(structure.buffer, structure.byteOffset);
  const [first = 0, last = 0] = isEx ? structure.subarray(4, 6) : [FIRST_ASCII, LAST_ASCII];
  const offsets = isEx ? bytesAt(fields.getUint32(8, true)) : structure.subarray(4);
  const data = bytesAt(fields.getUint32((isEx ? FONT_EX_BYTES : FONT_BYTES) - 4, true));

  const packed = new Map<string, Uint8Array>();
  for (let code = Math.max(first, FIRST_ASCII); code <= last; code++) {
    const [low, high] = offsets.subarray(2 * (code - first));
    if (low === undefined || high === undefined) return undefined;
    const glyph = data.subarray(low | (high << 8));
    const [size = 0, width = 0] = glyph;
    // TI's own fonts have glyphs that are somewhat wider than they say.
    if (size < GLYPH_HEADER_BYTES || size > glyph.length || width > 2 * maxWidth) return undefined;
    // Latin-1 has control codes between its two halves.
    if (code <= LAST_ASCII || code > 0xa0)
      packed.set(String.fromCharCode(code), glyph.subarray(1, size));
  }

  const unpack = format & FORMAT_PIXEL_RLE ? unpackRuns : unpackBits;
  const font: Glyph[] = [];
  for (const [character, bytes] of packed) {
    const width = bytes[0] as number;
    // grlib draws all the rows that it is given, even past the font's height.
    const pixels = unpack(bytes.subarray(1));
    const rows = Math.max(height, Math.ceil((pixels.lastIndexOf(1) + 1) / width) || 0);
    if (rows > 2 * height) return undefined;
    const ink = new Uint8Array(width * rows).map((_, at) => pixels[at] ?? 0);
    font.push({ character, width, height: rows, advance: width, ink });
  }
  return font;
}

/** A bit a pixel, high bit first, with no padding between rows. */
function unpackBits(bytes: Uint8Array): number[] {
  return Array.from(
    { length: 8 * bytes.length },
    (_, at) => ((bytes[at >> 3] as number) >> (7 - (at & 7))) & 1,
  );
}

/** A byte is so many pixels off and so many on. After a zero, it is eights of one or the other. */
function unpackRuns(bytes: Uint8Array): number[] {
  const pixels: number[] = [];
  const add = (pixel: number, count: number): void => {
    for (let left = count; left > 0; left--) pixels.push(pixel);
  };
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === 0) {
      const long = bytes[++at] ?? 0;
      add(long >> 7, 8 * (long & 0x7f));
    } else {
      add(0, byte >> 4);
      add(1, byte & 0xf);
    }
  }
  return pixels;
}
