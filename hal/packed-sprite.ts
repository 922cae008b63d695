import { LCD_SIZE, PALETTE_SIZE } from './constants.js';

const PIXELS_PER_WORD = 4;
const TRANSPARENT_BYTE = 0xf0;
const TRANSPARENT_WORD = 0xf0f0f0f0 | 0;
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
 * Applies a range of entries to the LCD's words, the first word of the sprite being `origin`.
 * Most of a frame's time is spent here. Hence four entries a turn, and literal numbers: the
 * bundler turns named constants into variables, which the loop would have to load.
 */
export function paintWords(
  words: Int32Array,
  origin: number,
  entries: Int32Array,
  from: number,
  to: number,
): void {
  let at = from;
  for (; at + 8 <= to; at += 8) {
    const a = origin + (entries[at] as number);
    const b = origin + (entries[at + 2] as number);
    const c = origin + (entries[at + 4] as number);
    const d = origin + (entries[at + 6] as number);
    const wordA = over(words[a] as number, entries[at + 1] as number);
    const wordB = over(words[b] as number, entries[at + 3] as number);
    const wordC = over(words[c] as number, entries[at + 5] as number);
    const wordD = over(words[d] as number, entries[at + 7] as number);
    words[a] = wordA;
    words[b] = wordB;
    words[c] = wordC;
    words[d] = wordD;
  }
  for (; at < to; at += 2) {
    const target = origin + (entries[at] as number);
    words[target] = over(words[target] as number, entries[at + 1] as number);
  }
}

function over(word: number, fourPixels: number): number {
  return (word & (fourPixels >> 4)) | (fourPixels & 0x0f0f0f0f);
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
