import { defineGame, TICK_MS } from '../../index.js';
import { levelPackFrom } from '../../kit/level-pack.js';
import { storedFields } from '../../kit/storage.js';
import { Screens } from '../../kit/ui/screens.js';
import { Ui } from '../../kit/ui/ui.js';
import { Cast } from './cast.js';
import type { Context } from './context.js';
import type { Extras } from './level.js';
import type { Entity } from './model/entity.js';
import { titleScreen } from './screens/title.js';
import { PAGES, PALETTE } from './view/art.js';

function describe({ kind, role, state, x, y, health }: Entity): Record<string, string | number> {
  return { kind: kind.name, automaton: role.automaton.name, state, x, y, health };
}

export default defineGame('two-worlds', (hal) => {
  const { bestTicks } = storedFields(hal.storage);
  const ui = new Ui(hal, PAGES.theme);
  const context: Context = {
    ...ui,
    storage: hal.storage,
    seed: hal.seed,
    cast: new Cast(hal.storage, levelPackFrom<Extras>(hal.level, []).levels),
    quest: undefined,
    bestTicks: typeof bestTicks === 'number' ? bestTicks : undefined,
    title() {
      context.quest = undefined;
      return titleScreen(context);
    },
  };
  const screens = new Screens(titleScreen(context));

  return {
    update: () => ui.update(screens),

    draw(lcd) {
      lcd.setPalette(PALETTE);
      screens.draw(lcd);
    },

    inspect() {
      const { quest, cast, bestTicks } = context;
      const player = quest?.player;
      return {
        screen: screens.current.name,
        cursor: screens.current.cursor ?? 0,
        bestMs: bestTicks === undefined ? null : bestTicks * TICK_MS,
        world: quest ? (quest.world === quest.land ? 'land' : 'cave') : null,
        timeMs: (quest?.ticks ?? 0) * TICK_MS,
        gems: quest?.gemsOffered ?? 0,
        player: player
          ? {
              ...describe(player),
              hand: player.hand?.name ?? null,
              bag: player.bag.map(({ name }) => name),
            }
          : null,
        entities: quest?.world.active.filter((entity) => entity !== player).map(describe) ?? [],
        choices: {
          automata: cast.choicesFor('automaton'),
          animations: cast.choicesFor('animation'),
        },
      };
    },
  };
});
