// The instructions, and the scores.

import type { Check } from 'boostercade/simulator';
import { Flight, surveyRoad } from './marker/pilot.js';
import { atMenu, type Player } from './marker/player.js';
import { listOf, numbersOn } from './marker/sight.js';
import { demand, secondsOf } from './marker/verdicts.js';

const READING_TICKS = 400;
const MIN_WORDS = 5;
/** In no order, with a tie and one of two digits. None can be taken for a row's number. */
const SCORES = [5, 4, 10, 5];

function demandStaysUntilS1(player: Player): void {
  const { sim, screen } = player;
  const openedTick = sim.ticks;
  const hasLeft = player.waitUntil(() => player.screen !== screen, READING_TICKS);
  demand(!hasLeft, `It closed by itself after ${secondsOf(sim.ticks - openedTick)}.`);
  demand(!player.press('s2') && !player.press('stick'), 'A button other than S1 closed it.');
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
        // The brief leaves open whether a 0 gets a row.
        const ranked = scores.filter((score) => score > 0).sort((a, b) => b - a);
        const top = ranked.slice(0, 3);
        const rest = ranked.filter((score) => !top.includes(score));
        const shown = numbersOn(sim);
        demand(
          isInOrder(top, shown) && !rest.some((score) => score > 3 && shown.includes(score)),
          `After rounds of ${listOf(scores)}, the list should be ${listOf(top)}. The numbers on the page are ${listOf(shown)}.`,
        );
        player.backToMenu();
      }
    },
  },
] satisfies Check[];
