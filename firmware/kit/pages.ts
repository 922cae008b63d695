// The pages, panels and buttons around a game, in that game's colours.

import { LCD_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import type { Buttons } from './buttons.js';
import { BACK_CUE, type Choice, Choices, type MenuControls } from './choices.js';
import { ARROW } from './icons.js';
import type { Pointing } from './pointing.js';
import type { Screen } from './screens.js';
import { drawText } from './text.js';
import { drawCentered, drawPlate, drawRight } from './widgets.js';

export const MIDDLE_X = LCD_SIZE / 2;
export const HINT_Y = 119;
export const HEADING_PX = 15;
export const CHOICES_HINT = 'Press the stick to select';

export const ROW_PITCH = 14;
const ROW_LEFT = 24;
const ROW_WIDTH = 80;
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

/** A column of buttons, for the stick and the pointer. */
export class Rows extends Choices {
  constructor(
    private readonly context: PageControls,
    private readonly top: number,
    choices: readonly Choice[],
  ) {
    super(context, choices);
  }

  /** Runs one tick. Gives the chosen row's screen, if one was chosen. */
  work(): Screen | undefined {
    const { place, isActive, pressed } = this.context.pointing;
    const isOver = isActive && place && place.x >= ROW_LEFT && place.x < ROW_LEFT + ROW_WIDTH;
    const row = isOver ? Math.floor((place.y - this.top) / ROW_PITCH) : -1;
    return this.nextPointing(row, pressed);
  }

  /** A screen whose only controls are these rows. `draw` draws all of it, the rows included. */
  asScreen(name: string, draw: Screen['draw']): Screen {
    const cursor = (): number => this.cursor;
    return {
      name,
      get cursor() {
        return cursor();
      },
      update: () => this.work(),
      draw,
    };
  }

  draw(lcd: Lcd): void {
    const { ink, dimText, button, chosenButton } = this.context.pages.theme;
    for (const [row, { label }] of this.items.entries()) {
      const y = this.top + row * ROW_PITCH;
      const isCurrent = row === this.cursor;
      drawPlate(lcd, ROW_LEFT, y, ROW_WIDTH, ROW_PITCH - 2, isCurrent ? chosenButton : button);
      drawText(lcd, label, ROW_LEFT + 14, y + 2, isCurrent ? ink : dimText);
      if (isCurrent) lcd.drawSilhouette(ARROW, ROW_LEFT + 3, y + 2, ink);
    }
  }
}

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
  return {
    name,
    get cursor() {
      return rows.cursor;
    },
    update: (ticks) => onBack(context, back) ?? (ticks > ENDING_TICKS ? rows.work() : undefined),
    draw(lcd, ticks) {
      drawEnding(lcd, Math.min(ticks, ENDING_TICKS));
      if (ticks < ENDING_TICKS) return;
      drawResult(lcd);
      rows.draw(lcd);
    },
  };
}

/** A panel over the game's own picture. */
export function pauseScreen(
  context: PageControls,
  game: Screen,
  bandColour: number,
  { restart, leave }: Record<'restart' | 'leave', () => Screen>,
): Screen {
  const rows = new Rows(context, 52, [
    { label: 'Continue', open: () => game },
    { label: 'Restart', open: restart },
    { label: 'Menu', open: leave },
  ]);
  return {
    name: 'pause',
    get cursor() {
      return rows.cursor;
    },
    update: () => onBack(context, () => game) ?? rows.work(),
    draw(lcd) {
      game.draw(lcd, 0);
      context.pages.drawPanel(lcd, 'PAUSED', bandColour, 33, 65);
      rows.draw(lcd);
    },
  };
}
