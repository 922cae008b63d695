import { crc32Hex } from './crc32.js';
import { fromRgb565 } from './palette.js';

/** One picture as the LCD holds it. */
export interface Frame {
  /** A palette slot for each pixel, row by row. */
  readonly pixels: Uint8Array;
  readonly rgb565: Uint16Array;
}

/** The CRC-32 of the pixels and then the palette, each colour high byte first. */
export function frameHash({ pixels, rgb565 }: Frame): string {
  const paletteBytes = Array.from(rgb565).flatMap((colour) => [colour >> 8, colour & 0xff]);
  return crc32Hex(pixels, Uint8Array.from(paletteBytes));
}

/** Four bytes a pixel, as a canvas and a PNG want them. */
export function frameToRgba({ pixels, rgb565 }: Frame): Uint8ClampedArray<ArrayBuffer> {
  const rgba = new Uint8ClampedArray(pixels.length * 4);
  const view = new DataView(rgba.buffer);
  const colours = Array.from(rgb565, (colour) => (fromRgb565(colour) << 8) | 0xff);
  for (let at = 0; at < pixels.length; at++) {
    view.setInt32(at * 4, colours[pixels[at] as number] as number);
  }
  return rgba;
}
