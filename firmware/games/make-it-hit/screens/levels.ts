import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../../index.js';
import { Choices, CURSOR_CUE } from '../../../kit/choices.js';
import type { Screen } from '../../../kit/screens.js';
import { shorten, withoutAccents } from '../../../kit/text-layout.js';
import { drawPlate, drawRight } from '../../../kit/widgets.js';
import { COLOUR, LEFT_RIGHT } from '../art.js';
import type { Context } from '../context.js';
import { drawPage, HEADING_PX, onBack } from '../widgets.js';
import { cardScreen } from './card.js';

const PAGE_ROWS = 6;
const TOP = 19;
const PITCH = 16;

export function levelsScreen(context: Context): Screen {
  const { levels, bests, stick, pointing, cues } = context;
  const choices = new Choices(
    context,
    levels.map((level) => ({
      label: withoutAccents(level.name),
      open: () => cardScreen(context, level),
    })),
  );
  choices.cursor = levels.indexOf(context.attempt.level);
  const pages = Math.ceil(levels.length / PAGE_ROWS);
  const page = (): number => Math.floor(choices.cursor / PAGE_ROWS);

  function turnPage(by: number): void {
    if (by === 0 || pages === 1) return;
    const first = ((page() + by + pages) % pages) * PAGE_ROWS;
    choices.cursor = Math.min(first + (choices.cursor % PAGE_ROWS), levels.length - 1);
    cues.play(CURSOR_CUE);
  }

  function drawRow(lcd: Lcd, index: number, y: number): void {
    const [level, choice] = [levels[index], choices.items[index]];
    if (level === undefined || choice === undefined) return;
    const isCurrent = index === choices.cursor;
    const best = String(bests.of(level) ?? '');
    const nameLeft = 10 + textWidth('0'.repeat(String(levels.length).length));
    const name = shorten(choice.label, LCD_SIZE - 9 - nameLeft - textWidth(best));
    drawPlate(lcd, 2, y, LCD_SIZE - 4, PITCH - 2, isCurrent ? COLOUR.gold : COLOUR.grid);
    drawRight(lcd, String(index + 1), nameLeft - 5, y + 3, isCurrent ? COLOUR.ink : COLOUR.steel);
    drawText(lcd, name, nameLeft, y + 3, isCurrent ? COLOUR.ink : COLOUR.white);
    drawRight(lcd, best, LCD_SIZE - 5, y + 3, isCurrent ? COLOUR.darkGreen : COLOUR.green);
  }

  return {
    name: 'levels',
    get cursor() {
      return choices.cursor;
    },
    update() {
      const { place, isActive, pressed } = pointing;
      turnPage(pressed && place && place.y < HEADING_PX ? 1 : stick.flickX);
      const row = isActive && place ? Math.floor((place.y - TOP) / PITCH) : -1;
      const pointed = row >= 0 && row < PAGE_ROWS ? page() * PAGE_ROWS + row : -1;
      return onBack(context, context.mainMenu) ?? choices.nextPointing(pointed, pressed);
    },
    draw(lcd) {
      drawPage(lcd, 'LEVELS', 'Press: choose    S1: back');
      if (pages > 1) {
        drawRight(lcd, `${page() + 1}/${pages}`, LCD_SIZE - 14, 3, COLOUR.green);
        lcd.drawSilhouette(LEFT_RIGHT, LCD_SIZE - 11, 3, COLOUR.green);
      }
      for (let row = 0; row < PAGE_ROWS; row++)
        drawRow(lcd, page() * PAGE_ROWS + row, TOP + row * PITCH);
    },
  };
}
