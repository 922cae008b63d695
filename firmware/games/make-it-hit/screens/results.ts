import { LCD_SIZE, type Lcd } from '../../../index.js';
import { ButtonMenu, ROW_PITCH } from '../../../kit/ui/button-menu.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { resultScreen } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { COLOUR, LOGO, PAGES } from '../art.js';
import { BAR_PX } from '../attempt.js';
import type { AttemptView } from '../attempt-view.js';
import type { Context } from '../context.js';
import { BARE_WIN_CUE, TIME_UP_CUE, VICTORY_CUE, WIN_CUE } from '../cues.js';
import { EXTRA_SHOT_POINTS, type Round } from '../round.js';
import { cardScreen } from './card.js';

const VICTORY_HINT = 'Press the stick';
const SCORE_Y = 61;
const LINE_PX = 10;

const signed = (points: number): string => `${points < 0 ? '' : '+'}${points}`;

export function winScreen(context: Context, view: AttemptView): Screen {
  const { levels, bests, cues } = context;
  const { level, round } = context.attempt;
  const isNewBest = bests.add(level, round.score) && round.score > 0;
  cues.play(round.score > 0 ? WIN_CUE : BARE_WIN_CUE);
  const heading = isNewBest ? 'HIT! New best' : headingWithBest(context);
  const parts = partsOfScore(round);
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
    const firstY = SCORE_Y - 2 - parts.length * LINE_PX;
    const top = firstY - 17;
    // Half of the clock would show on either side.
    if (top < BAR_PX) lcd.fillRect(0, 0, LCD_SIZE, BAR_PX, COLOUR.ink);
    PAGES.drawDialog(lcd, heading, COLOUR.darkGreen, top, 73 - top + rows.items.length * ROW_PITCH);
    for (const [row, [label, points]] of parts.entries()) {
      PAGES.drawValueRow(lcd, label, signed(points), firstY + row * LINE_PX, COLOUR.steel);
    }
    PAGES.drawValueRow(lcd, 'Score', round.score, SCORE_Y, COLOUR.gold);
  });
}

function headingWithBest({ bests, attempt: { level } }: Context): string {
  const [best = 0, old] = [bests.of(level), bests.oldOf(level)];
  return best <= 0 ? 'HIT!' : `HIT! ${old === undefined ? 'Best' : 'Old best'} ${best}`;
}

function partsOfScore(round: Round): (readonly [label: string, points: number])[] {
  const { level, bumps, extraShots } = round;
  const paidBumps = level.par?.bumps ?? Infinity;
  return [
    ['Targets', round.targetPoints],
    [bumps > paidBumps ? `Bumps, par ${paidBumps}` : 'Bumps', round.bumpPoints],
    ...(extraShots > 0 ? [['Extra shots', EXTRA_SHOT_POINTS * extraShots] as const] : []),
    ['Time bonus', round.timeBonus],
  ];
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
  if (total > 0) cues.play(VICTORY_CUE);
  return {
    name: 'victory',
    buttonAt: hintButtons(VICTORY_HINT),
    update: () =>
      buttons.stick.pressed || buttons.s1.pressed || pointer.pressed
        ? context.mainMenu()
        : undefined,
    draw(lcd) {
      PAGES.drawPage(lcd, isComplete ? 'YOU HIT THEM ALL!' : 'THE LAST LEVEL', VICTORY_HINT);
      lcd.drawSprite(LOGO, MIDDLE_X - LOGO.width / 2, 22);
      PAGES.drawValueRow(lcd, 'Levels', `${scores.length} of ${levels.length}`, 72, COLOUR.white);
      PAGES.drawValueRow(lcd, 'Total', total, 84, COLOUR.gold);
      const nudge = isComplete ? 'Now beat your scores.' : 'Now go back for the rest.';
      drawCentered(lcd, nudge, MIDDLE_X, 102, COLOUR.steel);
    },
  };
}
