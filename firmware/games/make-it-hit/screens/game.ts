import { pauseScreen } from '../../../kit/ui/menu-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { COLOUR } from '../art.js';
import { Attempt } from '../attempt.js';
import { AttemptView } from '../attempt-view.js';
import type { Context } from '../context.js';
import { clickAimArrows, hintBarButtons } from '../hint-bar.js';
import type { Level } from '../level.js';
import { timeUpScreen, winScreen } from './results.js';
import { themeButton } from './themes.js';

/** Starts a new try at a level. */
export function gameScreen(context: Context, level: Level): Screen {
  const attempt = new Attempt(level, context.attempt);
  const view = new AttemptView(attempt, context.themes);
  attempt.start(context);
  context.attempt = attempt;
  const game: Screen = {
    name: 'game',
    buttonAt: hintBarButtons(attempt),
    update() {
      if (context.buttons.s1.pressed) {
        const more = [
          {
            label: 'Restart',
            open: () => gameScreen(context, level),
            beside: themeButton(context, () => pause),
          },
          { label: 'Menu', open: context.mainMenu },
        ];
        const pause: Screen = pauseScreen(context, game, more, { band: COLOUR.slate });
        return pause;
      }
      const { pressed, position } = context.pointer;
      if (pressed && position && context.rules > 1) clickAimArrows(attempt, position);
      attempt.update(context);
      if (attempt.round.phase === 'won') return winScreen(context, view);
      return attempt.round.phase === 'lost' ? timeUpScreen(context, view) : undefined;
    },
    draw: (lcd) => view.draw(lcd),
  };
  return game;
}
