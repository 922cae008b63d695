import { PALETTE_SIZE } from '../../../hal/constants.js';
import { checkPalette, type Palette } from '../../../hal/palette.js';
import { nearestSlots } from '../colours.js';

/** The palette slots that the kit's screens are drawn in. */
export interface Theme {
  /** The darkest colour: behind hints and dialogs, and the text of the chosen button. */
  readonly ink: number;
  readonly page: number;
  /** Behind a heading. */
  readonly band: number;
  readonly accent: number;
  readonly text: number;
  readonly dimText: number;
  readonly button: number;
  readonly chosenButton: number;
  /** A list's value, on its chosen row. */
  readonly accentOnChosen: number;
}

/** Of a palette's range of brightness: backgrounds come from below the first, and text from above the second. */
const [DARK_SHARE, LIGHT_SHARE] = [0.36, 0.62];

/** Picks light text on dark panels from a palette. To change a part: `{ ...themeFor(palette), band: 3 }`. */
export function themeFor(palette: Palette): Theme {
  const colours = Array.from(checkPalette(palette, 'themeFor')).slice(0, PALETTE_SIZE);
  const lumas = colours.map(lumaOf);
  const [darkest, lightest] = [Math.min(...lumas), Math.max(...lumas)];
  if (!(darkest < lightest)) throw new RangeError('a theme needs a light colour and a dark one');
  const slotsWith = (isFit: (share: number) => boolean): number[] =>
    [...lumas.keys()].filter((slot) =>
      isFit(((lumas[slot] as number) - darkest) / (lightest - darkest)),
    );
  const dark = slotsWith((share) => share <= DARK_SHARE);
  const light = slotsWith((share) => share >= LIGHT_SHARE);

  /** Avoids the slots that are `taken`, unless there is no other. */
  function nearest(rgb: number, among: readonly number[], ...taken: number[]): number {
    const free = among.filter((slot) => !taken.includes(slot));
    const slots = free.length > 0 ? free : among;
    const [at] = nearestSlots(
      [rgb],
      slots.map((slot) => colours[slot] as number),
    );
    return slots[at as number] as number;
  }
  const [ink, text] = [lumas.indexOf(darkest), lumas.indexOf(lightest)];
  const button = nearest(0x28489c, dark, ink);
  const page = dark.length > 2 ? nearest(0x181c38, dark, button) : ink;
  const band = nearest(0xa02848, dark, ink, page);
  const accent = nearest(0xffc838, light, text);
  const dimText = nearest(0xb0b8c8, light, text, accent);
  return {
    ink,
    page,
    band,
    accent,
    text,
    dimText,
    button,
    chosenButton: accent,
    accentOnChosen: ink,
  };
}

/** Rec. 601's weights. */
function lumaOf(rgb: number): number {
  return 299 * ((rgb >> 16) & 0xff) + 587 * ((rgb >> 8) & 0xff) + 114 * (rgb & 0xff);
}
