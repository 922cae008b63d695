// The picture operations of docs/protocol.md, as bytes.

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Copies a rectangle from the last picture. The source is `dx` to the right and `dy` below. */
export interface Move extends Rectangle {
  readonly dx: number;
  readonly dy: number;
}

/** The most pixels that each operation covers: `SHORT` in one byte, `LONG` in two. */
export const SHORT_RUN = 7;
export const LONG_RUN = 263;
export const SHORT_SKIP = 64;
const LONG_SKIP = 4160;
export const SHORT_REPEAT = 16;
export const LONG_REPEAT = 272;
export const MIN_REPEAT = 2;
/** A literal covers an even number of pixels. */
export const MIN_LITERAL = 4;
export const MAX_LITERAL = 34;
/** A stencil covers a multiple of this. */
export const STENCIL_STEP = 8;
export const MAX_STENCIL = 88;
export const MAX_OPERATION_BYTES = 1 + MAX_LITERAL / 2;

const CODE = {
  longRun: 0x70,
  skip: 0x80,
  literal: 0xc0,
  repeat: 0xd0,
  longRepeat: 0xdf,
  longSkip: 0xe0,
  window: 0xf0,
  colour: 0xf1,
  show: 0xf2,
  move: 0xf3,
  stencil: 0xf4,
} as const;

/** One picture's operations, in order. */
export class Operations {
  private readonly bytes: number[] = [];
  /** Where each operation starts, since a packet may end only between two. */
  private readonly starts: number[] = [];

  get byteLength(): number {
    return this.bytes.length;
  }

  run(slot: number, count: number): void {
    if (count <= SHORT_RUN) this.begin(((count - 1) << 4) | slot);
    else this.begin(CODE.longRun | slot).push(count - SHORT_RUN - 1);
  }

  /** Takes any count: 0 emits nothing, and a long skip emits several operations. */
  skip(count: number): void {
    for (let left = count; left > 0; left -= LONG_SKIP) {
      const extra = Math.min(left, LONG_SKIP) - SHORT_SKIP - 1;
      if (extra < 0) this.begin(CODE.skip | (left - 1));
      else this.begin(CODE.longSkip | (extra >> 8)).push(extra & 0xff);
    }
  }

  literal(slots: Uint8Array, start: number, count: number): void {
    const bytes = this.begin(CODE.literal | ((count - MIN_LITERAL) / 2));
    for (let at = start; at < start + count; at += 2) {
      bytes.push(((slots[at] as number) << 4) | (slots[at + 1] as number));
    }
  }

  /** One bit for each pixel. The pixels must use at most two palette slots. */
  stencil(slots: Uint8Array, start: number, count: number): void {
    const first = slots[start] as number;
    const other = slots.subarray(start, start + count).find((slot) => slot !== first) ?? first;
    const bytes = this.begin(CODE.stencil + count / STENCIL_STEP - 1);
    bytes.push((first << 4) | other);
    for (let at = start, bits = 0; at < start + count; ) {
      bits = (bits << 1) | (slots[at++] === first ? 0 : 1);
      if ((at - start) % STENCIL_STEP === 0) bytes.push(bits & 0xff);
    }
  }

  repeat(count: number): void {
    if (count <= SHORT_REPEAT) this.begin(CODE.repeat | (count - MIN_REPEAT));
    else this.begin(CODE.longRepeat).push(count - SHORT_REPEAT - 1);
  }

  window({ x, y, width, height }: Rectangle): void {
    this.begin(CODE.window).push(x, y, width, height);
  }

  colour(slot: number, rgb565: number): void {
    this.begin(CODE.colour).push(slot, rgb565 & 0xff, rgb565 >> 8);
  }

  move({ x, y, width, height, dx, dy }: Move): void {
    this.begin(CODE.move).push(x, y, width, height, x + dx, y + dy);
  }

  show(): void {
    this.begin(CODE.show);
  }

  /**
   * Splits the operations into the fewest parts of up to `maxBytes` (`MAX_OPERATION_BYTES` or
   * more).
   */
  split(maxBytes: number): Uint8Array[] {
    const all = Uint8Array.from(this.bytes);
    const parts: Uint8Array[] = [];
    let partStart = 0;
    for (const [index, start] of this.starts.entries()) {
      if ((this.starts[index + 1] ?? all.length) - partStart <= maxBytes) continue;
      parts.push(all.subarray(partStart, start));
      partStart = start;
    }
    return partStart < all.length ? [...parts, all.subarray(partStart)] : parts;
  }

  private begin(code: number): number[] {
    this.starts.push(this.bytes.length);
    this.bytes.push(code);
    return this.bytes;
  }
}
