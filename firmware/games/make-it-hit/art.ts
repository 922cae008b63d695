import iconSheet from '../../../assets/make-it-hit/icons.png';
import type { Sprite } from '../../index.js';
import { splitSheet } from '../../kit/sheet.js';

export { default as LOGO } from '../../../assets/make-it-hit/logo.png';
export { default as PALETTE } from '../../../assets/make-it-hit/palette.hex';

type Icons = [leftRight: Sprite, upDown: Sprite, degree: Sprite, arrow: Sprite];
export const [LEFT_RIGHT, UP_DOWN, DEGREE, ARROW] = splitSheet(iconSheet, 9, 7) as Icons;

/** The slots of palette.hex. */
export const COLOUR = {
  ink: 0,
  field: 1,
  grid: 2,
  slate: 3,
  steel: 4,
  white: 5,
  green: 6,
  darkGreen: 7,
  gold: 8,
  amber: 9,
  red: 10,
  darkRed: 11,
  violet: 12,
  darkViolet: 13,
  cyan: 14,
  darkCyan: 15,
} as const;
