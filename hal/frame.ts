import { crc32Hex } from './crc32.js';
import { fromRgb565 } from './palette.js';

/** One picture on the LCD. Pixels run row by row from the top left. */
export type Frame = PaletteFrame | Rgb565Frame;

/** What a HAL game draws: a palette slot for each pixel, and 16 RGB565 colours. */
export interface PaletteFrame {
  readonly pixels: Uint8Array;
  readonly palette: Uint16Array;
}

/** What an LCD controller holds: an RGB565 colour for each pixel. */
export interface Rgb565Frame {
  readonly pixels: Uint16Array;
  readonly palette?: undefined;
}

/** Plain data that shares no memory with the frame. */
export function copyFrame<Kind extends Frame>({ pixels, palette }: Kind): Kind {
  return { pixels: pixels.slice(), palette: palette?.slice() } as Kind;
}

/** The CRC-32 of the pixels and then any palette, each colour high byte first. */
export function frameHash({ pixels, palette }: Frame): string {
  return palette ? crc32Hex(pixels, highByteFirst(palette)) : crc32Hex(highByteFirst(pixels));
}

function highByteFirst(colours: Uint16Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(colours.byteLength));
  for (let at = 0; at < colours.length; at++) view.setUint16(2 * at, colours[at] as number);
  return new Uint8Array(view.buffer);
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

/** A new array of each pixel's colour, as RGB565. */
export function frameColours({ pixels, palette }: Frame): Uint16Array {
  if (palette === undefined) return pixels.slice();
  const colours = new Uint16Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) colours[at] = palette[pixels[at] as number] as number;
  return colours;
}
