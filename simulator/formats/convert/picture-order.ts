import type { Palette } from '../../../hal/palette.js';
import type { Picture } from '../pictures/picture.js';
import { ColourMatcher } from './colour-matcher.js';
import { distinctColours } from './to-slots.js';

/** Enough to meet every slot of a photo's palette, but for one that only a late speck uses. */
const MOST_COLOURS_READ = 100_000;

/**
 * Puts a palette that was made from a picture into the picture's own order: that of its colour
 * table if that has them all, or else that in which they first appear.
 */
export function inPictureOrder(palette: Palette, { frames, colourTable = [] }: Picture): Palette {
  const listed = colourTable.filter(({ isTransparent }) => !isTransparent).map(({ rgb }) => rgb);
  if (palette.every((rgb) => listed.includes(rgb))) {
    return palette.toSorted((one, other) => listed.indexOf(one) - listed.indexOf(other));
  }
  const matcher = new ColourMatcher(palette);
  const met = distinctColours(frames, MOST_COLOURS_READ).map((rgb) => matcher.slotOf(rgb));
  return [...new Set([...met, ...palette.keys()])].map((slot) => palette[slot] as number);
}
