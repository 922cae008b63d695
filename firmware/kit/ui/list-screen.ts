import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { clamp } from '../numbers.js';
import { drawText, textWidth } from '../text.js';
import { shorten } from '../text-layout.js';
import type { Vector } from '../vector.js';
import { type Choice, Choices, CURSOR_CUE, checkChoices } from './choices.js';
import { LEFT_RIGHT } from './icons.js';
import { HEADING_PX, onPageBack, type PageControls } from './pages.js';
import { checkOpener, type Screen } from './screens.js';
import { drawRight, drawRoundedRect } from './widgets.js';

const PAGE_ROWS = 6;
const TOP = 19;
const PITCH = 16;
const MAX_VALUE_PX = 80;
const HINT = 'Press: choose    S1: back';
/** Of the two arrows after the page's number. */
const ARROWS_LEFT = LCD_SIZE - 11;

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

/** Stands in a list that has no rows, and does nothing. */
const NO_CHOICE: Choice = { label: '- - -', open() {} };

class PagedChoices extends Choices {
  private readonly shown: Choice[];

  constructor(
    ui: PageControls,
    private readonly given: readonly Choice[],
  ) {
    const shown = [NO_CHOICE];
    super(ui, shown);
    this.shown = shown;
  }

  get page(): number {
    return Math.floor(this.cursor / PAGE_ROWS);
  }

  get pageCount(): number {
    return Math.ceil(this.shown.length / PAGE_ROWS);
  }

  /** A row may add or remove others, as in a shop. */
  refresh(): void {
    const { shown, given } = this;
    shown.length = Math.max(given.length, 1);
    for (let at = 0; at < shown.length; at++) shown[at] = given[at] ?? NO_CHOICE;
    this.cursor = clamp(this.cursor, 0, shown.length - 1);
  }

  protected rowAt({ y }: Vector): number {
    const row = Math.floor((y - TOP) / PITCH);
    return row >= 0 && row < PAGE_ROWS ? this.page * PAGE_ROWS + row : -1;
  }
}

/** Any number of rows, six to a page, each with a value at its right: levels, settings or a shop. */
export function listScreen(ui: PageControls, options: ListOptions): Screen {
  const { name = 'list', heading, choices, cursor = 0, isNumbered = false, back } = options;
  const { stick, pointer, cues, pages } = ui;
  const { theme } = pages;
  checkOpener(back, 'back');
  const rows = new PagedChoices(ui, checkChoices(choices));
  const { items } = rows;
  rows.cursor = cursor;
  rows.refresh();

  function turnPage(by: number): void {
    const { pageCount } = rows;
    if (by === 0 || pageCount === 1) return;
    const first = ((rows.page + by + pageCount) % pageCount) * PAGE_ROWS;
    rows.cursor = Math.min(first + (rows.cursor % PAGE_ROWS), items.length - 1);
    cues.play(CURSOR_CUE);
  }

  /** A click on the heading turns forward, unless it is on the left arrow. */
  function clickedTurn({ x }: Vector): number {
    const isLeftArrow = x >= ARROWS_LEFT - 4 && x < ARROWS_LEFT + (LEFT_RIGHT.width >> 1);
    return isLeftArrow && ui.rules > 1 ? -1 : 1;
  }

  function drawRow(lcd: Lcd, index: number, y: number): void {
    const choice = items[index];
    if (choice === undefined) return;
    const labelLeft = isNumbered ? 10 + textWidth('0'.repeat(String(items.length).length)) : 6;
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
    const number = rows.pageCount > 1 ? `${rows.page + 1}/${rows.pageCount}` : '';
    pages.drawPage(lcd, heading, HINT, number ? textWidth(number) + 19 : 0);
    if (number) {
      drawRight(lcd, number, LCD_SIZE - 14, 3, theme.accent);
      lcd.drawSilhouette(LEFT_RIGHT, ARROWS_LEFT, 3, theme.accent);
    }
    for (let row = 0; row < PAGE_ROWS; row++)
      drawRow(lcd, rows.page * PAGE_ROWS + row, TOP + row * PITCH);
  }

  function update(): Screen | undefined {
    const { position, pressed } = pointer;
    rows.refresh();
    turnPage(pressed && position && position.y < HEADING_PX ? clickedTurn(position) : stick.flickX);
    const next = onPageBack(ui, back) ?? rows.next();
    rows.refresh();
    return next;
  }

  return rows.asScreen(name, draw, update, HINT);
}
