import { BOARD_MODELS, MODEL_CAPABILITIES, modelNamed } from '../../boards/models.js';
import { createWireSizeMeter } from '../../boards/protocol/picture/meter.js';
import type { Frame, PaletteFrame } from '../../hal/frame.js';
import { type LinkMeter, METERED_FRAMES } from '../core/live-run.js';

/** The first frame that is encoded is a whole picture, and is not plotted. */
const KEPT_FRAMES = METERED_FRAMES + 1;

/**
 * Meters with the boards' own encoder. It keeps the latest frames, so that the panel can open on a
 * full plot without the game drawing anything again.
 */
export class EncodingMeter implements LinkMeter {
  private frames: PaletteFrame[] = [];
  /** How many of the newest frames have not been encoded yet. */
  private unmetered = 0;
  private link:
    | { readonly board: string; readonly measure: (frame: PaletteFrame) => number }
    | undefined;
  private bytes: number[] = [];

  add(frame: Frame): void {
    // The wire protocol carries palette frames only.
    if (frame.palette === undefined) return;
    if (this.frames.push(frame) > KEPT_FRAMES) this.frames.shift();
    this.unmetered++;
  }

  clear(): void {
    this.frames = [];
    this.link = undefined;
  }

  read(board: string): number[] {
    if (this.link?.board !== board || this.unmetered > this.frames.length) {
      const measure = createWireSizeMeter(MODEL_CAPABILITIES[modelNamed(board) ?? BOARD_MODELS[0]]);
      this.link = { board, measure };
      this.bytes = [];
      this.unmetered = this.frames.length;
    }
    const newBytes = this.frames.slice(this.frames.length - this.unmetered).map(this.link.measure);
    this.bytes = [...this.bytes, ...newBytes].slice(-KEPT_FRAMES);
    this.unmetered = 0;
    return this.bytes.slice(1);
  }
}
