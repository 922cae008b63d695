import { firstCue } from '../../../kit/sound/cues.js';
import { pauseScreen } from '../../../kit/ui/menu-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { LEVEL_PAGES } from '../art.js';
import type { Context } from '../context.js';
import { Controls } from '../controls.js';
import { EVENT_CUES } from '../cues.js';
import type { Level } from '../level.js';
import { World } from '../world.js';
import { drawMarkerTip, drawWorld } from '../world-view.js';
import { gameOverScreen, victoryScreen } from './results.js';

const TIP_TICKS = 50;

/** Starts a new try at a level. */
export function gameScreen(context: Context, level: Level): Screen {
  const { buttons, pointer, cues, levels, bestTimes } = context;
  const world = new World(level, context.seed, context.rules);
  const controls = new Controls(world, context.rules);
  context.world = world;
  const isNewcomer = levels.length > 1 && level === levels[0] && bestTimes.of(level) === undefined;
  // The press that chose a menu's row must end before it can be a shot.
  let isArmed = !buttons.stick.held && !pointer.held;
  const game: Screen = {
    name: 'game',
    update() {
      if (buttons.s1.pressed) {
        isArmed = false;
        return pauseScreen({ ...context, pages: LEVEL_PAGES }, game, [
          { label: 'Restart', open: () => gameScreen(context, level) },
          { label: 'Menu', open: context.title },
        ]);
      }
      isArmed ||= buttons.stick.pressed || pointer.pressed;
      const command = controls.read(context);
      world.tick({ ...command, fires: command.fires && isArmed });
      if (world.outcome) return (world.outcome === 'won' ? victoryScreen : gameOverScreen)(context);
      const heard = firstCue(EVENT_CUES, (kind) =>
        world.events.some((each) => each.kind === kind && each.tick === world.ticks),
      );
      if (heard) cues.play(heard);
      return undefined;
    },
    draw(lcd) {
      drawWorld(lcd, world, controls.reticle);
      if (isNewcomer && world.ticks < TIP_TICKS) drawMarkerTip(lcd, world);
    },
  };
  return game;
}
