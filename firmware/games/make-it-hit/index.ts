import { defineGame } from '../../index.js';
import { Screens } from '../../kit/ui/screens.js';
import { Ui } from '../../kit/ui/ui.js';
import { PAGES } from './art.js';
import { Attempt } from './attempt.js';
import { BestScores } from './best-scores.js';
import type { Context } from './context.js';
import type { Level } from './level.js';
import { levelsOfRun } from './levels.js';
import { gameScreen } from './screens/game.js';
import { levelsScreen } from './screens/levels.js';
import { menuScreen } from './screens/menu.js';
import { ThemeChoice } from './theme-choice.js';

export default defineGame('make-it-hit', (hal) => {
  const ui = new Ui(hal, PAGES.theme);
  const { levels, startsAtOnce } = levelsOfRun(hal.level, ui.rules);
  const first = levels[0] as Level;
  const context: Context = {
    ...ui,
    levels,
    bests: new BestScores(hal.storage, levels),
    themes: new ThemeChoice(hal.storage),
    attempt: new Attempt(first),
    mainMenu() {
      context.attempt = new Attempt(context.attempt.level, context.attempt);
      return menuScreen(context);
    },
    levelSelection: () => levelsScreen(context),
    play: (level) => gameScreen(context, level),
  };
  const screens = new Screens(startsAtOnce ? gameScreen(context, first) : menuScreen(context));

  return {
    update: () => ui.update(screens),

    draw(lcd) {
      // A screen that shows a level sets that level's instead.
      lcd.setPalette(context.themes.of().palette);
      screens.draw(lcd);
    },

    inspect() {
      const { level, round, aim, isAiming } = context.attempt;
      const { position, velocity } = round.flight;
      return {
        screen: screens.current.name,
        cursor: screens.current.cursor ?? 0,
        level: level.name,
        theme: context.themes.nameFor(level),
        score: round.score,
        best: context.bests.of(level) ?? null,
        timeLeftMs: round.timeLeftMs,
        ball: { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y },
        aim,
        isAiming,
        shots: round.shots,
        bumps: round.bumps,
        targetsHit: round.hitTargets.length,
      };
    },
  };
});
