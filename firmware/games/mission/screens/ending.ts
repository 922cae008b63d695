import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { drawable, shorten } from '../../../kit/text-layout.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { NO_HINT } from '../../../kit/ui/choices.js';
import { onBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, drawRight, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { COLOUR, PAGE_COLOUR } from '../art.js';
import type { Context } from '../context.js';
import { ENDING_CUE, FINAL_VICTORY_CUE } from '../cues.js';
import { drawEndingScene, GROUND_Y, SCENE_TICKS } from '../ending-scene.js';

const [TOP, PITCH, MARGIN_PX] = [17, 10, 5];
const LINES_PER_PAGE = 3;
const [LINE_TICKS, PAGE_TICKS] = [8, 60];

/** A label, a time in ticks, and their colour. */
type Line = readonly [label: string, ticks: number, colour: number];

/** This try at the level that has just been won. */
interface Win {
  readonly ticks: number;
  readonly isNewBest: boolean;
}

/** Whether every level has been won. By rules 1 there is no ending. */
export function hasEnding({ levels, bestTimes, rules }: Context): boolean {
  return rules > 1 && levels.every((level) => bestTimes.of(level) !== undefined);
}

/** The ending once more, from the title. */
export function endingScreen(context: Context): Screen {
  const rows = new ButtonMenu(context, GROUND_Y + 11, [{ label: 'Menu', open: context.title }]);
  const drawEnding = startEnding(context);
  function draw(lcd: Lcd, ticks: number): void {
    drawEnding(lcd, ticks);
    rows.draw(lcd);
  }
  const update = (): Screen | undefined => onBack(context, context.title) ?? rows.next();
  return rows.asScreen('ending', draw, update, NO_HINT);
}

/** Starts the tune. Gives what draws the scene, and then the best times in its sky. */
export function startEnding({ levels, bestTimes, cues }: Context, win?: Win): Screen['draw'] {
  cues.play(win ? FINAL_VICTORY_CUE : ENDING_CUE);
  const bests = levels.map((level): Line => {
    const isNew = win?.isNewBest && level === levels.at(-1);
    // In whole tenths of a second, so that the times that show add up to the total.
    const ticks = 2 * Math.floor((bestTimes.of(level) ?? 0) / 2);
    return [drawable(level.name), ticks, isNew ? COLOUR.green : COLOUR.white];
  });
  const total: Line = [
    'Total of bests',
    bests.reduce((sum, [, ticks]) => sum + ticks, 0),
    PAGE_COLOUR.yellow,
  ];
  const [label, colour] = win?.isNewBest ? ['New best!', COLOUR.green] : ['Time', COLOUR.white];
  const thisTry: Line[] = win ? [[label, win.ticks, colour]] : [];

  function linesAt(ticks: number): readonly Line[] {
    if (ticks < SCENE_TICKS) return thisTry;
    if (levels.length === 1)
      return win?.isNewBest ? thisTry : [...thisTry, ['Best', total[1], PAGE_COLOUR.yellow]];
    const page =
      Math.floor((ticks - SCENE_TICKS) / PAGE_TICKS) % Math.ceil(bests.length / LINES_PER_PAGE);
    const lines = [...bests.slice(page * LINES_PER_PAGE, (page + 1) * LINES_PER_PAGE), total];
    return lines.slice(0, 1 + (ticks - SCENE_TICKS) / LINE_TICKS);
  }

  return (lcd, ticks) => {
    drawEndingScene(lcd, ticks);
    drawCentered(lcd, 'MISSION ACCOMPLISHED', MIDDLE_X, 4, PAGE_COLOUR.yellow);
    for (const [row, line] of linesAt(ticks).entries()) {
      // The total keeps its place under a last page that is short.
      const y =
        TOP + (line === total ? Math.min(bests.length, LINES_PER_PAGE) * PITCH + 3 : row * PITCH);
      if (line === total)
        lcd.fillRect(MARGIN_PX, y - 3, LCD_SIZE - 2 * MARGIN_PX, 1, PAGE_COLOUR.slate);
      drawLine(lcd, line, y);
    }
  };
}

function drawLine(lcd: Lcd, [label, ticks, colour]: Line, y: number): void {
  const time = formatTime(ticks);
  drawText(lcd, shorten(label, LCD_SIZE - 3 * MARGIN_PX - textWidth(time)), MARGIN_PX, y, colour);
  drawRight(lcd, time, LCD_SIZE - MARGIN_PX, y, colour);
}
