import { LCD_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import { SELECT_CUE } from './choices.js';
import { onPageBack, type PageControls } from './pages.js';
import type { Screen } from './screens.js';
import { drawRight } from './widgets.js';

export type InstructionPage = readonly [heading: string, draw: (lcd: Lcd, ticks: number) => void];

/**
 * A screen of instruction pages. A press shows the next, and after the last it returns to `back`.
 *
 * @param pageNumberColour If given, pages are numbered, and the stick can go back and forth.
 */
export function instructionPagesScreen(
  context: PageControls,
  instructionPages: readonly InstructionPage[],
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
      const previousScreen = onPageBack(context, back);
      if (previousScreen) return previousScreen;
      const flick = canBrowse ? stick.flickX : 0;
      const pageStep = buttons.stick.pressed || pointing.pressed ? 1 : flick;
      if (pageStep !== 0) cues.play(SELECT_CUE);
      page = Math.max(page + pageStep, 0);
      return page === instructionPages.length ? back() : undefined;
    },
    draw(lcd, ticks) {
      const [heading, drawBody] = instructionPages[page] as InstructionPage;
      pages.drawPage(lcd, heading, 'Press: next    S1: back');
      if (canBrowse) {
        drawRight(lcd, `${page + 1}/${instructionPages.length}`, LCD_SIZE - 3, 3, pageNumberColour);
      }
      drawBody(lcd, ticks);
    },
  };
}
