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
  /** Draws the result, over the ending and under the menu. */
  readonly drawResult: (lcd: Lcd) => void;
}

export function resultScreen(
  context: PageControls,
  { name, rows, back, drawEnding, drawResult }: Result,
): Screen {
  return rows.asScreen(
    name,
    (lcd, ticks) => {
      drawEnding(lcd, Math.min(ticks, ENDING_TICKS));
      if (ticks < ENDING_TICKS) return;
      drawResult(lcd);
      rows.draw(lcd);
    },
    (ticks) => onBack(context, back) ?? (ticks > ENDING_TICKS ? rows.next() : undefined),
  );
}
