import { defineGame, TICK_MS } from '../../index.js';
import { LevelBests } from '../../kit/level-bests.js';
import { levelPackFrom } from '../../kit/level-pack.js';
import { Screens } from '../../kit/ui/screens.js';
import { Ui } from '../../kit/ui/ui.js';
import { PAGES, PALETTE } from './art.js';
import type { Context } from './context.js';
import type { Fighter } from './fighter.js';
import type { Level } from './level.js';
import { BUILT_IN_LEVELS, formerOf, gameplayDataOf } from './levels.js';
import { gameScreen } from './screens/game.js';
import { titleScreen } from './screens/title.js';
import { World } from './world.js';

const describe = ({ body, health }: Fighter): Record<'x' | 'y' | 'health', number> => ({
  x: body.x,
  y: body.y,
  health,
});

export default defineGame('mission', (hal) => {
  const ui = new Ui(hal, PAGES.theme);
  const byRules = (level: Level): Level => (ui.rules === 1 && formerOf(level)) || level;
  const pack = levelPackFrom(hal.level, BUILT_IN_LEVELS);
  const [levels, builtIn] = [pack.levels.map(byRules), BUILT_IN_LEVELS.map(byRules)];
  const first = levels[0] as Level;
  const bestTimes = new LevelBests(hal.storage, {
    gameplayDataOf,
    isBetter: (ticks, best) => ticks < best,
    pinned: builtIn,
    formerOf,
  });
  const context: Context = {
    ...ui,
    seed: hal.seed,
    levels,
    bestTimes,
    world: new World(first, hal.seed),
    // A built-in level opens when the one before is won. Levels from `--level` are always open.
    isOpen(level) {
      const before = builtIn[builtIn.indexOf(level) - 1];
      return before === undefined || bestTimes.of(before) !== undefined;
    },
    title: () => titleScreen(context),
    play: (level) => gameScreen(context, level),
  };
  const screens = new Screens(
    pack.startsAtOnce ? gameScreen(context, first) : titleScreen(context),
  );

  return {
    update: () => ui.update(screens),

    draw(lcd) {
      lcd.setPalette(PALETTE);
      screens.draw(lcd);
    },

    inspect() {
      const { level, ticks, player, roster, shots, camera } = context.world;
      const best = bestTimes.of(level);
      return {
        screen: screens.current.name,
        cursor: screens.current.cursor ?? 0,
        level: level.name,
        timeMs: ticks * TICK_MS,
        bestMs: best === undefined ? null : best * TICK_MS,
        player: describe(player),
        aim: player.aim,
        camera: camera.toWorld({ x: 0, y: 0 }),
        enemies: roster.alive.map(describe),
        shots: shots.map(({ position, owner }) => ({ ...position, isPlayers: owner === player })),
      };
    },
  };
});
