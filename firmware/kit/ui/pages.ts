// Draws the menu pages and dialogs around a game, in that game's colours.

import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import type { Buttons } from '../buttons.js';
import { drawText, textWidth } from '../text.js';
import { shorten } from '../text-layout.js';
import { BACK_CUE, CHOICES_HINT, type MenuControls } from './choices.js';
import type { Screen } from './screens.js';
import type { Theme } from './theme.js';
import { drawCentered, drawRight, drawRoundedRect, HINT_Y, MIDDLE_X } from './widgets.js';

export const HEADING_PX = 15;

const DIALOG_LEFT = 16;
const DIALOG_WIDTH = 96;

/** A `Ui`'s fields, which a game may spread into a context of its own. */
export interface PageControls extends MenuControls {
  readonly buttons: Buttons;
  /** @internal */
  readonly pages: Pages;
}

export class Pages {
  constructor(readonly theme: Theme) {}

  /** A line of help along the foot of the screen. */
  drawHint(lcd: Lcd, hint: string): void {
    lcd.fillRect(0, HINT_Y - 1, LCD_SIZE, LCD_SIZE, this.theme.ink);
    drawCentered(lcd, hint, MIDDLE_X, HINT_Y, this.theme.dimText);
  }

  /** An empty screen with a heading and a hint. The heading keeps out of `cornerPx` at its right. */
  drawPage(lcd: Lcd, heading: string, hint: string, cornerPx = 0): void {
    lcd.clear(this.theme.page);
    lcd.fillRect(0, 0, LCD_SIZE, HEADING_PX - 1, this.theme.band);
    lcd.fillRect(0, HEADING_PX - 1, LCD_SIZE, 1, this.theme.accent);
    const fitted = toHeading(heading, LCD_SIZE - 2 - cornerPx);
    const middleX = Math.min(MIDDLE_X, LCD_SIZE - cornerPx - (textWidth(fitted) >> 1));
    drawCentered(lcd, fitted, middleX, 3, this.theme.text);
    this.drawHint(lcd, hint);
  }

  /** A dialog box over the game's picture, with a heading on a coloured band. */
  drawDialog(
    lcd: Lcd,
    heading: string,
    colour: number,
    top: number,
    height: number,
    contentWidth = 0,
  ): void {
    const width = Math.max(contentWidth + 8, DIALOG_WIDTH);
    const left = (LCD_SIZE - width) / 2;
    drawRoundedRect(lcd, left - 1, top - 1, width + 2, height + 2, this.theme.dimText);
    lcd.fillRect(left, top, width, height, this.theme.ink);
    if (heading) lcd.fillRect(left, top, width, 13, colour);
    drawCentered(lcd, toHeading(heading, width), MIDDLE_X, top + 3, this.theme.text);
    this.drawHint(lcd, CHOICES_HINT);
  }

  /** A row of a dialog: a label at the left, and its value at the right. */
  drawValueRow(lcd: Lcd, label: string, value: number | string, y: number, colour: number): void {
    drawText(lcd, label, DIALOG_LEFT + 5, y, colour);
    drawRight(lcd, String(value), DIALOG_LEFT + DIALOG_WIDTH - 5, y, colour);
  }
}

/** A band has room for one line. */
function toHeading(text: string, widthPx: number): string {
  return shorten(text.replaceAll('\n', ' '), widthPx);
}

/** If S1 was pressed, plays the back sound and returns the screen that `open` gives. */
export function onBack({ buttons, cues }: PageControls, open: () => Screen): Screen | undefined {
  if (!buttons.s1.pressed) return undefined;
  cues.play(BACK_CUE);
  return open();
}

/** Like `onBack`, for a page whose hint ends "S1: back" and that took a click by rules 1. */
export function onPageBack(context: PageControls, open: () => Screen): Screen | undefined {
  if (!clicksS1Hint(context)) return onBack(context, open);
  context.cues.play(BACK_CUE);
  return open();
}

/** Rules 1 have no `buttonAt`: the right half of some hints is S1, whatever it says. */
export function clicksS1Hint(controls: PageControls): boolean {
  const { position, pressed } = controls.pointer;
  return (
    controls.rules === 1 &&
    pressed &&
    !!position &&
    position.x >= MIDDLE_X &&
    position.y >= HINT_Y - 1
  );
}
