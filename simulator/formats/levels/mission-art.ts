// Brings a level's images to the LCD's size, and into one palette.

import {
  FIXED_COLOURS,
  type Image,
  SPRITE_PX,
  TILE,
  UNITS_PER_PX,
} from '../../../firmware/games/mission/level.js';
import { toText } from '../../../firmware/kit/number-text.js';
import { PALETTE_SIZE } from '../../../hal/constants.js';
import { TRANSPARENT } from '../../../hal/sprite.js';
import type { RgbaImage } from '../../io/png.js';
import { ColourMatcher } from '../convert/colour-matcher.js';
import { makePalette } from '../convert/make-palette.js';
import { distinctColours, opaqueColourAt, toSlots } from '../convert/to-slots.js';

/** A sprite's pixel counts for this many of a whole screen's, or the sky would take every colour. */
const SPRITE_WEIGHT = 48;
/** In each channel: it takes pure black for ink, and pure red for red. */
const NEAR_FIXED = 56;

/** The image's top left 32×32, as the original takes it, at half size. A smaller image is centred. */
export function toSprite(image: RgbaImage): RgbaImage {
  // Half of a block keeps a line that is one pixel thick. Less keeps what would otherwise vanish.
  const halved = halve(image, 2);
  return halved.data.some(Boolean) ? halved : halve(image, 1);
}

function halve({ width, height, data }: RgbaImage, leastOpaque: number): RgbaImage {
  const [left, top] = [width, height].map((side) => Math.max((TILE - side) >> 1, 0)) as [
    number,
    number,
  ];
  const halved = new Uint8Array(SPRITE_PX * SPRITE_PX * 4);
  for (let at = 0; at < SPRITE_PX * SPRITE_PX; at++) {
    const colours: number[] = [];
    for (let corner = 0; corner < 4; corner++) {
      const x = (at % SPRITE_PX) * UNITS_PER_PX + (corner & 1) - left;
      const y = Math.floor(at / SPRITE_PX) * UNITS_PER_PX + (corner >> 1) - top;
      const rgb =
        x >= 0 && x < width && y >= 0 && y < height ? opaqueColourAt(data, y * width + x) : -1;
      if (rgb >= 0) colours.push(rgb);
    }
    if (colours.length < leastOpaque) continue;
    const mean = (shift: number): number =>
      Math.round(colours.reduce((sum, rgb) => sum + ((rgb >> shift) & 0xff), 0) / colours.length);
    halved.set([mean(16), mean(8), mean(0), 255], at * 4);
  }
  return { width: SPRITE_PX, height: SPRITE_PX, data: halved };
}

export interface SharedPalette {
  readonly palette: number[];
  readonly toImage: (image: RgbaImage) => Image;
}

export function sharePalette(
  sprites: readonly RgbaImage[],
  screens: readonly RgbaImage[],
): SharedPalette {
  // Art that fits keeps every colour. Otherwise no slot is spent on the like of a fixed one.
  const fits =
    new Set([...FIXED_COLOURS, ...distinctColours([...sprites, ...screens], PALETTE_SIZE + 1)])
      .size <= PALETTE_SIZE;
  const free = (image: RgbaImage): RgbaImage => withoutFixedColours(image, fits ? 0 : NEAR_FIXED);
  const [freeSprites, freeScreens] = [sprites.map(free), screens.map(free)];
  const weighted = [
    ...freeScreens,
    ...freeSprites.flatMap((each) => Array<RgbaImage>(SPRITE_WEIGHT).fill(each)),
  ];
  const palette = [
    ...FIXED_COLOURS,
    ...makePalette(weighted, weighted, PALETTE_SIZE - FIXED_COLOURS.length),
  ];
  const matcher = new ColourMatcher(palette);
  return {
    palette,
    toImage(image) {
      // Nothing is behind a whole screen, so its holes are ink.
      const hole = image.width > SPRITE_PX ? 0 : TRANSPARENT;
      return toText(toSlots(image, matcher).map((slot) => (slot === TRANSPARENT ? hole : slot)));
    },
  };
}

function withoutFixedColours({ width, height, data }: RgbaImage, tolerance: number): RgbaImage {
  const free = Uint8Array.from(data);
  for (let at = 0; at < width * height; at++) {
    const rgb = opaqueColourAt(data, at);
    const isLike = (fixed: number): boolean =>
      [16, 8, 0].every(
        (shift) => Math.abs(((rgb >> shift) & 0xff) - ((fixed >> shift) & 0xff)) <= tolerance,
      );
    if (FIXED_COLOURS.some(isLike)) free[at * 4 + 3] = 0;
  }
  return { width, height, data: free };
}
