import type { Palette } from '../../hal/palette.js';

const SHIFTS = [16, 8, 0];

/** For each of these colours, the slot of the nearest in the palette. */
export function nearestSlots(colours: Palette, palette: Palette): number[] {
  return colours.map((rgb) => {
    const distances = palette.map((own) => distanceSquared(rgb, own));
    return distances.indexOf(Math.min(...distances));
  });
}

/** Linear interpolation between two colours: a `fraction` of 0 is the first, and 1 the second. */
export function blend(fromRgb: number, toRgb: number, fraction: number): number {
  return SHIFTS.reduce((rgb, shift) => {
    const level = channel(fromRgb, shift) * (1 - fraction) + channel(toRgb, shift) * fraction;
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
