import { PALETTE_SIZE } from '../../../hal/constants.js';
import type { Palette } from '../../../hal/palette.js';
import type { ColourTable } from '../../io/png.js';

/**
 * An editor's colours in the LCD's slots, or nothing if there are too many. To make room it drops
 * padding (paint.net pads to 96 colours, and others to 256), and then the transparent entries.
 */
export function fitPalette(table: ColourTable): Palette | undefined {
  for (const entries of [table, table.filter(({ isTransparent }) => !isTransparent)]) {
    const colours = entries.map(({ rgb }) => rgb);
    const spare = colours.slice(PALETTE_SIZE);
    // One colour too many is no run, unless it repeats the one before.
    const isPadding = [...spare, colours.at(-2)].every((rgb) => rgb === spare[0]);
    if (spare.length === 0 || isPadding) return colours.slice(0, PALETTE_SIZE);
  }
  return undefined;
}
