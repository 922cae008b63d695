import { GifWriter } from 'omggif';
import { LCD_PIXELS, LCD_SIZE, TICK_MS } from '../../../hal/constants.js';
import type { PaletteFrame } from '../../../hal/frame.js';
import { fromRgb565 } from '../../../hal/palette.js';

const HUNDREDTHS_PER_TICK = TICK_MS / 10;
const MAX_DELAY_HUNDREDTHS = 0xffff;
const LEAVE_IN_PLACE = 1;

interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Builds a looping GIF, a tick at a time. Each frame holds only the rectangle that changed. */
export class GifFilm {
  byteLength = 0;
  private readonly parts: Uint8Array[] = [];
  private readonly scratch: Uint8Array;
  private readonly writer: GifWriter;
  /** What a viewer shows once it has drawn all that has been written. No colour is -1. */
  private readonly shown = new Int32Array(LCD_PIXELS).fill(-1);
  /** Kept back until it is known how long it stays. */
  private held:
    | { readonly frame: PaletteFrame; readonly patch: Patch; hundredths: number }
    | undefined;

  constructor(private readonly scale: number) {
    const side = LCD_SIZE * scale;
    // At worst a pixel takes a 12-bit code.
    this.scratch = new Uint8Array(1024 + 2 * side * side);
    this.writer = new GifWriter(this.scratch, side, side, { loop: 0 });
    this.keepWritten();
  }

  add({ pixels, palette }: PaletteFrame): void {
    const patch = this.takeChanges({ pixels, palette });
    if (this.held && !patch && this.held.hundredths < MAX_DELAY_HUNDREDTHS) {
      this.held.hundredths += HUNDREDTHS_PER_TICK;
      return;
    }
    this.writeHeld();
    this.held = {
      frame: { pixels: pixels.slice(), palette: palette.slice() },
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

  private takeChanges({ pixels, palette }: PaletteFrame): Patch | undefined {
    let [left, top, right, bottom] = [LCD_SIZE, LCD_SIZE, -1, -1];
    for (let at = 0; at < LCD_PIXELS; at++) {
      const colour = palette[pixels[at] as number] as number;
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
    const slots = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      const row = (patch.top + Math.floor(y / scale)) * LCD_SIZE + patch.left;
      for (let x = 0; x < width; x++) {
        slots[y * width + x] = frame.pixels[row + Math.floor(x / scale)] as number;
      }
    }
    const [left, top] = [patch.left * scale, patch.top * scale];
    this.writer.addFrame(left, top, width, height, slots as unknown as number[], {
      palette: Array.from(frame.palette, fromRgb565),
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
