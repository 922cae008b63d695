import type { RgbaImage } from '../../io/png.js';
import type { Size } from '../limits.js';
import { FILTERS, type FilterName, type Kernel } from './filters.js';

/** What one new pixel takes from a row or column of old ones. The weights add up to 1. */
interface Taps {
  readonly first: number;
  readonly weights: Float64Array;
}

/** A side that is not given keeps the aspect ratio, rounded down. */
export function fitSize(source: Size, width: number | undefined, height: number | undefined): Size {
  const scaled = (side: number, to: number, from: number): number =>
    Math.max(Math.floor((side * to) / from), 1);
  return {
    width: width ?? scaled(source.width, height ?? source.height, source.height),
    height: height ?? scaled(source.height, width ?? source.width, source.width),
  };
}

/**
 * Colours are weighted by their opacity, so that a transparent pixel lends its neighbours none.
 * Only the rows under the filter are kept, so memory does not grow with the source.
 */
export function resize(image: RgbaImage, { width, height }: Size, filter: FilterName): RgbaImage {
  if (width === image.width && height === image.height) return image;
  const across = tapsFor(image.width, width, FILTERS[filter]);
  const data = new Uint8ClampedArray(width * height * 4);
  const rows = new Map<number, Float32Array>();
  const sums = new Float64Array(width * 4);

  for (const [y, { first, weights }] of tapsFor(image.height, height, FILTERS[filter]).entries()) {
    for (const old of rows.keys()) {
      if (old >= first) break;
      rows.delete(old);
    }
    sums.fill(0);
    for (let tap = 0; tap < weights.length; tap++) {
      const row = rows.get(first + tap) ?? filterRow(image, first + tap, across);
      rows.set(first + tap, row);
      const weight = weights[tap] as number;
      for (let at = 0; at < sums.length; at++)
        sums[at] = (sums[at] as number) + weight * (row[at] as number);
    }
    for (let at = 0, to = y * width * 4; at < sums.length; at += 4, to += 4) {
      const alpha = sums[at + 3] as number;
      if (alpha <= 0) continue;
      data[to] = (sums[at] as number) / alpha;
      data[to + 1] = (sums[at + 1] as number) / alpha;
      data[to + 2] = (sums[at + 2] as number) / alpha;
      data[to + 3] = alpha;
    }
  }
  return { width, height, data };
}

function tapsFor(oldCount: number, newCount: number, kernel: Kernel | undefined): Taps[] {
  const scale = oldCount / newCount;
  // When shrinking, the filter is widened to take in every old pixel.
  const spread = Math.max(scale, 1);
  return Array.from({ length: newCount }, (_, index) => {
    const centre = ((index + 0.5) * oldCount) / newCount;
    if (kernel === undefined || scale === 1)
      return { first: Math.floor(centre), weights: Float64Array.of(1) };
    const reach = kernel.radius * spread;
    const first = Math.max(Math.ceil(centre - 0.5 - reach), 0);
    const last = Math.min(Math.floor(centre - 0.5 + reach), oldCount - 1);
    const weights = Float64Array.from({ length: last + 1 - first }, (_, tap) =>
      kernel.weightAt(Math.abs(first + tap + 0.5 - centre) / spread),
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    return { first, weights: weights.map((weight) => weight / total) };
  });
}

function filterRow({ width, data }: RgbaImage, y: number, across: readonly Taps[]): Float32Array {
  const row = new Float32Array(across.length * 4);
  const pixels = new DataView(data.buffer, data.byteOffset + y * width * 4, width * 4);
  for (let x = 0; x < across.length; x++) {
    const { first, weights } = across[x] as Taps;
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let tap = 0, from = first * 4; tap < weights.length; tap++, from += 4) {
      const rgba = pixels.getInt32(from, true);
      const weight = (weights[tap] as number) * ((rgba >> 24) & 0xff);
      red += weight * (rgba & 0xff);
      green += weight * ((rgba >> 8) & 0xff);
      blue += weight * ((rgba >> 16) & 0xff);
      alpha += weight;
    }
    row[x * 4] = red;
    row[x * 4 + 1] = green;
    row[x * 4 + 2] = blue;
    row[x * 4 + 3] = alpha;
  }
  return row;
}
