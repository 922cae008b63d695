// Files of the artists' formats, made to reach each part of a reader.

import { DEFAULT_PALETTE } from '../../../hal/palette.js';
import { encodePalette } from '../../../simulator/formats/palettes/write-palette.js';
import { asepriteOf, paletteChunk, sheetDataOf } from '../../support/aseprite.js';
import { bmpOf } from '../../support/bmp.js';
import type { Specimen } from './mutate.js';

const palette = [...DEFAULT_PALETTE];
const pixels = [...palette.keys()];
const TAGS = [
  { name: 'run', from: 0, to: 2, direction: 'pingpong', repeat: 2 },
  { name: 'fall', from: 1, to: 2, direction: 'reverse', repeat: 0 },
] as const;

export const asepriteSpecimens = (): Specimen[] =>
  ([8, 16, 32] as const).map((depth) => ({
    ending: '.aseprite',
    bytes: asepriteOf({
      width: 4,
      height: 4,
      depth,
      palette,
      flags: depth === 32 ? 7 : 1,
      tileset: { side: 2, pixels },
      layers: [{ flags: 9 }, { kind: 'group' }, { level: 1, blendMode: 1 }, { kind: 'tilemap' }],
      tags: [...TAGS],
      frames: [
        { cels: [{ pixels }, { layer: 2, x: -1, pixels, isRaw: true, zIndex: -1 }] },
        { cels: [{ link: 0 }], chunks: [paletteChunk([0xff8800], 3, 16)] },
        { cels: [{ layer: 3, width: 2, tiles: [0, 1, 0x80000002, 0x20000003] }] },
      ],
    }),
  }));

/** For Two Worlds' `sheet.png`. */
export function sheetSpecimens(): Specimen[] {
  const layers = [{ name: 'Body' }, { name: 'Sword' }];
  const hash = sheetDataOf(3, 8, { image: 'sheet.png', size: undefined, frameTags: TAGS, layers });
  const frames = Object.entries(hash.frames).map(([filename, frame]) => ({ filename, ...frame }));
  return [hash, { ...hash, frames }].map((json) => ({
    ending: '.json',
    bytes: Buffer.from(JSON.stringify(json, undefined, 1)),
  }));
}

export const bmpSpecimens = (): Specimen[] =>
  [
    { depth: 4, palette, pixels: '01230000 cdef0000' },
    { depth: 8, compression: 1, palette, pixels: '0003 010203 00 0105 0000 0002 0100 0307 0001' },
    { depth: 16, compression: 3, masks: [0xf800, 0x7e0, 0x1f], pixels: '1f80'.repeat(8) },
    { depth: 24, pixels: '102030'.repeat(8) },
    { depth: 32, headerBytes: 124, pixels: '10203040'.repeat(8) },
  ].map((spec) => ({ ending: '.bmp', bytes: bmpOf({ width: 4, height: 2, ...spec }) }));

export const paletteSpecimens = (): Specimen[] =>
  ['.gpl', '.pal', '.txt'].map((ending) => ({ ending, bytes: encodePalette(palette, ending) }));
