import { Pages } from '../../kit/ui/pages.js';

export { default as PALETTE } from '../../../assets/mission/palette.hex';
export { default as TITLE } from '../../../assets/mission/title.png';

/** The slots that palette.hex and every level's palette share. */
export const COLOUR = { ink: 0, white: 1, green: 2, red: 3 } as const;

const SHARED = {
  ink: COLOUR.ink,
  band: COLOUR.red,
  text: COLOUR.white,
  chosenButton: COLOUR.green,
  accentOnChosen: COLOUR.ink,
};

/** For pages of their own, in palette.hex. */
export const PAGES = new Pages({ ...SHARED, page: 4, button: 5, dimText: 6, accent: 7 });

/** For panels over a level, whose other colours may be anything. */
export const LEVEL_PAGES = new Pages({
  ...SHARED,
  page: COLOUR.ink,
  button: COLOUR.ink,
  dimText: COLOUR.white,
  accent: COLOUR.green,
});
