import { Pages } from '../../kit/ui/pages.js';

export { default as LOGO } from '../../../assets/make-it-hit/logo.png';
export { default as PALETTE } from '../../../assets/make-it-hit/palette.hex';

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

export const PAGES = new Pages({
  ink: COLOUR.ink,
  page: COLOUR.field,
  band: COLOUR.darkGreen,
  accent: COLOUR.green,
  text: COLOUR.white,
  dimText: COLOUR.steel,
  button: COLOUR.grid,
  chosenButton: COLOUR.gold,
  accentOnChosen: COLOUR.darkGreen,
});
