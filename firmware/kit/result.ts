import type { Lcd } from '../../hal/lcd.js';
import type { Rows } from './button-menu.js';
import { onBack, type PageControls } from './pages.js';
import type { Screen } from './screens.js';

/** A round's ending shows for this long before its result, so a press that came late chooses nothing. */
const ENDING_TICKS = 16;

interface Result {
  readonly name: string;
  readonly rows: Rows;
  /** Where S1 goes. */
  readonly back: () => Screen;
  /** `ticks` stops counting when the result shows. */
  readonly drawEnding: (lcd: Lcd, ticks: number) => void;
  /** Over the ending, and under the rows. */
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
