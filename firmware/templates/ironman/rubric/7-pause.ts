import type { Check } from 'boostercade/simulator';
import { flightPast, surveyRoad } from './marker/pilot.js';
import { atMenu } from './marker/player.js';
import { Round } from './marker/round.js';
import {
  lineWith,
  listOf,
  numbersOn,
  obstaclesOn,
  PAUSE_ROWS,
  playerOn,
  says,
} from './marker/sight.js';
import { demand, SLACK_TICKS } from './marker/verdicts.js';

const PAUSE_TICKS = 150;
const FIRST_OBSTACLE_TICKS = 90;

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
      const [hero, obstacle] = [flight.hero, (flight.next ?? flight.obstacles.at(-1))?.last];
      player.step(PAUSE_TICKS);

      demand(player.screen === 'pause', 'The pause ended by itself.');
      demand(
        player.choose(0, 'game').screen === 'game',
        '"Continue" did not go back to the round.',
      );
      player.waitUntil(() => obstaclesOn(sim).length > 0, SLACK_TICKS);
      const [heroNow, obstacleNow] = [playerOn(sim) ?? hero, obstaclesOn(sim)[0]];
      demand(heroNow.x === hero.x, `He was at x = ${hero.x}, and came back at x = ${heroNow.x}.`);
      const fallenPx = (obstacleNow?.y ?? Number.NaN) - (obstacle?.y ?? Number.NaN);
      demand(
        obstacleNow?.x === obstacle?.x && fallenPx >= 0 && fallenPx <= SLACK_TICKS,
        `The lowest obstacle was at (${obstacle?.x}, ${obstacle?.y}), and came back ${obstacleNow ? `at (${obstacleNow.x}, ${obstacleNow.y})` : 'nowhere'}.`,
      );
      player.step(2);
      const numbersNow = flight.numbers();
      demand(
        listOf(numbersNow) === listOf(numbers),
        `The LCD showed ${listOf(numbers)}, and came back with ${listOf(numbersNow)}.`,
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
