// The form for a large sprite that soon scrolls away, such as a piece of a tile map. Packing it at
// each of four shifts would cost more than it saved, so its words are read unaligned instead.
//
// In the loops that draw, numbers are literals, since the bundler turns named constants into
// variables: a row is 32 words on the LCD, and 132 bytes here. The masks on `to` and `from` change
// nothing, but show the compiler that no sum overflows.

import { LCD_SIZE, PALETTE_SIZE } from './constants.js';
import { TRANSPARENT_WORD } from './packed-sprite.js';

const IS_LITTLE_ENDIAN = /* @__PURE__ */ isLittleEndian();
/** The most words that one of its rows may touch on the LCD, and the step between its rows. */
const COLUMNS = 33;
const BAND_ROWS = 8;
/** Above this share, drawing its empty parts costs less than passing over them. */
const DENSE_SHARE = 0.75;

export interface MaskedSprite {
  /** Its pixels, with the same masks as a packed sprite's, and a transparent word around each row. */
  readonly view: DataView;
  /** For each band of rows and each column, the first column from there on that may show anything. */
  readonly nextShowing: Uint8Array;
  /** How many columns are drawn whole, from the left: all of them if it is dense, or else none. */
  readonly denseColumns: number;
}

/** Nothing if it is wider than the LCD, or the processor is big-endian. It is then packed as usual. */
export function maskSprite(pixels: Uint8Array, width: number): MaskedSprite | undefined {
  if (width > LCD_SIZE || !IS_LITTLE_ENDIAN) return undefined;
  const height = (pixels.length / width) | 0;
  const words = new Int32Array(1 + height * COLUMNS).fill(TRANSPARENT_WORD);
  const view = new DataView(words.buffer);
  const source = new DataView(pixels.buffer, pixels.byteOffset);
  for (let y = 0; y < height; y++) {
    const to = 1 + y * COLUMNS;
    const from = y * width;
    maskWords(words, to, source, from, width >> 2);
    for (let x = width & ~3; x < width; x++) {
      const value = pixels[from + x] as number;
      if (value < PALETTE_SIZE) view.setUint8(4 * to + x, value);
    }
  }

  const columns = ((width + 3) >> 2) + 1;
  const bands = Math.ceil(height / BAND_ROWS);
  const nextShowing = new Uint8Array(bands * (COLUMNS + 1)).fill(COLUMNS);
  let showing = 0;
  for (let band = 0; band < bands; band++) {
    const end = Math.min((band + 1) * BAND_ROWS, height) * COLUMNS;
    let next = COLUMNS;
    let didShow = false;
    // At one shift or another, a column takes pixels from its own word and from the one after it.
    for (let column = columns - 1; column >= 0; column--) {
      let at = band * BAND_ROWS * COLUMNS + column;
      while (at < end && words[at] === TRANSPARENT_WORD) at += COLUMNS;
      if (at < end || didShow) next = column;
      if (next === column) showing++;
      didShow = at < end;
      nextShowing[band * (COLUMNS + 1) + column] = next;
    }
  }
  return { view, nextShowing, denseColumns: showing > DENSE_SHARE * bands * columns ? columns : 0 };
}

function maskWords(
  words: Int32Array,
  start: number,
  source: DataView,
  sourceStart: number,
  count: number,
): void {
  const end = (start + count) & 0xffffff;
  let from = sourceStart & 0xfffffff;
  let to = start & 0xffffff;
  for (; to + 4 <= end; to = (to + 4) & 0xffffff, from = (from + 16) & 0xfffffff) {
    words[to] = withMasks(source.getInt32(from, true));
    words[to + 1] = withMasks(source.getInt32(from + 4, true));
    words[to + 2] = withMasks(source.getInt32(from + 8, true));
    words[to + 3] = withMasks(source.getInt32(from + 12, true));
  }
  for (; to < end; to++, from += 4) words[to] = withMasks(source.getInt32(from, true));
}

/** Only a transparent pixel, 0x1f, has bit 4. It becomes 0xf0. */
function withMasks(fourPixels: number): number {
  return fourPixels ^ Math.imul((fourPixels >> 4) & 0x01010101, 0x1f ^ 0xf0);
}

/** Draws it with its top left at whole coordinates. Some of it must be on the LCD. */
export function paintMasked(
  words: Int32Array,
  { view, nextShowing, denseColumns }: MaskedSprite,
  left: number,
  top: number,
  height: number,
): void {
  const firstRow = Math.max(0 - top, 0);
  const endRow = Math.min(128 - top, height);
  const endColumn = Math.min(32 - (left >> 2), 33);
  const origin = top * 32 + (left >> 2);
  const viewOrigin = 4 - (left & 3);
  let column = Math.max(0 - (left >> 2), 0);

  for (const endDense = Math.min(endColumn, denseColumns); column < endDense; ) {
    const start = origin + firstRow * 32 + column;
    const from = viewOrigin + firstRow * 132 + 4 * column;
    column += paintStrip(words, start, (top + endRow) * 32, view, from, endDense - column);
  }

  for (let row = firstRow; row < endRow && column < endColumn; row = (row | 7) + 1) {
    const rows = Math.min((row | 7) + 1, endRow) - row;
    const band = (row >> 3) * 34;
    const start = origin + row * 32;
    const viewStart = viewOrigin + row * 132;
    let at = nextShowing[band + column] as number;
    for (; rows === 8 && at < endColumn; at = nextShowing[(band + at + 1) & 0xffff] as number) {
      paintEightDown(words, (start + at) & 0xffff, view, (viewStart + 4 * at) & 0xfffffff);
    }
    for (; at < endColumn; at = nextShowing[band + at + 1] as number) {
      let to = (start + at) & 0xffff;
      let from = (viewStart + 4 * at) & 0xfffffff;
      for (let y = 0; y < rows; y++, to = (to + 32) & 0xffff, from = (from + 132) & 0xfffffff) {
        paintWord(words, to, view, from);
      }
    }
  }
}

/**
 * Draws a strip of at most `columns` words from the top down, and returns how many it was. A loop
 * along so short a row would cost as much as its work.
 */
function paintStrip(
  words: Int32Array,
  start: number,
  end: number,
  view: DataView,
  viewStart: number,
  columns: number,
): number {
  let from = viewStart & 0xfffffff;
  for (
    let to = start & 0xffff;
    to < end;
    to = (to + 32) & 0xffff, from = (from + 132) & 0xfffffff
  ) {
    paintWord(words, to, view, from);
    if (columns < 2) continue;
    paintWord(words, to + 1, view, from + 4);
    if (columns < 4) continue;
    paintWord(words, to + 2, view, from + 8);
    paintWord(words, to + 3, view, from + 12);
    if (columns < 8) continue;
    paintWord(words, to + 4, view, from + 16);
    paintWord(words, to + 5, view, from + 20);
    paintWord(words, to + 6, view, from + 24);
    paintWord(words, to + 7, view, from + 28);
    if (columns < 16) continue;
    paintWord(words, to + 8, view, from + 32);
    paintWord(words, to + 9, view, from + 36);
    paintWord(words, to + 10, view, from + 40);
    paintWord(words, to + 11, view, from + 44);
    paintWord(words, to + 12, view, from + 48);
    paintWord(words, to + 13, view, from + 52);
    paintWord(words, to + 14, view, from + 56);
    paintWord(words, to + 15, view, from + 60);
  }
  return Math.min(1 << (31 - Math.clz32(columns)), 16);
}

function paintEightDown(words: Int32Array, to: number, view: DataView, from: number): void {
  paintWord(words, to, view, from);
  paintWord(words, to + 32, view, from + 132);
  paintWord(words, to + 64, view, from + 264);
  paintWord(words, to + 96, view, from + 396);
  paintWord(words, to + 128, view, from + 528);
  paintWord(words, to + 160, view, from + 660);
  paintWord(words, to + 192, view, from + 792);
  paintWord(words, to + 224, view, from + 924);
}

function paintWord(words: Int32Array, to: number, view: DataView, from: number): void {
  const fourPixels = view.getInt32(from, true);
  words[to] = ((words[to] as number) & (fourPixels >> 4)) | (fourPixels & 0x0f0f0f0f);
}

function isLittleEndian(): boolean {
  return new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
}
