// The GIF decoders on npm fill a damaged frame with blanks and say nothing, or loop for ever on it.
// A half-saved file has to be told from a whole one, so this reads the format itself.

import { InputError } from '../../../hal/input-error.js';
import type { RgbaImage } from '../../io/png.js';
import { checkSize, type Size } from '../limits.js';
import { unpackLzw } from './lzw.js';
import type { Picture } from './picture.js';

const BLOCK = { extension: 0x21, image: 0x2c, end: 0x3b };
const GRAPHIC_CONTROL = 0xf9;
const DISPOSAL = { clear: 2, restore: 3 };
const [HAS_COLOUR_TABLE, IS_INTERLACED] = [0x80, 0x40];
const NO_TRANSPARENCY = -1;
/** Browsers show a frame whose delay is under 20 ms for this long, so that is what artists saw. */
const UNSET_DELAY_MS = 100;

interface Control {
  readonly delayMs: number;
  readonly disposal: number;
  readonly transparentIndex: number;
}

interface Patch extends Size, Control {
  readonly left: number;
  readonly top: number;
  readonly isInterlaced: boolean;
  readonly colours: Buffer;
  readonly minCodeBits: number;
  readonly packed: Buffer;
}

const NO_CONTROL: Control = {
  delayMs: UNSET_DELAY_MS,
  disposal: 0,
  transparentIndex: NO_TRANSPARENCY,
};

export const isGif = (bytes: Buffer): boolean => /^GIF8[79]a/.test(bytes.toString('latin1', 0, 6));

/** Gives whole frames, as a browser shows them. */
export function decodeGif(bytes: Buffer, file: string): Picture {
  const damaged = (why: string): InputError =>
    new InputError(`the GIF is damaged (${why}); export it again`, { file });
  const { size, patches } = readBlocks(bytes, file, damaged);

  let canvas = new Uint8Array(size.width * size.height * 4);
  const [first, ...others] = patches.map((patch, index): RgbaImage => {
    const indices = unpackLzw(patch.packed, patch.minCodeBits, patch.width * patch.height);
    if (indices === undefined) throw damaged(`frame ${index} does not unpack`);
    const data = canvas.slice();
    paint(data, size, patch, indices);
    if (patch.disposal !== DISPOSAL.restore) canvas = data.slice();
    if (patch.disposal === DISPOSAL.clear) clear(canvas, size, patch);
    return { ...size, data };
  });
  if (first === undefined) throw damaged('it has no frames');
  return { frames: [first, ...others], delaysMs: patches.map(({ delayMs }) => delayMs) };
}

function readBlocks(
  bytes: Buffer,
  file: string,
  damaged: (why: string) => InputError,
): { size: Size; patches: Patch[] } {
  let at = 6;
  function take(count: number): Buffer {
    at += count;
    if (at > bytes.length) throw damaged('it is cut short');
    return bytes.subarray(at - count, at);
  }
  function u8(): number {
    if (at >= bytes.length) throw damaged('it is cut short');
    return bytes[at++] as number;
  }
  const u16 = (): number => take(2).readUInt16LE();
  const colourTable = (flags: number): Buffer | undefined =>
    flags & HAS_COLOUR_TABLE ? take(3 * (2 << (flags & 7))) : undefined;
  function skipSubBlocks(): void {
    for (let length = u8(); length > 0; length = u8()) at += length;
  }
  /** Copies into one buffer, with no allocation for each sub-block: there can be millions. */
  function joinSubBlocks(): Buffer {
    const start = at;
    skipSubBlocks();
    const joined = Buffer.allocUnsafe(at - start);
    let length = 0;
    for (let from = start; from < at; ) {
      for (let left = bytes[from++] as number; left > 0; left--)
        joined[length++] = bytes[from++] as number;
    }
    return joined.subarray(0, length);
  }

  const size = { width: u16(), height: u16() };
  checkSize(size, 1, { file });
  const globalColours = colourTable(take(3).readUInt8());
  const patches: Patch[] = [];
  let control = NO_CONTROL;
  let largest = size;
  for (let block = u8(); block !== BLOCK.end; block = u8()) {
    if (block === BLOCK.extension) {
      const [label, start] = [u8(), at];
      skipSubBlocks();
      if (label === GRAPHIC_CONTROL && at - start > 5)
        control = readControl(bytes.subarray(start + 1, at));
    } else if (block === BLOCK.image) {
      const area = { left: u16(), top: u16(), width: u16(), height: u16() };
      if (area.width * area.height > largest.width * largest.height) largest = area;
      checkSize(largest, patches.length + 1, { file }, 'it is at least');
      const flags = u8();
      const colours = colourTable(flags) ?? globalColours;
      if (colours === undefined) throw damaged(`frame ${patches.length} has no colours`);
      const isInterlaced = (flags & IS_INTERLACED) !== 0;
      patches.push({
        ...area,
        ...control,
        isInterlaced,
        colours,
        minCodeBits: u8(),
        packed: joinSubBlocks(),
      });
      control = NO_CONTROL;
    } else if (block !== 0) {
      throw damaged(`byte ${at - 1} starts no known block`);
    }
  }
  return { size, patches };
}

function readControl(data: Buffer): Control {
  const flags = data.readUInt8(0);
  const hundredths = data.readUInt16LE(1);
  return {
    delayMs: hundredths < 2 ? UNSET_DELAY_MS : hundredths * 10,
    disposal: (flags >> 2) & 7,
    transparentIndex: flags & 1 ? data.readUInt8(3) : NO_TRANSPARENCY,
  };
}

/** An interlaced frame has every eighth row first, and then fills in between in three passes. */
function rowOrder({ height, isInterlaced }: Patch): number[] {
  const rows = Array.from({ length: height }, (_, y) => y);
  const pass = (y: number): number => (y % 8 === 0 ? 0 : y % 4 === 0 ? 1 : y % 2 === 0 ? 2 : 3);
  return isInterlaced ? rows.sort((a, b) => pass(a) - pass(b)) : rows;
}

function paint(canvas: Uint8Array, size: Size, patch: Patch, indices: Uint8Array): void {
  const { left, top, width, colours, transparentIndex } = patch;
  const visibleWidth = Math.min(width, size.width - left);
  for (const [row, y] of rowOrder(patch).entries()) {
    if (top + y >= size.height) continue;
    for (let x = 0, to = ((top + y) * size.width + left) * 4; x < visibleWidth; x++, to += 4) {
      const index = indices[row * width + x] as number;
      if (index === transparentIndex) continue;
      canvas[to] = colours[3 * index] ?? 0;
      canvas[to + 1] = colours[3 * index + 1] ?? 0;
      canvas[to + 2] = colours[3 * index + 2] ?? 0;
      canvas[to + 3] = 255;
    }
  }
}

function clear(canvas: Uint8Array, size: Size, { left, top, width, height }: Patch): void {
  const right = Math.min(left + width, size.width);
  for (let y = top; y < Math.min(top + height, size.height); y++) {
    canvas.fill(0, (y * size.width + left) * 4, (y * size.width + right) * 4);
  }
}
