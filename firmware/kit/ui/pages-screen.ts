import { LCD_SIZE } from '../../../hal/constants.js';
import { drawText, textLines, textWidth } from '../text.js';
import { SELECT_CUE } from './choices.js';
import { hintButtons } from './hint-buttons.js';
import { onPageBack, type PageControls } from './pages.js';
import { checkOpener, type Screen } from './screens.js';
import { drawRight } from './widgets.js';

const [TEXT_LEFT, TEXT_TOP, LINES_PER_PAGE] = [4, 22, 9];
const HINT = 'Press: next    S1: back';

/** A page of a `pagesScreen`. */
export interface Page {
  readonly heading: string;
  /** It is wrapped, and runs on to more pages if it must. */
  readonly text?: string;
  /** Draws on the page, from y = 16 to 117. */
  readonly draw?: Screen['draw'];
}

interface PagesOptions {
  /** For `inspect()` to give as `screen`. It is `'instructions'` if left out. */
  readonly name?: string;
  readonly pages: readonly Page[];
  /** Gives the screen that follows the last page, and that S1 leads to. */
  readonly back: () => Screen;
  /** @internal For pages that the stick did not turn by rules 1. */
  readonly ignoresStick?: boolean;
}

/** Pages to read, such as instructions or a story. A press shows the next, and the stick browses. */
export function pagesScreen(ui: PageControls, options: PagesOptions): Screen {
  const { stick, buttons, pointer, cues } = ui;
  const pages = options.pages.flatMap(paginate);
  if (pages.length === 0) throw new RangeError('a pagesScreen needs at least one page');
  const { theme } = ui.pages;
  const { name = 'instructions', back, ignoresStick } = options;
  const isNumbered = pages.length > 1;
  checkOpener(back, 'back');
  let page = 0;
  return {
    name,
    get cursor() {
      return page;
    },
    buttonAt: hintButtons(HINT),
    update() {
      const previousScreen = onPageBack(ui, back);
      if (previousScreen) return previousScreen;
      const flick = isNumbered && !ignoresStick ? stick.flickX : 0;
      const pageStep = buttons.stick.pressed || pointer.pressed ? 1 : flick;
      if (pageStep !== 0) cues.play(SELECT_CUE);
      // From the first page again, should the game show this screen twice.
      page = Math.max(page + pageStep, 0) % pages.length;
      return page === 0 && pageStep > 0 ? back() : undefined;
    },
    draw(lcd, ticks) {
      const { heading, text, draw } = pages[page] as Page;
      const number = isNumbered ? `${page + 1}/${pages.length}` : '';
      ui.pages.drawPage(lcd, heading, HINT, number ? textWidth(number) + 8 : 0);
      drawRight(lcd, number, LCD_SIZE - 3, 3, theme.accent);
      draw?.(lcd, ticks);
      if (text) drawText(lcd, text, TEXT_LEFT, TEXT_TOP, theme.text);
    },
  };
}

function paginate(page: Page): Page[] {
  if (!page.text?.trim()) return [page];
  const lines = textLines(page.text.trimEnd(), { width: LCD_SIZE - 2 * TEXT_LEFT });
  const pages: Page[] = [];
  while (lines.length > 0) {
    pages.push({ ...page, text: lines.splice(0, LINES_PER_PAGE).join('\n') });
    // The gap between paragraphs is not needed at the top of a page.
    while (lines[0] === '') lines.shift();
  }
  return pages;
}
