import { LCD_SIZE, PALETTE_SIZE } from './constants.js';

export const PIXELS_PER_WORD = 4;
export const WORDS_PER_ROW = LCD_SIZE / PIXELS_PER_WORD;
export const FIELDS_PER_ENTRY = 3;

/**
 * A sprite as a list of masked 32-bit writes, four pixels each. Words with nothing opaque are
 * left out, so a sprite costs what it shows, not what it spans.
 */
export interface PackedSprite {
  /** Per write: the word's offset from the sprite's first, the bits to keep, the bits to set. */
  readonly entries: Int32Array;
  /** Where each row begins in `entries`, and then their end. */
  readonly rowStarts: Int32Array;
}

export function packSprite(pixels: Uint8Array, width: number, shift: number): PackedSprite {
  const height = pixels.length / width;
  const entries: number[] = [];
  const rowStarts = new Int32Array(height + 1);
  // Filled as bytes and read as words, so the processor's byte order does not matter.
  const bytes = new Uint8Array(2 * PIXELS_PER_WORD);
  const words = new Int32Array(bytes.buffer);

  for (let y = 0; y < height; y++) {
    for (let column = 0; column * PIXELS_PER_WORD < width + shift; column++) {
      for (let byte = 0; byte < PIXELS_PER_WORD; byte++) {
        const x = column * PIXELS_PER_WORD + byte - shift;
        const value = x >= 0 && x < width ? (pixels[y * width + x] as number) : PALETTE_SIZE;
        const isInk = value < PALETTE_SIZE;
        bytes[byte] = isInk ? 0 : 0xff;
        bytes[PIXELS_PER_WORD + byte] = isInk ? value : 0;
      }
      const keep = words[0] as number;
      if (keep !== -1) entries.push(y * WORDS_PER_ROW + column, keep, words[1] as number);
    }
    rowStarts[y + 1] = entries.length;
  }
  return { entries: Int32Array.from(entries), rowStarts };
}
