import { LCD_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import { SELECT_CUE } from './choices.js';
import { onPageBack, type PageControls } from './pages.js';
import type { Screen } from './screens.js';
import { drawRight } from './widgets.js';

export type Sheet = readonly [heading: string, draw: (lcd: Lcd, ticks: number) => void];

/**
 * Pages of instructions. A press turns them, and past the last it goes `back`.
 *
 * @param pageNumberColour Numbers the pages, and lets the stick turn them both ways too.
 */
export function bookletScreen(
  context: PageControls,
  sheets: readonly Sheet[],
  back: () => Screen,
  pageNumberColour?: number,
): Screen {
  const { stick, buttons, pointing, cues, pages } = context;
  const canBrowse = pageNumberColour !== undefined;
  let page = 0;
  return {
    name: 'instructions',
    get cursor() {
      return page;
    },
    update() {
      const left = onPageBack(context, back);
      if (left) return left;
      const flick = canBrowse ? stick.flickX : 0;
      const by = buttons.stick.pressed || pointing.pressed ? 1 : flick;
      if (by !== 0) cues.play(SELECT_CUE);
      page = Math.max(page + by, 0);
      return page === sheets.length ? back() : undefined;
    },
    draw(lcd, ticks) {
      const [heading, drawBody] = sheets[page] as Sheet;
      pages.drawPage(lcd, heading, 'Press: next    S1: back');
      if (canBrowse) {
        drawRight(lcd, `${page + 1}/${sheets.length}`, LCD_SIZE - 3, 3, pageNumberColour);
      }
      drawBody(lcd, ticks);
    },
  };
}
