import { LCD_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import { type Choice, Choices, CURSOR_CUE } from './choices.js';
import { LEFT_RIGHT } from './icons.js';
import { HEADING_PX, onPageBack, type PageControls } from './pages.js';
import type { Screen } from './screens.js';
import { drawText, textWidth } from './text.js';
import { shorten, withoutAccents } from './text-layout.js';
import { drawRight, drawRoundedRect } from './widgets.js';

const PAGE_ROWS = 6;
const TOP = 19;
const PITCH = 16;

interface Entry extends Choice {
  /** Shown at the right of the row: the level's best result, if it has one. */
  readonly value: string;
}

/** The screen that chooses a level, starting on the entry at `cursor`. */
export function levelList(
  context: PageControls,
  entries: readonly Entry[],
  cursor: number,
  back: () => Screen,
): Screen {
  const { stick, pointing, cues, pages } = context;
  const { theme } = pages;
  const choices = new Choices(context, entries);
  choices.cursor = cursor;
  const pageCount = Math.ceil(entries.length / PAGE_ROWS);
  const page = (): number => Math.floor(choices.cursor / PAGE_ROWS);

  function turnPage(by: number): void {
    if (by === 0 || pageCount === 1) return;
    const first = ((page() + by + pageCount) % pageCount) * PAGE_ROWS;
    choices.cursor = Math.min(first + (choices.cursor % PAGE_ROWS), entries.length - 1);
    cues.play(CURSOR_CUE);
  }

  function drawRow(lcd: Lcd, index: number, y: number): void {
    const entry = entries[index];
    if (entry === undefined) return;
    const isCurrent = index === choices.cursor;
    const { label, value } = entry;
    const nameLeft = 10 + textWidth('0'.repeat(String(entries.length).length));
    const name = shorten(withoutAccents(label), LCD_SIZE - 9 - nameLeft - textWidth(value));
    drawRoundedRect(
      lcd,
      2,
      y,
      LCD_SIZE - 4,
      PITCH - 2,
      isCurrent ? theme.chosenButton : theme.button,
    );
    drawRight(lcd, String(index + 1), nameLeft - 5, y + 3, isCurrent ? theme.ink : theme.dimText);
    drawText(lcd, name, nameLeft, y + 3, isCurrent ? theme.ink : theme.text);
    drawRight(lcd, value, LCD_SIZE - 5, y + 3, isCurrent ? theme.accentOnChosen : theme.accent);
  }

  return {
    name: 'levels',
    get cursor() {
      return choices.cursor;
    },
    update() {
      const { position, isActive, pressed } = pointing;
      turnPage(pressed && position && position.y < HEADING_PX ? 1 : stick.flickX);
      const row = isActive && position ? Math.floor((position.y - TOP) / PITCH) : -1;
      const pointed = row >= 0 && row < PAGE_ROWS ? page() * PAGE_ROWS + row : -1;
      return onPageBack(context, back) ?? choices.nextWithPointer(pointed, pressed);
    },
    draw(lcd) {
      pages.drawPage(lcd, 'LEVELS', 'Press: choose    S1: back');
      if (pageCount > 1) {
        drawRight(lcd, `${page() + 1}/${pageCount}`, LCD_SIZE - 14, 3, theme.accent);
        lcd.drawSilhouette(LEFT_RIGHT, LCD_SIZE - 11, 3, theme.accent);
      }
      for (let row = 0; row < PAGE_ROWS; row++)
        drawRow(lcd, page() * PAGE_ROWS + row, TOP + row * PITCH);
    },
  };
}
