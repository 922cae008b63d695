import { GifWriter } from 'omggif';
import { PALETTE_SIZE } from '../../../hal/constants.js';
import type { Palette } from '../../../hal/palette.js';
import { TRANSPARENT } from '../../../hal/sprite.js';
import { encodePng, MAX_PNG_SIDE, type RgbaImage } from '../../io/png.js';
import type { Size } from '../limits.js';
import { withAllSlots } from '../palettes/slots.js';
import type { SlotPicture } from '../sprite-file.js';

const CLEAR_AFTER_FRAME = 2;
/** Browsers slow anything quicker down to a tenth of a second. */
const MIN_DELAY_HUNDREDTHS = 2;

export function toRgba({ width, height }: Size, slots: Uint8Array, palette: Palette): RgbaImage {
  const colours = withAllSlots(palette);
  const view = new DataView(new ArrayBuffer(slots.length * 4));
  for (let at = 0; at < slots.length; at++) {
    const colour = colours[slots[at] as number];
    if (colour !== undefined) view.setInt32(at * 4, (colour << 8) | 0xff);
  }
  return { width, height, data: new Uint8Array(view.buffer) };
}

/** The frames side by side, in as few rows as keep the sheet within what a game can import. */
export function encodeSheet({ width, height, frames }: SlotPicture, palette: Palette): Buffer {
  const columns = Math.max(Math.min(frames.length, Math.floor(MAX_PNG_SIDE / width)), 1);
  const sheet = { width: columns * width, height: Math.ceil(frames.length / columns) * height };
  const slots = new Uint8Array(sheet.width * sheet.height).fill(TRANSPARENT);
  for (const [index, frame] of frames.entries()) {
    const corner = Math.floor(index / columns) * height * sheet.width + (index % columns) * width;
    for (let y = 0; y < height; y++)
      slots.set(frame.subarray(y * width, (y + 1) * width), corner + y * sheet.width);
  }
  return encodePng(toRgba(sheet, slots, palette));
}

/** It loops. A GIF's table has 32 colours here, so that each slot, 31 too, keeps its number. */
export function encodeGif({ width, height, frames, fps }: SlotPicture, palette: Palette): Buffer {
  // At worst a pixel takes a 12-bit code.
  const bytes = Buffer.alloc(1024 + frames.length * (64 + 2 * width * height));
  const colours = [...withAllSlots(palette), ...new Array<number>(PALETTE_SIZE).fill(0)];
  const writer = new GifWriter(bytes, width, height, {
    palette: colours,
    loop: frames.length > 1 ? 0 : undefined,
  });
  // Rounding each frame's end, not its length, keeps the whole as long as it should be.
  const endOf = (frameCount: number): number => (fps ? Math.round((100 * frameCount) / fps) : 0);
  for (const [index, frame] of frames.entries()) {
    writer.addFrame(0, 0, width, height, frame as unknown as number[], {
      delay: fps ? Math.max(endOf(index + 1) - endOf(index), MIN_DELAY_HUNDREDTHS) : 0,
      disposal: CLEAR_AFTER_FRAME,
      transparent: TRANSPARENT,
    });
  }
  return bytes.subarray(0, writer.end());
}
