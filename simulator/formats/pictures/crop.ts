import type { Box } from '../../../firmware/kit/box.js';
import type { RgbaImage } from '../../io/png.js';
import type { Size } from '../limits.js';

/** The area must lie within `source`, and within `target` once its top left is at (x, y). */
export function copyArea(
  source: RgbaImage,
  area: Readonly<Box>,
  target: RgbaImage,
  x: number,
  y: number,
): void {
  for (let row = 0; row < area.height; row++) {
    const start = 4 * ((area.y + row) * source.width + area.x);
    const pixels = source.data.subarray(start, start + 4 * area.width);
    target.data.set(pixels, 4 * ((y + row) * target.width + x));
  }
}

export function blankImage({ width, height }: Size): RgbaImage {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

export function crop(image: RgbaImage, left: number, top: number, size: Size): RgbaImage {
  const part = blankImage(size);
  copyArea(image, { x: left, y: top, width: size.width, height: size.height }, part, 0, 0);
  return part;
}
