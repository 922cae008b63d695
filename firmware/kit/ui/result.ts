import type { Lcd } from '../../../hal/lcd.js';
import type { ButtonMenu } from './button-menu.js';
import { onBack, type PageControls } from './pages.js';
import type { Screen } from './screens.js';

/**
 * The end of a round stays on screen this long before the result, so that a late press in the game
 * does not choose a menu row.
 */
const ENDING_TICKS = 16;

interface Result {
  readonly name: string;
  readonly rows: ButtonMenu;
  /** Opens the screen that S1 returns to. */
  readonly back: () => Screen;
  /** Draws the game as the round ended. `ticks` stops counting once the result shows. */
  readonly drawEnding: (lcd: Lcd, ticks: number) => void;
  /** Draws the result, over the ending and under the menu. `ticks` is 0 as it first shows. */
  readonly drawResult: (lcd: Lcd, ticks: number) => void;
  /** The hint that `drawResult` draws, if it is not a menu's usual one. */
  readonly hint?: string;
}

export function resultScreen(
  context: PageControls,
  { name, rows, back, drawEnding, drawResult, hint }: Result,
): Screen {
  function draw(lcd: Lcd, ticks: number): void {
    drawEnding(lcd, ENDING_TICKS);
    drawResult(lcd, ticks - ENDING_TICKS);
    rows.draw(lcd);
  }
  const goBack = (): Screen | undefined => onBack(context, back);
  const result = rows.asScreen(name, draw, () => goBack() ?? rows.next(), hint);
  return afterEnding(result, drawEnding, goBack);
}

/**
 * The same screen, but it begins with the picture of how the round ended.
 *
 * @param meanwhile Runs in place of its `update` until then.
 */
export function afterEnding(
  screen: Screen,
  drawEnding: Screen['draw'],
  meanwhile?: Screen['update'],
): Screen {
  let isShown = false;
  return {
    name: screen.name,
    get cursor() {
      return screen.cursor ?? 0;
    },
    buttonAt: (position) => (isShown ? screen.buttonAt?.(position) : undefined),
    update(ticks) {
      isShown = ticks >= ENDING_TICKS;
      return ticks > ENDING_TICKS ? screen.update(ticks) : meanwhile?.(ticks);
    },
    draw: (lcd, ticks) => (isShown ? screen.draw(lcd, ticks) : drawEnding(lcd, ticks)),
  };
}
