import { defineGame, TICK_MS } from '../../index.js';
import { levelPackFrom } from '../../kit/level-pack.js';
import { Screens } from '../../kit/ui/screens.js';
import { Ui } from '../../kit/ui/ui.js';
import { Bests } from './bests.js';
import { Cast } from './cast.js';
import type { Context } from './context.js';
import type { Extras } from './level.js';
import type { Entity } from './model/entity.js';
import { GEM } from './model/kinds.js';
import { titleScreen } from './screens/title.js';
import { PAGES, PALETTE } from './view/art.js';

function describe({ kind, role, state, x, y, health }: Entity): Record<string, string | number> {
  return { kind: kind.name, automaton: role.automaton.name, state, x, y, health };
}

const toMs = (ticks: number | undefined): number | null =>
  ticks === undefined ? null : ticks * TICK_MS;

export default defineGame('two-worlds', (hal) => {
  const ui = new Ui(hal, PAGES.theme);
  const context: Context = {
    ...ui,
    seed: hal.seed,
    cast: new Cast(hal.storage, levelPackFrom<Extras>(hal.level, []).levels),
    bests: new Bests(hal.storage),
    shown: undefined,
    longQuestSeed: hal.seed,
    title() {
      context.shown = undefined;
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
      const { shown, cast, bests } = context;
      const quest = shown?.quest;
      const player = quest?.player;
      const hint = shown?.guide?.hint;
      return {
        screen: screens.current.name,
        cursor: screens.current.cursor ?? 0,
        bestMs: toMs(bests.ticks.short),
        longBestMs: toMs(bests.ticks.long),
        quest: shown?.length ?? null,
        world: quest ? (quest.world === quest.land ? 'land' : 'cave') : null,
        timeMs: (quest?.ticks ?? 0) * TICK_MS,
        gems: quest?.gemsOffered ?? 0,
        gemsCarried: player?.countCarried(GEM) ?? 0,
        gemsWanted: quest?.gemsWanted ?? 0,
        hint: hint ? `${hint.goal ?? ''} ${hint.text}`.trim() : null,
        player: player
          ? {
              ...describe(player),
              hand: player.hand?.name ?? null,
              bag: player.bag.map(({ name }) => name),
            }
          : null,
        entities: quest?.world.active.filter((entity) => entity !== player).map(describe) ?? [],
        isCastAltered: cast.isAltered,
        choices: {
          automata: cast.choicesFor('automaton'),
          animations: cast.choicesFor('animation'),
        },
      };
    },
  };
});
