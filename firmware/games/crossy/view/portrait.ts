import { fillEllipse, LCD_SIZE, type Lcd } from '../../../index.js';
import { HEADING_PX } from '../../../kit/ui/pages.js';
import { HINT_Y, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Character } from '../model/roster.js';
import { characterArt, LOCK } from './art.js';
import { COLOUR, PORTRAIT_COLOUR, PORTRAIT_PAGES } from './colours.js';

export const STAGE_BOTTOM = 76;

/** A page with a character in a spotlight, and room for text below it. */
export function drawPortraitPage(
  lcd: Lcd,
  { id }: Character,
  heading: string,
  hint: string,
  isLocked = false,
): void {
  const { portrait, portraitColours } = characterArt(id);
  const [x, y] = [MIDDLE_X - portrait.width / 2, STAGE_BOTTOM - portrait.height];
  lcd.setPalette(portraitColours);
  PORTRAIT_PAGES.drawPage(lcd, heading, hint);
  fillEllipse(lcd, MIDDLE_X - 40, HEADING_PX + 2, 80, 80, PORTRAIT_COLOUR.spotlight);
  lcd.fillRect(0, STAGE_BOTTOM, LCD_SIZE, HINT_Y - STAGE_BOTTOM, COLOUR.black);
  if (isLocked) {
    lcd.drawSilhouette(portrait, x, y, COLOUR.black);
    lcd.drawSilhouette(LOCK, MIDDLE_X - 3, y + 26, PORTRAIT_COLOUR.grey);
  } else {
    lcd.drawSprite(portrait, x, y);
  }
}
