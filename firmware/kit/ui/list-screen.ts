import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { clamp } from '../numbers.js';
import { drawText, textWidth } from '../text.js';
import { shorten } from '../text-layout.js';
import { type Choice, Choices, CURSOR_CUE } from './choices.js';
import { LEFT_RIGHT } from './icons.js';
import { HEADING_PX, onPageBack, type PageControls } from './pages.js';
import type { Screen } from './screens.js';
import { drawRight, drawRoundedRect } from './widgets.js';

const PAGE_ROWS = 6;
const TOP = 19;
const PITCH = 16;
const MAX_VALUE_PX = 80;

interface ListOptions {
  /** For `inspect()` to give as `screen`. It is `'list'` if left out. */
  readonly name?: string;
  readonly heading: string;
  readonly choices: readonly Choice[];
  /** The row to start on, from 0. */
  readonly cursor?: number;
  readonly isNumbered?: boolean;
  /** Gives the screen that S1 leads to. */
  readonly back: () => Screen;
}

class PagedChoices extends Choices {
  get page(): number {
    return Math.floor(this.cursor / PAGE_ROWS);
  }

  override rowAt(_x: number, y: number): number {
    const row = Math.floor((y - TOP) / PITCH);
    return row >= 0 && row < PAGE_ROWS ? this.page * PAGE_ROWS + row : -1;
  }
}

/** Any number of rows, six to a page, each with a value at its right: levels, settings or a shop. */
export function listScreen(ui: PageControls, options: ListOptions): Screen {
  const { name = 'list', heading, choices, cursor = 0, isNumbered = false, back } = options;
  const { stick, pointer, cues, pages } = ui;
  const { theme } = pages;
  const rows = new PagedChoices(ui, choices);
  rows.cursor = clamp(cursor, 0, choices.length - 1);
  const pageCount = Math.ceil(choices.length / PAGE_ROWS);
  const labelLeft = isNumbered ? 10 + textWidth('0'.repeat(String(choices.length).length)) : 6;

  function turnPage(by: number): void {
    if (by === 0 || pageCount === 1) return;
    const first = ((rows.page + by + pageCount) % pageCount) * PAGE_ROWS;
    rows.cursor = Math.min(first + (rows.cursor % PAGE_ROWS), choices.length - 1);
    cues.play(CURSOR_CUE);
  }

  function drawRow(lcd: Lcd, index: number, y: number): void {
    const choice = choices[index];
    if (choice === undefined) return;
    const isCurrent = index === rows.cursor;
    const value = shorten(String(choice.value ?? ''), MAX_VALUE_PX);
    const label = shorten(choice.label, LCD_SIZE - 9 - labelLeft - textWidth(value));
    const face = isCurrent ? theme.chosenButton : theme.button;
    drawRoundedRect(lcd, 2, y, LCD_SIZE - 4, PITCH - 2, face);
    if (isNumbered) {
      drawRight(lcd, `${index + 1}`, labelLeft - 5, y + 3, isCurrent ? theme.ink : theme.dimText);
    }
    drawText(lcd, label, labelLeft, y + 3, isCurrent ? theme.ink : theme.text);
    drawRight(lcd, value, LCD_SIZE - 5, y + 3, isCurrent ? theme.accentOnChosen : theme.accent);
  }

  function draw(lcd: Lcd): void {
    const number = pageCount > 1 ? `${rows.page + 1}/${pageCount}` : '';
    pages.drawPage(lcd, heading, 'Press: choose    S1: back', number ? textWidth(number) + 19 : 0);
    if (number) {
      drawRight(lcd, number, LCD_SIZE - 14, 3, theme.accent);
      lcd.drawSilhouette(LEFT_RIGHT, LCD_SIZE - 11, 3, theme.accent);
    }
    for (let row = 0; row < PAGE_ROWS; row++)
      drawRow(lcd, rows.page * PAGE_ROWS + row, TOP + row * PITCH);
  }

  return rows.asScreen(name, draw, () => {
    const { position, pressed } = pointer;
    turnPage(pressed && position && position.y < HEADING_PX ? 1 : stick.flickX);
    return onPageBack(ui, back) ?? rows.next();
  });
}
