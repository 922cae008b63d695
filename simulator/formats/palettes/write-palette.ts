import type { Palette } from '../../../hal/palette.js';
import { encodePng } from '../../io/png.js';
import { hexColour, withAllSlots } from './slots.js';

const levelsOf = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];

const asText = (lines: readonly string[], lineEnd = '\n'): Buffer =>
  Buffer.from(lines.map((line) => line + lineEnd).join(''));

const ENCODERS: Readonly<Record<string, (palette: Palette) => Buffer>> = {
  '.hex': (palette) => asText(palette.map(hexColour)),
  '.palette': (palette) => Buffer.from(withAllSlots(palette).flatMap(levelsOf)),
  '.gpl': (palette) =>
    asText([
      'GIMP Palette',
      '#',
      ...palette.map((rgb) => `${levelsOf(rgb).join(' ')}\t${hexColour(rgb)}`),
    ]),
  // These two are Windows formats, and some of their readers need its line ends.
  '.pal': (palette) =>
    asText(
      ['JASC-PAL', '0100', `${palette.length}`, ...palette.map((rgb) => levelsOf(rgb).join(' '))],
      '\r\n',
    ),
  '.txt': (palette) =>
    asText(
      ['; paint.net Palette File', ...palette.map((rgb) => `FF${hexColour(rgb).toUpperCase()}`)],
      '\r\n',
    ),
  '.png': (palette) =>
    encodePng({
      width: palette.length,
      height: 1,
      data: Uint8Array.from(palette.flatMap((rgb) => [...levelsOf(rgb), 255])),
    }),
};

export const WRITTEN_PALETTE_ENDINGS = Object.keys(ENCODERS);

const endingOf = (file: string): string => file.slice(file.lastIndexOf('.')).toLowerCase();

export const canWritePalette = (file: string): boolean =>
  WRITTEN_PALETTE_ENDINGS.includes(endingOf(file));

/** In the form that the file's name asks for, which must be one that `canWritePalette`. */
export function encodePalette(palette: Palette, file: string): Buffer {
  return (ENCODERS[endingOf(file)] as (palette: Palette) => Buffer)(palette);
}
