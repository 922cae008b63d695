import { LCD_SIZE, PALETTE_SIZE } from './constants.js';

const PIXELS_PER_WORD = 4;
const TRANSPARENT_BYTE = 0xf0;
export const TRANSPARENT_WORD = 0xf0f0f0f0 | 0;
export const WORDS_PER_ROW = LCD_SIZE / PIXELS_PER_WORD;
export const FIELDS_PER_ENTRY = 2;

/**
 * A sprite as a list of masked 32-bit writes, four pixels each. Words with nothing opaque are
 * left out, so a sprite costs what it shows, not what it spans.
 */
export interface PackedSprite {
  /**
   * Per write: the word's offset from the sprite's first, then its four pixels. A palette slot
   * needs only a byte's low half, so the high half is the mask: all ones where transparent.
   */
  readonly entries: Int32Array;
  /** Where each row begins in `entries`, and then their end. */
  readonly rowStarts: Int32Array;
}

export function packSprite(pixels: Uint8Array, width: number, shift: number): PackedSprite {
  const height = pixels.length / width;
  const entries: number[] = [];
  const rowStarts = new Int32Array(height + 1);
  // Filled as bytes and read as words, so the processor's byte order does not matter.
  const bytes = new Uint8Array(PIXELS_PER_WORD);
  const word = new Int32Array(bytes.buffer);

  for (let y = 0; y < height; y++) {
    for (let column = 0; column * PIXELS_PER_WORD < width + shift; column++) {
      for (let byte = 0; byte < PIXELS_PER_WORD; byte++) {
        const x = column * PIXELS_PER_WORD + byte - shift;
        const value = x >= 0 && x < width ? (pixels[y * width + x] as number) : PALETTE_SIZE;
        bytes[byte] = value < PALETTE_SIZE ? value : TRANSPARENT_BYTE;
      }
      if (word[0] !== TRANSPARENT_WORD) entries.push(y * WORDS_PER_ROW + column, word[0] as number);
    }
    rowStarts[y + 1] = entries.length;
  }
  return { entries: Int32Array.from(entries), rowStarts };
}

/**
 * Writes a range of entries to the LCD's words. `origin` is the index of the sprite's first word.
 * Most of a frame's time is spent here, so the loop is unrolled four times, `| 0` avoids overflow
 * checks, and numbers are literals, since the bundler turns named constants into variables.
 */
export function paintWords(
  words: Int32Array,
  origin: number,
  entries: Int32Array,
  from: number,
  to: number,
): void {
  let at = from;
  for (const lastUnrolled = to - 8; at <= lastUnrolled; at = (at + 8) | 0) {
    paintWord(words, origin, entries, at);
    paintWord(words, origin, entries, (at + 2) | 0);
    paintWord(words, origin, entries, (at + 4) | 0);
    paintWord(words, origin, entries, (at + 6) | 0);
  }
  for (; at < to; at += 2) paintWord(words, origin, entries, at);
}

function paintWord(words: Int32Array, origin: number, entries: Int32Array, at: number): void {
  const target = (origin + (entries[at] as number)) | 0;
  const fourPixels = entries[(at + 1) | 0] as number;
  words[target] = ((words[target] as number) & (fourPixels >> 4)) | (fourPixels & 0x0f0f0f0f);
}

/** The same, with every opaque pixel in one palette slot. */
export function tintWords(
  words: Int32Array,
  origin: number,
  entries: Int32Array,
  from: number,
  to: number,
  slot: number,
): void {
  const tint = slot * 0x01010101;
  for (let at = from; at < to; at += FIELDS_PER_ENTRY) {
    const target = origin + (entries[at] as number);
    const keep = (entries[at + 1] as number) >> 4;
    words[target] = ((words[target] as number) & keep) | (tint & ~keep);
  }
}
