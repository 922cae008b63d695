import { defineGame, Random, TICK_MS } from '../../index.js';
import { Screens } from '../../kit/ui/screens.js';
import { Ui } from '../../kit/ui/ui.js';
import type { Context } from './context.js';
import { difficultyAt } from './model/difficulty.js';
import type { Run } from './model/run.js';
import { Progress } from './progress.js';
import { mapsScreen } from './screens/maps.js';
import { menuScreen } from './screens/menu.js';
import { PAGES } from './view/colours.js';

function describe(run: Run) {
  const { body, bottomY, hazard, route, field, item } = run;
  return {
    timeMs: run.ticks * TICK_MS,
    difficulty: difficultyAt(run.rules.difficulty, run.score),
    stage: route.stage,
    ending: run.ending ?? null,
    hazard: hazard.active ?? null,
    warning: hazard.active ? null : (hazard.name ?? null),
    skill: run.power.active ?? null,
    player: { ...body, speed: run.speed },
    stranger: route.stranger(bottomY) ?? null,
    item: item ?? null,
    bottomY,
    lanes: field.lanes,
  };
}

export default defineGame('crossy', (hal) => {
  const progress = new Progress(hal.storage);
  const ui = new Ui(hal, PAGES.theme);
  ui.cues.isMuted = !progress.setting('sound');
  const context: Context = {
    ...ui,
    progress,
    random: new Random(hal.seed),
    run: undefined,
    mainMenu() {
      context.run = undefined;
      return menuScreen(context);
    },
    mapSelection(cursor) {
      context.run = undefined;
      return mapsScreen(context, cursor);
    },
  };
  const screens = new Screens(menuScreen(context));

  return {
    update: () => ui.update(screens),
    draw: (lcd) => screens.draw(lcd),

    inspect() {
      const { run } = context;
      return {
        screen: screens.current.name,
        cursor: screens.current.cursor ?? 0,
        score: run?.score ?? 0,
        health: run?.health ?? progress.character.health,
        power: run?.power.percent ?? 0,
        map: run?.route.map.id ?? progress.destination,
        character: progress.character.id,
        best: progress.best(progress.destination),
        experience: progress.experience,
        unlocked: {
          maps: progress.maps.map(({ id }) => id),
          characters: progress.characters.map(({ id }) => id),
        },
        run: run ? describe(run) : null,
      };
    },
  };
});
