import { TRANSPARENT } from '../../../hal/sprite.js';
import type { RgbaImage } from '../../io/png.js';
import { hexColour } from '../palettes/slots.js';
import type { ColourMatcher } from './colour-matcher.js';

/** A pixel's `0xRRGGBB`, or -1 if it is less than half opaque. */
export function opaqueColourAt(data: RgbaImage['data'], pixel: number): number {
  const at = pixel * 4;
  if ((data[at + 3] as number) < 128) return -1;
  return ((data[at] as number) << 16) | ((data[at + 1] as number) << 8) | (data[at + 2] as number);
}

export function toSlots({ width, height, data }: RgbaImage, matcher: ColourMatcher): Uint8Array {
  const slots = new Uint8Array(width * height);
  for (let at = 0; at < slots.length; at++) {
    const rgb = opaqueColourAt(data, at);
    slots[at] = rgb < 0 ? TRANSPARENT : matcher.slotOf(rgb);
  }
  return slots;
}

/**
 * Floyd–Steinberg, turning at the end of each row. A pixel that is transparent or already a colour
 * of the palette takes no error and passes none on, so outlines and flat areas stay clean.
 */
export function ditherToSlots(
  { width, height, data }: RgbaImage,
  matcher: ColourMatcher,
): Uint8Array {
  const { palette } = matcher;
  // A hash filter that rules out most pixels without a search of the palette.
  const paletteHashes = new Uint8Array(1 << 12);
  for (const rgb of palette) paletteHashes[hashOf(rgb)] = 1;
  const slots = new Uint8Array(width * height).fill(TRANSPARENT);
  // Three channels for each pixel, with a spare pixel at each end.
  let errors = new Float32Array(3 * (width + 2));
  let below = new Float32Array(errors.length);
  for (let y = 0; y < height; y++) {
    const step = y % 2 === 0 ? 1 : -1;
    for (let x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
      const rgb = opaqueColourAt(data, y * width + x);
      if (rgb < 0) continue;
      const at = 3 * (x + 1);
      const isInPalette = paletteHashes[hashOf(rgb)] === 1 && palette.includes(rgb);
      const red = clampToByte((rgb >> 16) + (errors[at] as number));
      const green = clampToByte(((rgb >> 8) & 0xff) + (errors[at + 1] as number));
      const blue = clampToByte((rgb & 0xff) + (errors[at + 2] as number));
      // Matching to six bits a channel leaves far fewer colours to work out, and the error makes up for it.
      const wanted = (((red << 16) | (green << 8) | blue) & 0xfcfcfc) | 0x020202;
      const slot = matcher.slotOf(isInPalette ? rgb : wanted);
      slots[y * width + x] = slot;
      if (isInPalette) continue;
      const chosen = palette[slot] as number;
      diffuseError(red - (chosen >> 16), at, 3 * step, errors, below);
      diffuseError(green - ((chosen >> 8) & 0xff), at + 1, 3 * step, errors, below);
      diffuseError(blue - (chosen & 0xff), at + 2, 3 * step, errors, below);
    }
    [errors, below] = [below, errors.fill(0)];
  }
  return slots;
}

function hashOf(rgb: number): number {
  return (rgb ^ (rgb >> 12)) & 0xfff;
}

function clampToByte(level: number): number {
  return Math.min(Math.max(level, 0), 255);
}

function diffuseError(
  error: number,
  at: number,
  ahead: number,
  row: Float32Array,
  below: Float32Array,
): void {
  const sixteenth = error / 16;
  row[at + ahead] = (row[at + ahead] as number) + 7 * sixteenth;
  below[at - ahead] = (below[at - ahead] as number) + 3 * sixteenth;
  below[at] = (below[at] as number) + 5 * sixteenth;
  below[at + ahead] = (below[at + ahead] as number) + sixteenth;
}

/** The opaque colours of some images, each once, as they are first met. It stops after `enough`. */
export function distinctColours(images: readonly RgbaImage[], enough: number): number[] {
  const colours = new Set<number>();
  for (const { width, height, data } of images) {
    for (let at = 0, last = -1; at < width * height && colours.size < enough; at++) {
      const rgb = opaqueColourAt(data, at);
      if (rgb >= 0 && rgb !== last) colours.add(rgb);
      last = rgb;
    }
  }
  return [...colours];
}

const MOST_COLOURS_COUNTED = 1000;

/** A warning, if colours that differ in the images end up in one slot. */
export function describeMerging(
  images: readonly RgbaImage[],
  matcher: ColourMatcher,
): string | undefined {
  const colours = distinctColours(images, MOST_COLOURS_COUNTED + 1);
  const bySlot = new Map<number, number>();
  let example: string | undefined;
  for (const rgb of colours) {
    const slot = matcher.slotOf(rgb);
    const other = bySlot.get(slot);
    if (other === undefined) bySlot.set(slot, rgb);
    else
      example ??= `${hexColour(other)} and ${hexColour(rgb)} both became slot ${slot}, ${hexColour(matcher.palette[slot] as number)}`;
  }
  if (example === undefined) return undefined;
  return colours.length > MOST_COLOURS_COUNTED
    ? `over ${MOST_COLOURS_COUNTED} colours were merged into the palette's ${matcher.palette.length}`
    : `${colours.length} colours were merged into ${bySlot.size}: for one, ${example}`;
}
