import { LCD_PIXELS, PALETTE_SIZE } from '../../../hal/constants.js';
import type { PaletteFrame } from '../../../hal/frame.js';
import type { Capabilities } from '../messages.js';
import { MotionSearch } from './motion-search.js';
import { Operations } from './operations.js';
import { PixelCoder } from './pixel-coder.js';
import { chooseWindows } from './windows.js';

/** Not a palette slot, so it differs from every pixel of every picture. */
const UNKNOWN_PIXEL = PALETTE_SIZE;
const UNKNOWN_COLOUR = -1;

/** Delta-encodes each picture against the one before. Use a new encoder for each session. */
export class PictureEncoder {
  /** The picture that the board will hold once it has executed all operations so far. */
  private readonly boardPixels = new Uint8Array(LCD_PIXELS).fill(UNKNOWN_PIXEL);
  private readonly palette = new Int32Array(PALETTE_SIZE).fill(UNKNOWN_COLOUR);
  private readonly motion = new MotionSearch();
  private readonly coder: PixelCoder;

  constructor(private readonly capabilities: Capabilities) {
    this.coder = new PixelCoder(capabilities);
  }

  /** Gives no operations if the board already has this picture. */
  encode({ pixels, palette }: PaletteFrame): Operations {
    const { boardPixels } = this;
    const operations = new Operations();
    const canMove = this.capabilities.canMove && boardPixels[0] !== UNKNOWN_PIXEL;
    const changedSlots = this.encodePalette(palette, operations);

    const moves = canMove ? this.motion.applyBestMoves(boardPixels, pixels) : [];
    for (const move of moves) operations.move(move);
    if (!this.capabilities.canRecolour) this.invalidatePixels(changedSlots);
    for (const window of chooseWindows(boardPixels, pixels, moves)) {
      this.coder.encode(window, boardPixels, pixels, operations);
    }

    if (operations.byteLength > 0) operations.show();
    boardPixels.set(pixels);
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

  /** The LCD stores colours, not slots, so pixels of a recoloured slot must be sent again. */
  private invalidatePixels(slots: number): void {
    if (slots === 0) return;
    const { boardPixels } = this;
    for (let at = 0; at < LCD_PIXELS; at++) {
      if ((slots >> (boardPixels[at] as number)) & 1) boardPixels[at] = UNKNOWN_PIXEL;
    }
  }
}
