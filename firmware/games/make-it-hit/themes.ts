// A theme is the colours and patterns of the floor and of plain walls. All else means something,
// and so looks the same in every theme.

import billiardsColours from '../../../assets/make-it-hit/themes/billiards.hex';
import blueprintColours from '../../../assets/make-it-hit/themes/blueprint.hex';
import castleColours from '../../../assets/make-it-hit/themes/castle.hex';
import neonColours from '../../../assets/make-it-hit/themes/neon.hex';
import type { Palette } from '../../index.js';
import { COLOUR, PALETTE } from './art.js';
import type { ThemeName } from './level.js';

export interface Theme {
  readonly label: string;
  readonly palette: Palette;
  /**
   * Whether a pixel of the floor is marked. It is counted from the middle of a floor that reaches
   * `halfWidth` and `halfHeight` from there. Marks are sparse, since a board is sent every one.
   */
  isMarked(x: number, y: number, halfWidth: number, halfHeight: number): boolean;
  /** The colour of a plain wall inside its rim, at a pixel of the LCD. */
  wallAt(x: number, y: number): number;
}

/** A theme's file has the first slots, from ink to steel. */
const paletteWith = (colours: Palette): Palette => [...colours, ...PALETTE.slice(colours.length)];

/** Whether a pixel is on a joint of blocks that are laid like bricks. */
function isJoint(x: number, y: number, width: number, height: number): boolean {
  return y % height === 0 || (x + (Math.floor(y / height) * width) / 2) % width === 0;
}

function isOnCircle(x: number, y: number, radius: number): boolean {
  return Math.round(Math.sqrt(x * x + y * y)) === Math.round(radius);
}

/** The baulk line with its D, the spots, and a pocket's lip at each corner and long side. */
function isOnTable(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
  const baulkX = -Math.round(halfWidth / 2);
  const fromPocketX = Math.min(Math.abs(x), halfWidth - Math.abs(x));
  const fromPocketY = halfHeight - Math.abs(y);
  return (
    x === baulkX ||
    (x < baulkX && isOnCircle(x - baulkX, y, Math.min(halfWidth, halfHeight) / 3)) ||
    Math.abs(y) + Math.min(Math.abs(x), Math.abs(x + baulkX)) <= 1 ||
    fromPocketX * fromPocketX + fromPocketY * fromPocketY < 40
  );
}

/** A banded sun, over a grid that runs to the horizon. */
function isOnSunset(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
  const below = y - Math.round(halfHeight / 5);
  const radius = 0.6 * Math.min(halfWidth, halfHeight);
  if (below < 0) {
    const up = -below - radius / 2;
    const isGap = up < radius / 3 && -below % 5 < (up < 0 ? 3 : 2);
    return x * x + up * up < radius * radius && !isGap;
  }
  if (below !== 1 && Number.isInteger(Math.sqrt(below))) return true;
  // The nth line from the middle moves n pixels a row, so it is that wide.
  const pitch = 14 + below;
  return Math.abs(x) % pitch < Math.max(Math.floor(Math.abs(x) / pitch), 1);
}

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  night: {
    label: 'Night',
    palette: PALETTE,
    isMarked: (x, y) => x % 9 === 0 && y % 9 === 0,
    wallAt: () => COLOUR.slate,
  },
  blueprint: {
    label: 'Blueprint',
    palette: paletteWith(blueprintColours),
    isMarked: (x, y) => x % 12 === 0 || y % 12 === 0,
    wallAt: (x) => (x % 4 === 0 ? COLOUR.steel : COLOUR.slate),
  },
  castle: {
    label: 'Castle',
    palette: paletteWith(castleColours),
    isMarked: (x, y) => isJoint(x, y, 24, 14),
    wallAt: (x, y) => (isJoint(x, y, 8, 4) ? COLOUR.grid : COLOUR.slate),
  },
  billiards: {
    label: 'Billiards',
    palette: paletteWith(billiardsColours),
    isMarked: isOnTable,
    wallAt: (x, y) => (y % 3 === 0 && (x + 5 * y) % 16 < 9 ? COLOUR.steel : COLOUR.slate),
  },
  neon: {
    label: 'Neon',
    palette: paletteWith(neonColours),
    isMarked: isOnSunset,
    wallAt: (_x, y) => (y % 3 === 0 ? COLOUR.grid : COLOUR.slate),
  },
};
