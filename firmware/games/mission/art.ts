import { TICK_MS } from '../../index.js';
import { Pages } from '../../kit/pages.js';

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

/** As 1:05.3. */
export function clockOf(ticks: number): string {
  const tenths = Math.floor((ticks * TICK_MS) / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
