// Two Worlds' long quests: a search of all that the hero can do in each, and a bot's try at it.

import { longQuestMaps } from '../../firmware/games/two-worlds/model/long-quest/maps.js';
import { MAX_SEED } from '../../hal/constants.js';
import { printRow, whole } from '../../scripts/bench/table.js';
import { Simulator } from '../../simulator/core/simulator.js';
import { loadGame } from '../../simulator/library.js';
import { followHints } from '../bots/two-worlds.js';
import { flawIn } from '../bots/two-worlds-search.js';
import { Chance } from './chance.js';
import { type Soak, secondsSince } from './part.js';

const [FULL_QUESTS, SLICE_QUESTS] = [1000, 5];
/** The bot dodges nothing, so it can fall. Each try starts later, and so meets other luck. */
const MAX_TRIES = 5;
const MAX_TICKS = 12_000;

export async function soakQuests(soak: Soak): Promise<void> {
  printRow('Quests', 'searched', 'won first try', 's');
  for (const name of soak.chosen(['two-worlds'])) {
    const startMs = performance.now();
    const game = await loadGame(name);
    const count = soak.isSlice ? SLICE_QUESTS : FULL_QUESTS;
    let firstTryWins = 0;

    function wins(seed: number, delayTicks: number): boolean {
      const sim = new Simulator(game, { seed });
      sim.stick('right');
      sim.step();
      sim.stick('center');
      sim.press('stick');
      sim.step(delayTicks);
      followHints(sim, MAX_TICKS);
      return sim.state.screen === 'victory';
    }

    for (let number = 0; number < count; number++) {
      const seed = new Chance(soak.seed, 'quest', number).int(0, MAX_SEED);
      let tries = 0;
      while (tries < MAX_TRIES && !wins(seed, 7 * tries)) tries++;
      if (tries === 0) firstTryWins++;
      const flaw = flawIn(longQuestMaps(seed)) ?? (tries === MAX_TRIES && 'the bot never won');
      if (flaw) soak.fail(name, `in the long quest of seed ${seed}, ${flaw}`);
    }
    printRow(`  ${name}`, whole(count), whole(firstTryWins), secondsSince(startMs));
  }
}
