import type { Level } from '../../../../assets/make-it-hit/level.js';
import { SELECT_CUE } from '../../../kit/choices.js';
import { onBack, Rows } from '../../../kit/pages.js';
import type { Screen } from '../../../kit/screens.js';
import { COLOUR, PAGES } from '../art.js';
import { Attempt } from '../attempt.js';
import { AttemptView } from '../attempt-view.js';
import type { Context } from '../context.js';
import { timeUpScreen, winScreen } from './results.js';

/** Starts a new try at a level. */
export function gameScreen(context: Context, level: Level): Screen {
  const attempt = new Attempt(level, context.attempt);
  const view = new AttemptView(attempt);
  context.attempt = attempt;
  const game: Screen = {
    name: 'game',
    update() {
      if (context.buttons.s1.pressed) {
        context.cues.play(SELECT_CUE);
        return pauseScreen(context, game);
      }
      attempt.update(context);
      if (attempt.round.phase === 'won') return winScreen(context, view);
      return attempt.round.phase === 'lost' ? timeUpScreen(context, view) : undefined;
    },
    draw: (lcd) => view.draw(lcd),
  };
  return game;
}

function pauseScreen(context: Context, game: Screen): Screen {
  const rows = new Rows(context, 52, [
    { label: 'Continue', open: () => game },
    { label: 'Restart', open: () => gameScreen(context, context.attempt.level) },
    { label: 'Menu', open: context.mainMenu },
  ]);
  return {
    name: 'pause',
    get cursor() {
      return rows.cursor;
    },
    update: () => onBack(context, () => game) ?? rows.work(),
    draw(lcd) {
      game.draw(lcd, 0);
      PAGES.drawPanel(lcd, 'PAUSED', COLOUR.slate, 33, 65);
      rows.draw(lcd);
    },
  };
}
