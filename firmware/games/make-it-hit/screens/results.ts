import type { Lcd } from '../../../index.js';
import { ButtonMenu, ROW_PITCH } from '../../../kit/ui/button-menu.js';
import { resultScreen } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { COLOUR, LOGO, PAGES } from '../art.js';
import type { AttemptView } from '../attempt-view.js';
import type { Context } from '../context.js';
import { TIME_UP_CUE, VICTORY_CUE, WIN_CUE } from '../cues.js';
import { BUMP_POINTS } from '../round.js';
import { cardScreen } from './card.js';

const signed = (points: number): string => `${points < 0 ? '' : '+'}${points}`;

export function winScreen(context: Context, view: AttemptView): Screen {
  const { levels, bests, cues } = context;
  const { level, round } = context.attempt;
  const isNewBest = bests.add(level, round.score);
  cues.play(WIN_CUE);
  const next = levels[levels.indexOf(level) + 1];
  const onward = next
    ? [{ label: 'Next level', open: () => cardScreen(context, next) }]
    : levels.length > 1
      ? [{ label: 'Finish', open: () => victoryScreen(context) }]
      : [];
  const rows = new ButtonMenu(context, 72, [
    ...onward,
    { label: 'Play again', open: () => context.play(level) },
    { label: 'Menu', open: context.mainMenu },
  ]);
  return resultOverPath(context, 'win', view, rows, (lcd) => {
    const heading = isNewBest ? 'HIT! New best' : `HIT! Best ${bests.of(level)}`;
    PAGES.drawDialog(lcd, heading, COLOUR.darkGreen, 12, 61 + rows.items.length * ROW_PITCH);
    PAGES.drawValueRow(lcd, 'Targets', signed(round.targetPoints), 29, COLOUR.steel);
    PAGES.drawValueRow(lcd, 'Bumps', signed(BUMP_POINTS * round.bumps), 39, COLOUR.steel);
    PAGES.drawValueRow(lcd, 'Time bonus', signed(round.timeBonus), 49, COLOUR.steel);
    PAGES.drawValueRow(lcd, 'Score', round.score, 61, COLOUR.gold);
  });
}

export function timeUpScreen(context: Context, view: AttemptView): Screen {
  const { level, round } = context.attempt;
  context.cues.play(TIME_UP_CUE);
  const rows = new ButtonMenu(context, 66, [
    { label: 'Try again', open: () => context.play(level) },
    { label: 'Menu', open: context.mainMenu },
  ]);
  return resultOverPath(context, 'game-over', view, rows, (lcd) => {
    PAGES.drawDialog(lcd, 'OUT OF TIME', COLOUR.darkRed, 34, 64);
    PAGES.drawValueRow(lcd, 'Score', round.score, 53, COLOUR.steel);
  });
}

/** A result screen that first shows the ball's whole path. */
function resultOverPath(
  context: Context,
  name: string,
  view: AttemptView,
  rows: ButtonMenu,
  drawResult: (lcd: Lcd) => void,
): Screen {
  const drawEnding = (lcd: Lcd, ticks: number): void => view.draw(lcd, ticks);
  return resultScreen(context, { name, rows, back: context.mainMenu, drawEnding, drawResult });
}

function victoryScreen(context: Context): Screen {
  const { levels, bests, buttons, pointer, cues } = context;
  const scores = levels.flatMap((level) => bests.of(level) ?? []);
  const total = scores.reduce((sum, score) => sum + score, 0);
  const isComplete = scores.length === levels.length;
  cues.play(VICTORY_CUE);
  return {
    name: 'victory',
    update: () =>
      buttons.stick.pressed || buttons.s1.pressed || pointer.pressed
        ? context.mainMenu()
        : undefined,
    draw(lcd) {
      PAGES.drawPage(lcd, isComplete ? 'YOU HIT THEM ALL!' : 'THE LAST LEVEL', 'Press the stick');
      lcd.drawSprite(LOGO, MIDDLE_X - LOGO.width / 2, 22);
      PAGES.drawValueRow(lcd, 'Levels', `${scores.length} of ${levels.length}`, 72, COLOUR.white);
      PAGES.drawValueRow(lcd, 'Total', total, 84, COLOUR.gold);
      const nudge = isComplete ? 'Now beat your scores.' : 'Now go back for the rest.';
      drawCentered(lcd, nudge, MIDDLE_X, 102, COLOUR.steel);
    },
  };
}
