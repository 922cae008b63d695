// Puts one layer over those behind it, by the W3C's Compositing and Blending formulas.

import type { RgbaImage } from '../../io/png.js';
import type { PlacedImage } from './cels.js';

/** Of one channel, each from 0 to 1. */
export type Blend = (back: number, front: number) => number;

const screen: Blend = (back, front) => back + front - back * front;
const hardLight: Blend = (back, front) =>
  front < 0.5 ? 2 * back * front : screen(back, 2 * front - 1);
const divide: Blend = (back, front) => (back === 0 ? 0 : Math.min(back / front, 1));
const softLight: Blend = (back, front) => {
  const lit = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back);
  return back + (2 * front - 1) * (front <= 0.5 ? back * (1 - back) : lit - back);
};

/** By their numbers in the file. Those that mix the channels have no function, and are refused. */
export const BLEND_MODES: readonly (readonly [name: string, blend?: Blend])[] = [
  ['Normal', (_, front) => front],
  ['Multiply', (back, front) => back * front],
  ['Screen', screen],
  ['Overlay', (back, front) => hardLight(front, back)],
  ['Darken', Math.min],
  ['Lighten', Math.max],
  ['Color Dodge', (back, front) => divide(back, 1 - front)],
  ['Color Burn', (back, front) => 1 - divide(1 - back, front)],
  ['Hard Light', hardLight],
  ['Soft Light', softLight],
  ['Difference', (back, front) => Math.abs(back - front)],
  ['Exclusion', (back, front) => back + front - 2 * back * front],
  ['Hue'],
  ['Saturation'],
  ['Color'],
  ['Luminosity'],
  ['Addition', (back, front) => Math.min(back + front, 1)],
  ['Subtract', (back, front) => Math.max(back - front, 0)],
  ['Divide', divide],
];

export function drawOver(
  canvas: RgbaImage,
  { left, top, width, height, data, opacity }: PlacedImage,
  layerOpacity: number,
  blend: Blend,
): void {
  const pixels = canvas.data;
  const strength = Math.round((opacity * layerOpacity) / 255) / 255;
  const right = Math.min(left + width, canvas.width);
  for (let y = Math.max(top, 0); y < Math.min(top + height, canvas.height); y++) {
    for (let x = Math.max(left, 0); x < right; x++) {
      const from = 4 * ((y - top) * width + x - left);
      const frontAlpha = Math.round((data[from + 3] as number) * strength) / 255;
      if (frontAlpha === 0) continue;
      const to = 4 * (y * canvas.width + x);
      const backAlpha = (pixels[to + 3] as number) / 255;
      const alpha = frontAlpha + backAlpha * (1 - frontAlpha);
      // Over a translucent pixel, Aseprite's blend is stronger than the W3C's, which is `backAlpha`.
      const weight = backAlpha + (1 - backAlpha) * backAlpha * frontAlpha;
      for (let channel = 0; channel < 3; channel++) {
        const back = (pixels[to + channel] as number) / 255;
        const front = (data[from + channel] as number) / 255;
        const mixed = front + (blend(back, front) - front) * weight;
        pixels[to + channel] = Math.round(255 * (back + ((mixed - back) * frontAlpha) / alpha));
      }
      pixels[to + 3] = Math.round(255 * alpha);
    }
  }
}
