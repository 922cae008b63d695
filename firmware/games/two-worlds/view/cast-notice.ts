// What the screens say of a cast that is not the game's own.

import { LCD_SIZE, type Lcd } from '../../../index.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Cast } from '../cast.js';
import { COLOUR } from './art.js';

export const NOTICE_LINE_PX = 11;
export const ALTERED = 'The cast is altered';

/** The worst that the player's changes do, if they do any harm. */
export function castWarning(cast: Cast): string | undefined {
  if (!cast.heroAnswers) return 'Hero ignores the controls';
  if (cast.isHeroMisread) return 'Hero will get stuck';
  return cast.isDefault ? undefined : 'Best times will not count';
}

/** A band across the LCD. */
export function drawNotice(lcd: Lcd, lines: readonly string[], top: number): void {
  lcd.fillRect(0, top, LCD_SIZE, lines.length * NOTICE_LINE_PX, COLOUR.red);
  for (const [at, line] of lines.entries()) {
    drawCentered(lcd, line, MIDDLE_X, top + 2 + at * NOTICE_LINE_PX, COLOUR.white);
  }
}
