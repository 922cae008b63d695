import type { Check } from 'boostercade/simulator';
import { Flight, surveyRoad } from './marker/pilot.js';
import { atMenu } from './marker/player.js';
import { listOf, numbersOn, says } from './marker/sight.js';
import { demand, SLACK_TICKS, secondsOf, THREE_SECONDS } from './marker/verdicts.js';

/** An explosion may come first. */
const BLAST_TICKS = 100;

export default [
  {
    name: 'Game over: it shows the final score',
    points: 4,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      // The second is the lower, so that the best score cannot pass for it.
      for (const aim of [4, 2]) {
        const score = new Flight(player.waitForMenu(), road).scoreAndCrash(aim);
        const isOver = (): boolean => player.screen === 'game over';
        demand(
          player.waitUntil(isOver, BLAST_TICKS),
          'The words "Game over" did not show after a crash.',
        );
        const hasShown = player.waitUntil(
          () => !isOver() || numbersOn(sim).includes(score),
          2 * SLACK_TICKS,
        );
        demand(
          hasShown && isOver(),
          `The round scored ${score}, and game over showed ${listOf(numbersOn(sim))}.`,
        );
      }
    },
  },
  {
    name: 'Game over: it lasts 3 s',
    points: 4,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      const flight = new Flight(player, road);
      let wordsTick: number | undefined;
      const follow = player.onTick;
      const look = (): void => {
        if (wordsTick === undefined && says(sim, 'Game over')) wordsTick = sim.ticks;
      };
      player.onTick = () => {
        follow?.();
        look();
      };
      flight.scoreAndCrash(0);
      player.onTick = look;
      const menuTick = player.tickOfMenu(BLAST_TICKS + 2 * THREE_SECONDS);
      const ticks = (menuTick ?? sim.ticks) - (wordsTick ?? flight.liveTick + 1);
      demand(menuTick !== undefined, `There was no menu ${secondsOf(ticks)} after the crash.`);
      demand(
        Math.abs(ticks - THREE_SECONDS) <= SLACK_TICKS,
        `The menu came after ${secondsOf(ticks)}.`,
      );
    },
  },
] satisfies Check[];
