import { LCD_PIXELS, PALETTE_SIZE } from '../../../hal/constants.js';
import type { PaletteFrame } from '../../../hal/frame.js';
import type { Capabilities } from '../messages.js';
import { MotionSearch } from './motion-search.js';
import { Operations } from './operations.js';
import { PixelCoder } from './pixel-coder.js';
import { chooseWindows } from './windows.js';

/** No slot, so it differs from every pixel of every picture. */
const UNKNOWN_PIXEL = PALETTE_SIZE;
const UNKNOWN_COLOUR = -1;

/** Turns each picture into the operations that make it from the one before. One for each session. */
export class PictureEncoder {
  /** What the board will hold once it has obeyed everything so far. */
  private readonly onBoard = new Uint8Array(LCD_PIXELS).fill(UNKNOWN_PIXEL);
  private readonly palette = new Int32Array(PALETTE_SIZE).fill(UNKNOWN_COLOUR);
  private readonly motion = new MotionSearch();
  private readonly coder: PixelCoder;

  constructor(private readonly capabilities: Capabilities) {
    this.coder = new PixelCoder(capabilities);
  }

  /** Gives no operations if the board already has this picture. */
  encode({ pixels, palette }: PaletteFrame): Operations {
    const { onBoard } = this;
    const operations = new Operations();
    const canMove = this.capabilities.canMove && onBoard[0] !== UNKNOWN_PIXEL;
    const changedSlots = this.encodePalette(palette, operations);

    const moves = canMove ? this.motion.applyBestMoves(onBoard, pixels) : [];
    for (const move of moves) operations.move(move);
    if (!this.capabilities.canRecolour) this.forgetPixels(changedSlots);
    for (const window of chooseWindows(onBoard, pixels, moves)) {
      this.coder.encode(window, onBoard, pixels, operations);
    }

    if (operations.byteLength > 0) operations.show();
    onBoard.set(pixels);
    return operations;
  }

  /** Returns a bit for each slot that changed. */
  private encodePalette(palette: Uint16Array, operations: Operations): number {
    let changedSlots = 0;
    for (const [slot, colour] of palette.entries()) {
      if (this.palette[slot] === colour) continue;
      this.palette[slot] = colour;
      operations.colour(slot, colour);
      changedSlots |= 1 << slot;
    }
    return changedSlots;
  }

  /** The LCD keeps colours, not slots, so what was painted from these slots must be again. */
  private forgetPixels(slots: number): void {
    if (slots === 0) return;
    const { onBoard } = this;
    for (let at = 0; at < LCD_PIXELS; at++) {
      if ((slots >> (onBoard[at] as number)) & 1) onBoard[at] = UNKNOWN_PIXEL;
    }
  }
}
