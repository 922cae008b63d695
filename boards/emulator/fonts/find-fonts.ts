// Finds the fonts that a program was built with, so that its screen can be read.

import type { Font } from '../../../hal/font.js';
import type { FirmwareImage } from '../image/image.js';
import { findClassicTables, readColumnTable } from './column-tables.js';
import { type BytesAt, mayStartFont, readGrlibFont } from './grlib.js';

const MAX_FONTS = 32;
/** Fewer, and it is some other table that happens to be well formed. */
const MIN_SHAPES = 4;

/** A grlib font is known by its structure, so it needs no symbol. */
export function fontsIn({ segments, fontSymbols = [] }: FirmwareImage): Font[] {
  const bytesAt: BytesAt = (wanted) => {
    const home = segments.find(
      ({ address, bytes }) => wanted >= address && wanted < address + bytes.length,
    );
    return home ? home.bytes.subarray(wanted - home.address) : new Uint8Array();
  };
  const fonts = new Map<string, Font>();
  const add = (font: Font | undefined): void => {
    if (font === undefined || fonts.size === MAX_FONTS) return;
    const shapes = font.map(({ ink }) => ink.join(''));
    const hasInkInSpace = font[0]?.character === ' ' && font[0].ink.includes(1);
    if (new Set(shapes).size >= MIN_SHAPES && !hasInkInSpace) fonts.set(String(shapes), font);
  };

  for (const { address, size } of fontSymbols) {
    add(readColumnTable(bytesAt(address).subarray(0, size)));
  }
  for (const { address, bytes } of segments) {
    for (const font of findClassicTables(bytes)) add(font);
    for (let at = -address & 3; at < bytes.length && fonts.size < MAX_FONTS; at += 4) {
      if (mayStartFont(bytes, at)) add(readGrlibFont(bytes.subarray(at), bytesAt));
    }
  }
  return [...fonts.values()];
}
