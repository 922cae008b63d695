import type { Lcd } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { ButtonMenu, ROW_PITCH } from '../../../kit/ui/button-menu.js';
import { resultScreen } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { COLOUR, LEVEL_PAGES } from '../art.js';
import type { Context } from '../context.js';
import { GAME_OVER_CUE, VICTORY_CUE } from '../cues.js';
import { GAME_OVER_SIZE } from '../level.js';
import { artOf } from '../level-art.js';
import { drawWorld } from '../world-view.js';

const DIALOG_TOP = 14;
const ROWS_TOP = 70;

export function victoryScreen(context: Context): Screen {
  const { levels, bestTimes, world } = context;
  const { level, ticks } = world;
  const isNewBest = bestTimes.add(level, ticks);
  context.cues.play(VICTORY_CUE);
  const next = levels[levels.indexOf(level) + 1];
  const rows = new ButtonMenu({ ...context, pages: LEVEL_PAGES }, ROWS_TOP, [
    ...(next ? [{ label: 'Next level', open: () => context.play(next) }] : []),
    { label: 'Menu', open: context.title },
    { label: 'Play again', open: () => context.play(level) },
  ]);

  function drawResult(lcd: Lcd): void {
    const height = ROWS_TOP - DIALOG_TOP + rows.items.length * ROW_PITCH + 2;
    LEVEL_PAGES.drawDialog(lcd, 'MISSION', COLOUR.red, DIALOG_TOP, height);
    drawCentered(lcd, 'ACCOMPLISHED', MIDDLE_X, DIALOG_TOP + 17, COLOUR.green);
    LEVEL_PAGES.drawValueRow(lcd, 'Time', formatTime(ticks), 45, COLOUR.white);
    const best = formatTime(bestTimes.of(level) ?? ticks);
    LEVEL_PAGES.drawValueRow(
      lcd,
      isNewBest ? 'New best!' : 'Best',
      best,
      56,
      isNewBest ? COLOUR.green : COLOUR.white,
    );
  }
  return resultScreen(context, {
    name: 'victory',
    rows,
    back: context.title,
    drawEnding: endingOf(context),
    drawResult,
  });
}

export function gameOverScreen(context: Context): Screen {
  const { level } = context.world;
  context.cues.play(GAME_OVER_CUE);
  const rows = new ButtonMenu({ ...context, pages: LEVEL_PAGES }, GAME_OVER_SIZE.height + 3, [
    { label: 'Try again', open: () => context.play(level) },
    { label: 'Menu', open: context.title },
  ]);

  function drawResult(lcd: Lcd): void {
    lcd.clear(COLOUR.ink);
    lcd.drawSprite(artOf(level).gameOver, 0, 0);
  }
  return resultScreen(context, {
    name: 'game-over',
    rows,
    back: context.title,
    drawEnding: endingOf(context),
    drawResult,
  });
}

const endingOf =
  ({ world }: Context) =>
  (lcd: Lcd, ticks: number): void =>
    drawWorld(lcd, world, undefined, ticks);
