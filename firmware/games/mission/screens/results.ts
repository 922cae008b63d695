import type { Lcd } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { ButtonMenu, ROW_PITCH } from '../../../kit/ui/button-menu.js';
import { type Choice, NO_HINT } from '../../../kit/ui/choices.js';
import { resultScreen } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { COLOUR, LEVEL_PAGES } from '../art.js';
import type { Context } from '../context.js';
import { GAME_OVER_CUE, VICTORY_CUE } from '../cues.js';
import { SCENE_TICKS } from '../ending-scene.js';
import { GAME_OVER_SIZE } from '../level.js';
import { artOf } from '../level-art.js';
import { drawWorld } from '../world-view.js';
import { hasEnding, startEnding } from './ending.js';

const DIALOG_TOP = 14;
const ROWS_TOP = 70;
/** Presses that are no further apart than this are one burst of fire. */
const FIRING_GAP_TICKS = 8;
/** Under a picture. */
const FOOT_ROWS_TOP = GAME_OVER_SIZE.height + 3;

export function victoryScreen(context: Context): Screen {
  const { levels, bestTimes, world } = context;
  const { level, ticks } = world;
  const isNewBest = bestTimes.add(level, ticks);
  const next = levels[levels.indexOf(level) + 1];
  const choices = [
    ...(next ? [{ label: 'Next level', open: () => context.play(next) }] : []),
    { label: 'Menu', open: context.title },
    { label: 'Play again', open: () => context.play(level) },
  ];
  if (!next && hasEnding(context)) return finalVictoryScreen(context, choices, isNewBest);
  context.cues.play(VICTORY_CUE);
  const rows = new ButtonMenu({ ...context, pages: LEVEL_PAGES }, ROWS_TOP, choices);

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
    drawEnding: lastMomentsOf(context),
    drawResult,
  });
}

/** The ending plays above the same menu, so that no one has to sit through it. */
function finalVictoryScreen(context: Context, choices: Choice[], isNewBest: boolean): Screen {
  const screen = resultScreen(context, {
    name: 'victory',
    rows: new ButtonMenu(context, FOOT_ROWS_TOP, choices),
    back: context.title,
    drawEnding: lastMomentsOf(context),
    drawResult: startEnding(context, { ticks: context.world.ticks, isNewBest }),
    hint: NO_HINT,
  });
  // One who taps to fire goes on for a while after the win, and would skip the scene unawares.
  const { buttons, pointer } = context;
  const { update } = screen;
  let firedAtTick = 0;
  screen.update = (ticks) => {
    const isStillFiring = ticks - firedAtTick <= FIRING_GAP_TICKS && ticks < SCENE_TICKS;
    if (!isStillFiring || !(buttons.stick.pressed || pointer.pressed)) return update(ticks);
    firedAtTick = ticks;
    return undefined;
  };
  return screen;
}

export function gameOverScreen(context: Context): Screen {
  const { level } = context.world;
  context.cues.play(GAME_OVER_CUE);
  const rows = new ButtonMenu({ ...context, pages: LEVEL_PAGES }, FOOT_ROWS_TOP, [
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
    drawEnding: lastMomentsOf(context),
    drawResult,
    hint: NO_HINT,
  });
}

const lastMomentsOf =
  ({ world }: Context) =>
  (lcd: Lcd, ticks: number): void =>
    drawWorld(lcd, world, undefined, ticks);
