import { type Palette, toRgb565 } from '../../../hal/palette.js';
import { indexOfNearest, type Lab, toLab } from './lab.js';

/** Finds the slot of a palette that looks most like a colour. */
export class ColourMatcher {
  private readonly labs: readonly Lab[];
  private readonly onLcd: readonly number[];
  /**
   * For each colour seen so far, its slot plus one. The OS commits only the pages that are touched.
   */
  private readonly slotCache = new Uint8Array(1 << 24);

  constructor(readonly palette: Palette) {
    this.labs = palette.map(toLab);
    this.onLcd = palette.map(toRgb565);
  }

  slotOf(rgb: number): number {
    const cached = this.slotCache[rgb] as number;
    if (cached > 0) return cached - 1;
    let slot = this.palette.indexOf(rgb);
    // Next, a slot that is equal in RGB565, so that a screenshot can be used as art.
    if (slot < 0) slot = this.onLcd.indexOf(toRgb565(rgb));
    if (slot < 0) slot = indexOfNearest(toLab(rgb), this.labs);
    this.slotCache[rgb] = slot + 1;
    return slot;
  }

  /** Whether the LCD would show it unchanged. */
  isExact(rgb: number): boolean {
    return this.onLcd[this.slotOf(rgb)] === toRgb565(rgb);
  }
}
