import type { Check } from 'boostercade/simulator';
import { Flight, flightPast, surveyRoad } from './marker/pilot.js';
import { atMenu } from './marker/player.js';
import { Round } from './marker/round.js';
import {
  lineWith,
  listOf,
  numbersOn,
  obstaclesOn,
  PAUSE_ROWS,
  type Point,
  playerOn,
  says,
} from './marker/sight.js';
import { demand, SLACK_TICKS } from './marker/verdicts.js';

const PAUSE_TICKS = 150;
const FIRST_OBSTACLE_TICKS = 90;

const placeOf = (place: Point | undefined): string =>
  place ? `at (${place.x}, ${place.y})` : 'nowhere';

export default [
  {
    name: 'Pause: S1 wipes the road, and shows its menu',
    points: 3,
    run(sim) {
      const round = new Round(atMenu(sim));
      const { player } = round;
      player.waitUntil(() => round.obstacles.length > 0, FIRST_OBSTACLE_TICKS);
      player.step(2 * SLACK_TICKS);
      round.leave();
      demand(
        player.press('s1') &&
          player.waitFor('pause') &&
          PAUSE_ROWS.every((label) => says(sim, label)),
        'S1 did not bring up "Continue" and "Menu".',
      );
      demand(lineWith(sim, 'Continue') < lineWith(sim, 'Menu'), '"Continue" is not above "Menu".');
      const isOnRoad =
        playerOn(sim)?.y === round.hero.y ||
        obstaclesOn(sim).some(({ x }) => x === round.next?.last.x);
      demand(!isOnRoad, 'Ironman or an obstacle still shows on the road.');
    },
  },
  {
    name: 'Pause: "Continue" goes on from the same place',
    points: 3,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      const flight = flightPast(1, player, road);
      sim.stick('center');
      const numbers = flight.numbers();
      // Only up to the tick of the pause, in case the road goes on behind its menu.
      const follow = player.onTick;
      player.onTick = () => player.screen === 'game' && follow?.();
      player.pause();
      flight.leave();
      const [hero, obstacle] = [flight.hero, flight.next?.last];
      player.step(PAUSE_TICKS);

      demand(player.screen === 'pause', 'The pause ended by itself.');
      const resumed = new Flight(player, road);
      const [heroNow = hero, obstacleNow] = [resumed.path[0], resumed.obstacles[0]?.first];
      demand(heroNow.x === hero.x, `He was at x = ${hero.x}, and came back at x = ${heroNow.x}.`);
      const fallenPx = (obstacleNow?.y ?? Number.NaN) - (obstacle?.y ?? Number.NaN);
      demand(
        !obstacle || (obstacleNow?.x === obstacle.x && fallenPx >= 0 && fallenPx <= SLACK_TICKS),
        `The lowest obstacle was ${placeOf(obstacle)}, and came back ${placeOf(obstacleNow)}.`,
      );
      demand(
        listOf(resumed.openingNumbers) === listOf(numbers),
        `The LCD showed ${listOf(numbers)}, and came back with ${listOf(resumed.openingNumbers)}.`,
      );
      const { length } = resumed.obstacles;
      resumed.dodgeUntil(() => resumed.obstacles.length > length);
      const usualPx = Math.min(...flight.pitchesPx);
      const oddPx = resumed.pitchesPx.find((px) => px % usualPx !== 0);
      demand(
        oddPx === undefined || flight.pitchesPx.length === 0,
        `Obstacles came every ${usualPx} px, but the first after the pause came after ${oddPx}.`,
      );
    },
  },
  {
    name: 'Pause: "Menu" goes to the menu',
    points: 2,
    run(sim) {
      const { screen } = atMenu(sim).choose(0, 'game').pause().choose(1, 'menu');
      demand(screen === 'menu', '"Menu" did not go to the main menu.');
    },
  },
  {
    name: 'Pause: a round that is left records no score',
    points: 4,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      const history = (): string => {
        player.openPage('scores');
        return listOf(numbersOn(sim));
      };
      const before = history();
      flightPast(1, player.backToMenu(), road).leave();
      player.pause().choose(1, 'menu').waitForMenu();
      const after = history();
      demand(
        after === before,
        `The scores' page had ${before}. After the round was left, it had ${after}.`,
      );
    },
  },
] satisfies Check[];
