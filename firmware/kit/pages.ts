// The pages and panels around a game, in that game's colours.

import { LCD_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import type { Buttons } from './buttons.js';
import { BACK_CUE, CHOICES_HINT, type MenuControls } from './choices.js';
import type { Pointing } from './pointer-state.js';
import type { Screen } from './screens.js';
import { drawText } from './text.js';
import { drawCentered, drawPlate, drawRight, MIDDLE_X } from './widgets.js';

export const HINT_Y = 119;
export const HEADING_PX = 15;

const PANEL_LEFT = 16;
const PANEL_WIDTH = 96;

/** Palette slots. */
export interface Theme {
  /** The darkest colour: behind hints and panels, and the text of the chosen button. */
  readonly ink: number;
  readonly page: number;
  /** Behind a page's heading. */
  readonly band: number;
  readonly accent: number;
  readonly text: number;
  readonly dimText: number;
  readonly button: number;
  readonly chosenButton: number;
  readonly accentOnChosen: number;
}

export interface PageControls extends MenuControls {
  readonly buttons: Buttons;
  readonly pointing: Pointing;
  readonly pages: Pages;
}

export class Pages {
  constructor(readonly theme: Theme) {}

  /** A line of help along the foot of the screen. */
  drawHint(lcd: Lcd, hint: string): void {
    lcd.fillRect(0, HINT_Y - 1, LCD_SIZE, LCD_SIZE, this.theme.ink);
    drawCentered(lcd, hint, MIDDLE_X, HINT_Y, this.theme.dimText);
  }

  /** An empty screen with a heading and a hint. */
  drawPage(lcd: Lcd, heading: string, hint: string): void {
    lcd.clear(this.theme.page);
    lcd.fillRect(0, 0, LCD_SIZE, HEADING_PX - 1, this.theme.band);
    lcd.fillRect(0, HEADING_PX - 1, LCD_SIZE, 1, this.theme.accent);
    drawCentered(lcd, heading, MIDDLE_X, 3, this.theme.text);
    this.drawHint(lcd, hint);
  }

  /** A box over the map, with a heading on a coloured band. */
  drawPanel(lcd: Lcd, heading: string, colour: number, top: number, height: number): void {
    drawPlate(lcd, PANEL_LEFT - 1, top - 1, PANEL_WIDTH + 2, height + 2, this.theme.dimText);
    lcd.fillRect(PANEL_LEFT, top, PANEL_WIDTH, height, this.theme.ink);
    lcd.fillRect(PANEL_LEFT, top, PANEL_WIDTH, 13, colour);
    drawCentered(lcd, heading, MIDDLE_X, top + 3, this.theme.text);
    this.drawHint(lcd, CHOICES_HINT);
  }

  /** A line of a panel: a label, and a figure at the right. */
  drawFigure(lcd: Lcd, label: string, figure: number | string, y: number, colour: number): void {
    drawText(lcd, label, PANEL_LEFT + 5, y, colour);
    drawRight(lcd, String(figure), PANEL_LEFT + PANEL_WIDTH - 5, y, colour);
  }
}

/** For S1, which goes back: gives the screen, if it was pressed. */
export function onBack({ buttons, cues }: PageControls, open: () => Screen): Screen | undefined {
  if (!buttons.s1.pressed) return undefined;
  cues.play(BACK_CUE);
  return open();
}

/** The same for a page whose hint ends "S1: back", where a click on those words does as well. */
export function onPageBack(context: PageControls, open: () => Screen): Screen | undefined {
  const { place, pressed } = context.pointing;
  if (!(pressed && place && place.x >= MIDDLE_X && place.y >= HINT_Y - 1))
    return onBack(context, open);
  context.cues.play(BACK_CUE);
  return open();
}
