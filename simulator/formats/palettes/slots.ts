import { DEFAULT_PALETTE, type Palette } from '../../../hal/palette.js';

export const hexColour = (rgb: number): string => rgb.toString(16).padStart(6, '0');

/** All 16 slots, as the LCD has them: those that a palette lacks keep their default. */
export const withAllSlots = (palette: Palette): Palette =>
  DEFAULT_PALETTE.map((colour, slot) => palette[slot] ?? colour);
