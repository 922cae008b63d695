// The instructions, and the scores.

import type { Check } from 'boostercade/simulator';
import { Flight, surveyRoad } from './marker/pilot.js';
import { atMenu, type Player } from './marker/player.js';
import { listOf, numbersOn } from './marker/sight.js';
import { demand, secondsOf } from './marker/verdicts.js';

const READING_TICKS = 120;
const MIN_WORDS = 5;
/** In no order, and all above 3, so that a row's number is not taken for one. */
const SCORES = [5, 4, 7, 6];

function demandStaysUntilS1(player: Player): void {
  const { sim, screen } = player;
  const openedTick = sim.ticks;
  const hasLeft = player.waitUntil(() => player.screen !== screen, READING_TICKS);
  demand(!hasLeft, `It closed by itself after ${secondsOf(sim.ticks - openedTick)}.`);
  demand(player.press('s1') && player.waitFor('menu'), 'S1 did not go back to the menu.');
}

function isInOrder(wanted: readonly number[], shown: readonly number[]): boolean {
  let at = 0;
  for (const number of shown) if (number === wanted[at]) at++;
  return at === wanted.length;
}

export default [
  {
    name: 'Instructions: they explain the game',
    points: 2,
    run(sim) {
      const { screen } = atMenu(sim).openPage('instructions');
      demand(screen === 'instructions', 'There is no heading "How to play" or "Instructions".');
      const words = sim.text.replace(/how to play|instructions/i, '').match(/[a-z]+/gi) ?? [];
      demand(
        words.length >= MIN_WORDS,
        `There are only ${words.length} words besides the heading.`,
      );
    },
  },
  {
    name: 'Instructions: S1 goes back',
    points: 2,
    run: (sim) => demandStaysUntilS1(atMenu(sim).openPage('instructions')),
  },
  {
    name: 'Scores: the page shows, and S1 goes back',
    points: 2,
    run(sim) {
      const player = atMenu(sim).openPage('scores');
      demand(player.screen === 'scores', 'There is no heading "Score History".');
      demandStaysUntilS1(player);
    },
  },
  {
    name: 'Scores: the top three, highest first',
    points: 5,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      const scores: number[] = [];
      for (const aim of SCORES) {
        scores.push(new Flight(player, road).scoreAndCrash(aim));
        player.waitForMenu().openPage('scores');
        // The brief leaves open whether a 0, or a score that is there already, gets a row.
        const ranked = scores.filter((score) => score > 0).sort((a, b) => b - a);
        const [top, rest] = [[...new Set(ranked.slice(0, 3))], [...new Set(ranked)].slice(3)];
        const shown = numbersOn(sim);
        demand(
          isInOrder(top, shown) && !rest.some((score) => score > 3 && shown.includes(score)),
          `After rounds of ${listOf(scores)}, the list should be ${listOf(top)}. The page has ${listOf(shown)}.`,
        );
        player.backToMenu();
      }
    },
  },
] satisfies Check[];
