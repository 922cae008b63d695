import type { Check } from 'boostercade/simulator';
import { Flight, flightPast, surveyRoad } from './marker/pilot.js';
import { atMenu, type Player } from './marker/player.js';
import type { Obstacle } from './marker/round.js';
import { LCD_SIZE, listOf, numbersOn } from './marker/sight.js';
import { Blocked, demand, ifReachable, SLACK_TICKS } from './marker/verdicts.js';

/** No obstacle of a new round has fallen this far when the marker first looks. */
const FRESH_ROAD_Y = 24;

export default [
  {
    name: 'Game: each dodge scores 1',
    points: 4,
    run(sim, start) {
      const road = surveyRoad(start);
      const flight = flightPast(1, atMenu(sim), road);
      for (let count = 1; count <= 3 && flight.dodge(count); count++) {
        const shown = flight.numbers();
        demand(shown.includes(count), `With ${count} dodged, the LCD showed ${listOf(shown)}.`);
      }
    },
  },
  {
    name: 'Game: the point comes as the obstacle leaves',
    points: 2,
    run(sim, start) {
      const road = surveyRoad(start);
      const flight = new Flight(atMenu(sim), road);
      const hasScored = (): boolean =>
        numbersOn(sim).some((number) => !flight.openingNumbers.includes(number));
      if (!flight.dodgeUntil(() => hasScored() || flight.dodged > 1)) {
        throw new Blocked('the round ended while the marker was dodging');
      }
      demand(hasScored(), 'No number on the LCD changed when an obstacle was dodged.');
      demand(flight.obstacles[0], 'The score changed before any obstacle had come.');
      const y = Math.round(flight.yOf(flight.obstacles[0] as Obstacle));
      demand(
        Math.abs(y - LCD_SIZE) <= SLACK_TICKS,
        `The score changed with the obstacle at y = ${y}.`,
      );
    },
  },
  {
    name: 'Game: the best score shows',
    points: 3,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      const scores: number[] = [];
      for (const aim of [2, 1, undefined]) {
        const flight = new Flight(player, road);
        const shown = flight.openingNumbers;
        const best = Math.max(0, ...scores);
        demand(
          best === 0 || shown.includes(best),
          `After rounds of ${listOf(scores)}, the next should show ${best}. It showed ${listOf(shown)}.`,
        );
        if (aim === undefined) return;
        scores.push(flight.scoreAndCrash(aim));
        player.waitForMenu();
      }
    },
  },
  {
    name: 'Game: a new round starts afresh',
    points: 2,
    run(_, start) {
      const road = surveyRoad(start);
      function demandFresh(after: string, end: (flight: Flight, player: Player) => void): void {
        const player = atMenu(start());
        const flight = flightPast(1, player, road);
        const showsScore = flight.shownScore() !== undefined;
        end(flight, player);
        const { obstacles, openingNumbers } = new Flight(player.waitForMenu(), road);
        const left = obstacles.find(
          ({ first }) => first.y > (flight.obstacles[0]?.first.y ?? 0) + FRESH_ROAD_Y,
        );
        demand(
          !left,
          `After ${after}, the next round began with an obstacle at y = ${left?.first.y}.`,
        );
        demand(
          !showsScore || openingNumbers.includes(0),
          `After ${after}, the next round began with ${listOf(openingNumbers)}, and no score of 0.`,
        );
      }
      demandFresh('a crash', (flight) => flight.scoreAndCrash(0));
      ifReachable(() =>
        demandFresh('"Menu"', (flight, player) => {
          flight.leave();
          player.pause().choose(1, 'menu');
        }),
      );
    },
  },
] satisfies Check[];
