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

/** Four bytes a pixel, as a canvas and a PNG want them, from an RGB565 colour for each. */
export function coloursToRgba(colours: Uint16Array): Uint8ClampedArray<ArrayBuffer> {
  const rgba = new Uint8ClampedArray(colours.length * 4);
  const view = new DataView(rgba.buffer);
  for (let at = 0; at < colours.length; at++) {
    view.setInt32(at * 4, (fromRgb565(colours[at] as number) << 8) | 0xff);
  }
  return rgba;
}

/** Each pixel's own colour, as RGB565. */
export function frameColours({ pixels, rgb565 }: Frame): Uint16Array {
  const colours = new Uint16Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) colours[at] = rgb565[pixels[at] as number] as number;
  return colours;
}
