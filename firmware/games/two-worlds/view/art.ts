import { Pages } from '../../../kit/ui/pages.js';

export { default as PALETTE } from '../../../../assets/two-worlds/avatars/palette.hex';
export { default as TITLE } from '../../../../assets/two-worlds/avatars/title.png';

/** The slots of palette.hex that the code draws with. */
export const COLOUR = {
  ink: 0,
  cave: 1,
  slate: 2,
  grey: 3,
  white: 4,
  grass: 5,
  darkGreen: 6,
  lime: 7,
  blue: 8,
  sky: 9,
  gold: 12,
  red: 13,
  violet: 14,
} as const;

export const PAGES = new Pages({
  ink: COLOUR.ink,
  page: COLOUR.cave,
  band: COLOUR.darkGreen,
  accent: COLOUR.lime,
  text: COLOUR.white,
  dimText: COLOUR.grey,
  button: COLOUR.slate,
  chosenButton: COLOUR.gold,
  accentOnChosen: COLOUR.darkGreen,
});
