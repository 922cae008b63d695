import { describeValue } from './wrong-value.js';

/** Up to 16 colours as `0xRRGGBB`, slot 0 first. The LCD cuts them to RGB565. */
export type Palette = readonly number[];

/** The Windows console's 16 colours, which the LCD has until a game sets its own. */
export const DEFAULT_PALETTE: Palette = [
  0x0c0c0c, 0x0037da, 0x13a10e, 0x3a96dd, 0xc50f1f, 0x881798, 0xc19c00, 0xcccccc, 0x767676,
  0x3b78ff, 0x16c60c, 0x61d6d6, 0xe74856, 0xb4009e, 0xf9f1a5, 0xf2f2f2,
];

/** The slots of `DEFAULT_PALETTE`, by name. They mean nothing in a palette of your own. */
export const Colour = {
  black: 0,
  blue: 1,
  green: 2,
  cyan: 3,
  red: 4,
  magenta: 5,
  yellow: 6,
  white: 7,
  brightBlack: 8,
  brightBlue: 9,
  brightGreen: 10,
  brightCyan: 11,
  brightRed: 12,
  brightMagenta: 13,
  brightYellow: 14,
  brightWhite: 15,
} as const;

/** Throws for what is plainly no palette, which would otherwise show as a black screen. */
export function checkPalette(palette: Palette, taker = 'setPalette'): Palette {
  if (typeof palette !== 'object' || typeof palette?.length !== 'number') {
    const given = describeValue(palette);
    const cure = /^an? (Sprite|AnimationSet)/.test(given)
      ? "for a picture's colours, end its import with ?palette"
      : 'import a palette file, or write a list like [0x000000, 0xff8800]';
    throw new TypeError(`${taker} needs a list of colours, not ${given}; ${cure}`);
  }
  for (let slot = 0; slot < palette.length; slot++) {
    const colour: unknown = palette[slot];
    if (typeof colour === 'number' || !Number.isNaN(Number(colour ?? 0))) continue;
    const problem = `${taker} was given ${describeValue(colour)} for slot ${slot}`;
    throw new TypeError(`${problem}; write each colour as a number, like 0xff8800`);
  }
  return palette;
}

export function toRgb565(rgb: number): number {
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f);
}

/** Repeats each channel's top bits in its low ones, so that white stays white. */
export function fromRgb565(rgb565: number): number {
  const red = rgb565 >> 11;
  const green = (rgb565 >> 5) & 0x3f;
  const blue = rgb565 & 0x1f;
  return (
    (((red << 3) | (red >> 2)) << 16) |
    (((green << 2) | (green >> 4)) << 8) |
    ((blue << 3) | (blue >> 2))
  );
}
