import type { Palette } from '../../hal/palette.js';

const SHIFTS = [16, 8, 0];

/** For each of these colours, the slot of the nearest in the palette. */
export function nearestSlots(colours: Palette, palette: Palette): number[] {
  return colours.map((rgb) => {
    const distances = palette.map((own) => distanceSquared(rgb, own));
    return distances.indexOf(Math.min(...distances));
  });
}

/** The colour that is this share of the way from one to another. */
export function mixed(fromRgb: number, toRgb: number, share: number): number {
  return SHIFTS.reduce((rgb, shift) => {
    const level = channel(fromRgb, shift) * (1 - share) + channel(toRgb, shift) * share;
    return rgb | (Math.round(level) << shift);
  }, 0);
}

function distanceSquared(a: number, b: number): number {
  return SHIFTS.reduce((sum, shift) => {
    const gap = channel(a, shift) - channel(b, shift);
    return sum + gap * gap;
  }, 0);
}

function channel(rgb: number, shift: number): number {
  return (rgb >> shift) & 0xff;
}
