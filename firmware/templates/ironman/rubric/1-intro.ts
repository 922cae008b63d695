import type { Check } from 'boostercade/simulator';
import { Player } from './marker/player.js';
import { isBlank } from './marker/sight.js';
import { demand, SLACK_TICKS, secondsOf, THREE_SECONDS } from './marker/verdicts.js';

/** Firmware takes a while to wake its LCD. */
const START_UP_TICKS = 40;

export default [
  {
    name: 'Intro: a title shows',
    points: 2,
    run(sim) {
      const player = new Player(sim);
      const hasDrawn = player.waitUntil(() => !isBlank(sim), START_UP_TICKS);
      demand(hasDrawn, `The LCD was still blank after ${secondsOf(sim.ticks)}.`);
      player.step(SLACK_TICKS);
      demand(player.screen !== 'menu', 'The menu came with no title before it.');
    },
  },
  {
    name: 'Intro: it lasts 3 s',
    points: 4,
    run(sim) {
      const player = new Player(sim);
      const titleTick = player.waitUntil(() => !isBlank(sim), START_UP_TICKS) ? sim.ticks : 0;
      const menuTick = player.tickOfMenu(3 * THREE_SECONDS);
      demand(menuTick !== undefined, `There was no menu after ${secondsOf(sim.ticks)}.`);
      // Counted from power-on or from the title, whichever is kinder.
      demand(
        menuTick >= THREE_SECONDS - SLACK_TICKS &&
          menuTick - titleTick <= THREE_SECONDS + SLACK_TICKS,
        `The menu came ${secondsOf(menuTick - titleTick)} after the title appeared.`,
      );
    },
  },
] satisfies Check[];
