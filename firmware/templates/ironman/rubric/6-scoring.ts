import type { Check } from 'boostercade/simulator';
import { Flight, flightPast, MAX_ROUNDS, surveyRoad } from './marker/pilot.js';
import { atMenu, type Player } from './marker/player.js';
import { changesIn, LCD_SIZE, listOf, numbersOn, SPRITE_SIZE } from './marker/sight.js';
import { Blocked, demand, ifReachable, SLACK_TICKS } from './marker/verdicts.js';

/** No obstacle of a new round has fallen this far when the marker first looks. */
const FRESH_ROAD_Y = 24;

/** The obstacle before has left by then, and this one has not reached him. */
const NEAR_Y = 90;
const POINTS_TO_COUNT = 3;

export default [
  {
    name: 'Game: each dodge scores 1',
    points: 4,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      let counted = 0;
      for (let rounds = 0; counted < POINTS_TO_COUNT && rounds < MAX_ROUNDS; rounds++) {
        const flight = new Flight(player.waitForMenu(), road);
        // From one obstacle's leaving to the next's, in case the point comes early.
        for (let passed = 1; counted < POINTS_TO_COUNT && flight.dodge(passed); passed++) {
          const before = numbersOn(sim);
          const isNextInRow = flight.obstacles[passed]?.pitchPx === Math.min(...flight.pitchesPx);
          if (!flight.dodge(passed + 1) || !isNextInRow) continue;
          const after = numbersOn(sim);
          demand(
            changesIn(before, after).some((at) => after[at] === (before[at] as number) + 1),
            `One more was dodged, and the LCD went from ${listOf(before)} to ${listOf(after)}.`,
          );
          counted++;
        }
        flight.leave();
      }
      if (counted === 0) throw new Blocked('every round ended while the marker was dodging');
    },
  },
  {
    name: 'Game: the point comes as the obstacle leaves',
    points: 2,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      for (let rounds = 0; rounds < MAX_ROUNDS; rounds++) {
        const flight = new Flight(player.waitForMenu(), road);
        const y = (): number =>
          flight.obstacles[0] ? Math.round(flight.yOf(flight.obstacles[0])) : 0;
        flight.dodgeUntil(() => y() >= NEAR_Y);
        const before = numbersOn(sim);
        const hasScored = (): boolean =>
          player.screen === 'game' && changesIn(before, numbersOn(sim)).length > 0;
        const isFlying = flight.dodgeUntil(() => hasScored() || y() > LCD_SIZE + 2 * SPRITE_SIZE);
        flight.leave();
        if (!isFlying) continue;
        demand(
          hasScored(),
          `No number changed as an obstacle went from y = ${NEAR_Y} to off the LCD.`,
        );
        demand(
          Math.abs(y() - LCD_SIZE) <= SLACK_TICKS,
          `The score changed with the obstacle at y = ${y()}.`,
        );
        return;
      }
      throw new Blocked('every round ended while the marker was dodging');
    },
  },
  {
    name: 'Game: the best score shows',
    points: 3,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      const scores: number[] = [];
      function demandBest(shown: readonly number[], when: string): void {
        const best = Math.max(0, ...scores);
        demand(
          shown.includes(best),
          `${when}, the best score is ${best}. The LCD showed ${listOf(shown)}.`,
        );
      }
      for (const aim of [2, 1]) {
        const flight = new Flight(player, road);
        // Once the score has left 0, so that it cannot pass for the best.
        if (flight.dodge(1))
          demandBest(
            flight.numbers(),
            scores.length ? `After a round of ${scores}` : 'In the first round',
          );
        scores.push(flight.scoreAndCrash(aim));
        player.waitForMenu();
      }
      demandBest(new Flight(player, road).openingNumbers, `After rounds of ${listOf(scores)}`);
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
        const scoreAt = changesIn(flight.openingNumbers, flight.numbers());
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
          scoreAt.length === 0 ||
            openingNumbers.length !== flight.openingNumbers.length ||
            scoreAt.some((at) => openingNumbers[at] === 0),
          `After ${after}, the next round began with a score of ${openingNumbers[scoreAt[0] ?? 0]}.`,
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
