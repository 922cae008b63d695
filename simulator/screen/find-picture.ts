// Finds where a picture shows on the LCD.

import { LCD_SIZE } from '../../hal/constants.js';
import { DEFAULT_PALETTE, toRgb565 } from '../../hal/palette.js';
import { TRANSPARENT } from '../../hal/sprite.js';

/** A place on the LCD, in pixels from its top left. */
export type Point = { x: number; y: number };

/** A picture's opaque pixels. */
export interface Stencil {
  /** Of each, as an index into the LCD with the first at 0. */
  readonly offsets: Int32Array;
  /** RGB565. */
  readonly colours: Uint16Array;
  readonly first: Point;
  /** Where the picture's top left may be, for all of them to be on the LCD. */
  readonly min: Point;
  readonly max: Point;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

const NONE = -1;
const HALF_OPAQUE = 128;

/** From four bytes a pixel. Nothing if none is opaque. */
export function imageStencil(
  image: Size & { readonly data: ArrayLike<number> },
): Stencil | undefined {
  const byte = (at: number): number => image.data[at] as number;
  return stencilOf(image, (x, y) => {
    const at = 4 * (y * image.width + x);
    if (byte(at + 3) < HALF_OPAQUE) return NONE;
    return toRgb565((byte(at) << 16) | (byte(at + 1) << 8) | byte(at + 2));
  });
}

/** @param palette RGB565. An image has none, and a sprite then has the default colours. */
export function spriteStencil(
  sprite: Size & { at(x: number, y: number): number },
  palette: ArrayLike<number> = DEFAULT_PALETTE.map(toRgb565),
): Stencil | undefined {
  return stencilOf(sprite, (x, y) => {
    const slot = sprite.at(x, y);
    return slot === TRANSPARENT ? NONE : (palette[slot] as number);
  });
}

function stencilOf(
  { width, height }: Size,
  colourAt: (x: number, y: number) => number,
): Stencil | undefined {
  const opaque: (Point & { colour: number })[] = [];
  const [min, max] = [
    { x: -width, y: -height },
    { x: LCD_SIZE, y: LCD_SIZE },
  ];
  for (let y = 0; y < height && min.x <= max.x && min.y <= max.y; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      if (colour === NONE) continue;
      opaque.push({ x, y, colour });
      [min.x, min.y] = [Math.max(min.x, 0 - x), Math.max(min.y, 0 - y)];
      [max.x, max.y] = [Math.min(max.x, LCD_SIZE - 1 - x), Math.min(max.y, LCD_SIZE - 1 - y)];
    }
  }
  // The rarest colour first, since a common one may be the background's too.
  const counts = new Map<number, number>();
  for (const { colour } of opaque) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  opaque.sort((a, b) => (counts.get(a.colour) ?? 0) - (counts.get(b.colour) ?? 0));
  const [first] = opaque;
  if (first === undefined) return undefined;
  return {
    offsets: Int32Array.from(opaque, ({ x, y }) => (y - first.y) * LCD_SIZE + x - first.x),
    colours: Uint16Array.from(opaque, ({ colour }) => colour),
    first,
    min,
    max,
  };
}

/** The top left of each place where all its opaque pixels show, in reading order. */
export function findStencil(lcd: Uint16Array, stencil: Stencil): Point[] {
  const { offsets, colours, first, min, max } = stencil;
  const places: Point[] = [];
  const firstColour = colours[0] as number;
  for (let at = lcd.indexOf(firstColour); at >= 0; at = lcd.indexOf(firstColour, at + 1)) {
    const x = (at % LCD_SIZE) - first.x;
    const y = Math.floor(at / LCD_SIZE) - first.y;
    if (x < min.x || x > max.x || y < min.y || y > max.y) continue;
    let same = 1;
    while (same < offsets.length && lcd[at + (offsets[same] as number)] === colours[same]) same++;
    if (same === offsets.length) places.push({ x, y });
  }
  return places;
}
