// An Aseprite file's palette, which any frame may change.

import type Aseprite from 'ase-parser';
import { CHUNK, chunksOf, type Frame, parserOf } from './chunks.js';

/** The most that Aseprite allows. */
const MAX_COLOURS = 65_536;
const MAX_OLD_PACKETS = 256;

/** Changes `colours`, each of them `0xRRGGBBAA`, into this frame's. */
export function updateColours(colours: number[], frame: Frame): void {
  // Some versions write the old kinds of chunk too, for the versions before them.
  const type = [CHUNK.palette, CHUNK.oldPalette, CHUNK.sixBitPalette].find((each) =>
    frame.chunks.has(each),
  );
  const data = type === undefined ? undefined : chunksOf(frame, type).at(-1);
  if (data === undefined) return;
  if (type !== CHUNK.palette && data.readUInt16LE(0) > MAX_OLD_PACKETS) {
    throw new Error('its palette has too many parts');
  }
  const { firstColor, colors } =
    type === CHUNK.palette ? parseChanges(data) : parserOf(data).readOldPaletteChunk();
  if (type === CHUNK.palette) colours.length = data.readUInt32LE(0);
  const toByte = (level: number): number =>
    type === CHUNK.sixBitPalette ? ((level << 2) | (level >> 4)) & 0xff : level;
  // An old chunk leaves holes for the colours that stay, which `forEach` passes over.
  colors.forEach(({ red, green, blue, alpha }, index) => {
    colours[firstColor + index] =
      ((toByte(red) << 24) | (toByte(green) << 16) | (toByte(blue) << 8) | alpha) >>> 0;
  });
}

/** A chunk lists only the colours that change, and the parser reads as many as the palette has. */
function parseChanges(data: Buffer): Aseprite.Palette {
  const [size, first, last] = [data.readUInt32LE(0), data.readUInt32LE(4), data.readUInt32LE(8)];
  if (size > MAX_COLOURS || first > last || last >= size) {
    throw new Error(`its palette of ${size} sets colours ${first} to ${last}`);
  }
  const copy = Buffer.from(data);
  copy.writeUInt32LE(last - first + 1, 0);
  return parserOf(copy).readPaletteChunk();
}
