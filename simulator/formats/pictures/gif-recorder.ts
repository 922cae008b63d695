import { GifWriter } from 'omggif';
import { LCD_PIXELS, LCD_SIZE, TICK_MS } from '../../../hal/constants.js';
import { copyFrame, type Frame, frameColours, type PaletteFrame } from '../../../hal/frame.js';
import { fromRgb565 } from '../../../hal/palette.js';

const HUNDREDTHS_PER_TICK = TICK_MS / 10;
const MAX_DELAY_HUNDREDTHS = 0xffff;
const LEAVE_IN_PLACE = 1;
const MAX_COLOURS = 256;
/** The bits of RGB565 to keep, from all of them down to the 8 that always fit a GIF's palette. */
const COLOUR_MASKS = [0xffff, 0xffdf, 0xf79e, 0xe71c, 0xe718];

interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Builds a looping GIF, a tick at a time. Each frame holds only the rectangle that changed. */
export class GifRecorder {
  byteLength = 0;
  private readonly parts: Uint8Array[] = [];
  private readonly scratch: Uint8Array;
  private readonly writer: GifWriter;
  /** What a viewer shows once it has drawn all that has been written. No colour is -1. */
  private readonly shown = new Int32Array(LCD_PIXELS).fill(-1);
  /** Kept back until it is known how long it stays. */
  private held: { readonly frame: Frame; readonly patch: Patch; hundredths: number } | undefined;

  constructor(private readonly scale: number) {
    const side = LCD_SIZE * scale;
    // At worst a pixel takes a 12-bit code.
    this.scratch = new Uint8Array(1024 + 2 * side * side);
    this.writer = new GifWriter(this.scratch, side, side, { loop: 0 });
    this.keepWritten();
  }

  add(frame: Frame): void {
    const patch = this.findChanges(frameColours(frame));
    if (this.held && !patch && this.held.hundredths < MAX_DELAY_HUNDREDTHS) {
      this.held.hundredths += HUNDREDTHS_PER_TICK;
      return;
    }
    this.writeHeld();
    this.held = {
      frame: copyFrame(frame),
      patch: patch ?? { left: 0, top: 0, width: 1, height: 1 },
      hundredths: HUNDREDTHS_PER_TICK,
    };
  }

  get isEmpty(): boolean {
    return this.held === undefined;
  }

  end(): Uint8Array<ArrayBuffer> {
    this.writeHeld();
    this.writer.end();
    this.keepWritten();
    const bytes = new Uint8Array(this.byteLength);
    let at = 0;
    for (const part of this.parts) {
      bytes.set(part, at);
      at += part.length;
    }
    return bytes;
  }

  /** The rectangle that differs from `shown`, which is brought up to date. */
  private findChanges(colours: Uint16Array): Patch | undefined {
    let [left, top, right, bottom] = [LCD_SIZE, LCD_SIZE, -1, -1];
    for (let at = 0; at < LCD_PIXELS; at++) {
      const colour = colours[at] as number;
      if (colour === this.shown[at]) continue;
      this.shown[at] = colour;
      bottom = Math.floor(at / LCD_SIZE);
      top = Math.min(top, bottom);
      left = Math.min(left, at % LCD_SIZE);
      right = Math.max(right, at % LCD_SIZE);
    }
    return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
  }

  private writeHeld(): void {
    if (this.held === undefined) return;
    const { scale } = this;
    const { frame, patch, hundredths } = this.held;
    const [width, height] = [patch.width * scale, patch.height * scale];
    const { pixels, palette } = frame.palette ? frame : indexColours(frame.pixels, patch);
    const slots = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      const row = (patch.top + Math.floor(y / scale)) * LCD_SIZE + patch.left;
      for (let x = 0; x < width; x++) {
        slots[y * width + x] = pixels[row + Math.floor(x / scale)] as number;
      }
    }
    const [left, top] = [patch.left * scale, patch.top * scale];
    this.writer.addFrame(left, top, width, height, slots as unknown as number[], {
      palette: Array.from(palette, fromRgb565),
      delay: hundredths,
      disposal: LEAVE_IN_PLACE,
    });
    this.keepWritten();
  }

  /** The writer has one buffer of a fixed size, so that is emptied after every frame. */
  private keepWritten(): void {
    const part = this.scratch.slice(0, this.writer.getOutputBufferPosition());
    this.writer.setOutputBufferPosition(0);
    this.parts.push(part);
    this.byteLength += part.length;
  }
}

/** Gives the patch a palette of its own. Its colours are exact unless there are too many. */
function indexColours(colours: Uint16Array, { left, top, width, height }: Patch): PaletteFrame {
  const pixels = new Uint8Array(LCD_PIXELS);
  const slotByColour = new Map<number, number>();
  for (const mask of COLOUR_MASKS) {
    slotByColour.clear();
    for (let at = 0; at < width * height; at++) {
      const place = (top + Math.floor(at / width)) * LCD_SIZE + left + (at % width);
      const colour = (colours[place] as number) & mask;
      if (!slotByColour.has(colour)) slotByColour.set(colour, slotByColour.size);
      pixels[place] = slotByColour.get(colour) as number;
    }
    if (slotByColour.size <= MAX_COLOURS) break;
  }
  // A GIF's palette has a power of two of entries, and at least two.
  const palette = new Uint16Array(2 ** Math.max(Math.ceil(Math.log2(slotByColour.size)), 1));
  palette.set([...slotByColour.keys()]);
  return { pixels, palette };
}
