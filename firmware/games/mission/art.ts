import propSheet from '../../../assets/mission/props.png';
import { Pages } from '../../kit/ui/pages.js';

export { default as PALETTE } from '../../../assets/mission/palette.hex';
export { default as TITLE } from '../../../assets/mission/title.png';

/** The slots that palette.hex and every level's palette share. */
export const COLOUR = { ink: 0, white: 1, green: 2, red: 3 } as const;

/** The slots of palette.hex alone. */
export const PAGE_COLOUR = {
  navy: 4,
  grey: 5,
  silver: 6,
  yellow: 7,
  slate: 10,
  maroon: 11,
  orange: 12,
  purple: 13,
} as const;

/** For the ending and How to play, in palette.hex. The hero stands, and then has two strides. */
export const PROPS = {
  hero: [
    propSheet.crop(15, 0, 16, 16),
    propSheet.crop(31, 0, 16, 16),
    propSheet.crop(47, 0, 16, 16),
  ],
  trooper: propSheet.crop(15, 16, 16, 16),
  helicopter: propSheet.crop(31, 16, 38, 21),
  face: propSheet.crop(15, 32, 6, 7),
  mast: propSheet.crop(0, 0, 15, 44),
} as const;

const SHARED = {
  ink: COLOUR.ink,
  band: COLOUR.red,
  text: COLOUR.white,
  chosenButton: COLOUR.green,
  accentOnChosen: COLOUR.ink,
};

/** For pages of their own, in palette.hex. */
export const PAGES = new Pages({
  ...SHARED,
  page: PAGE_COLOUR.navy,
  button: PAGE_COLOUR.grey,
  dimText: PAGE_COLOUR.silver,
  accent: PAGE_COLOUR.yellow,
});

/** For panels over a level, whose other colours may be anything. */
export const LEVEL_PAGES = new Pages({
  ...SHARED,
  page: COLOUR.ink,
  button: COLOUR.ink,
  dimText: COLOUR.white,
  accent: COLOUR.green,
});
