import type { Check, Simulator } from 'boostercade/simulator';
import { Flight, surveyRoad } from './marker/pilot.js';
import { atMenu, type Start } from './marker/player.js';
import { type Obstacle, Round } from './marker/round.js';
import { LCD_SIZE, listOf, SPRITE_SIZE } from './marker/sight.js';
import { Blocked, demand, demandOnePixelATick, SLACK_TICKS, secondsOf } from './marker/verdicts.js';

const FIRST_WITHIN_TICKS = 80;
/** A game may move an obstacle on the tick that makes it. */
const MAX_FIRST_Y = 2;
const PITCH = 50 + SPRITE_SIZE;
const TRAVEL_PX = 32;
const SAMPLE_SIZE = 12;
/** Off its middle, but near enough for the pixels of any two sprites to meet. */
const GRAZE_PX = 6;

function flightUntil(sim: Simulator, start: Start, count: number): Flight {
  const road = surveyRoad(start);
  const flight = new Flight(atMenu(sim), road);
  flight.dodgeUntil(() => flight.obstacles.length >= count);
  if (flight.obstacles.length > 0) return flight;
  throw new Blocked('the round ended before any obstacle-*.png was seen');
}

/** Whether the middle of it was already there on the tick before, a pixel higher. */
function hasSlidIn(before: Uint16Array, now: Uint16Array, { first }: Obstacle): boolean {
  const middle = (first.y + SPRITE_SIZE / 2) * LCD_SIZE + first.x + SPRITE_SIZE / 2;
  const around = [-2, -1, 0, 1].flatMap((dy) =>
    [-2, -1, 0, 1].map((dx) => middle + dy * LCD_SIZE + dx),
  );
  return (
    around.every((at) => now[at] === before[at - LCD_SIZE]) &&
    around.some((at) => now[at] !== before[at])
  );
}

export default [
  {
    name: 'Game: obstacles appear at the top',
    points: 2,
    run(sim) {
      const { player, obstacles } = new Round(atMenu(sim));
      const hasCome = player.waitUntil(
        () => obstacles.length > 0,
        FIRST_WITHIN_TICKS + SLACK_TICKS,
      );
      demand(hasCome, `No obstacle-*.png was seen in the first ${secondsOf(FIRST_WITHIN_TICKS)}.`);
      // The first may be half painted when the round is first seen.
      let before = sim.rgb565;
      for (let left = PITCH + SLACK_TICKS; left > 0 && obstacles.length < 2; left--) {
        before = sim.rgb565;
        player.step();
      }
      const y = Math.min(...obstacles.map(({ first }) => first.y));
      demand(y <= MAX_FIRST_Y, `An obstacle appeared at y = ${y}.`);
      demand(
        !obstacles[1] || !hasSlidIn(before, sim.rgb565, obstacles[1]),
        'An obstacle slid in from above the LCD, and did not appear at y = 0.',
      );
    },
  },
  {
    name: 'Game: obstacles come at random places on the road',
    points: 4,
    run(sim, start) {
      const road = surveyRoad(start);
      const player = atMenu(sim);
      const xs: number[] = [];
      for (let rounds = 0; xs.length < SAMPLE_SIZE && rounds < SAMPLE_SIZE; rounds++) {
        if (rounds > 0) player.waitForMenu();
        const flight = new Flight(player, road);
        flight.dodgeUntil(() => xs.length + flight.obstacles.length >= SAMPLE_SIZE);
        flight.leave();
        xs.push(...flight.obstacles.map(({ first }) => first.x));
        const { pitchesPx } = flight;
        demand(
          !pitchesPx.some((px) => px === 2 * Math.min(...pitchesPx)),
          'An obstacle was missing from the row of them. Was it partly off the LCD?',
        );
      }
      const isPattern = [1, 2, 3, 4].some((period) => xs.every((x, at) => x === xs[at % period]));
      // Counting round in steps has only two sizes of step.
      const steps = new Set(xs.slice(1).map((x, at) => x - (xs[at] as number)));
      demand(
        !isPattern && steps.size > 2 && new Set(xs).size > 2,
        `They came at x = ${listOf(xs)}.`,
      );
      const [minX, maxX] = [Math.min(...xs), Math.max(...xs)];
      const isOnRoad = minX >= road.minX && maxX <= road.maxX;
      // Where he does not stop at the sides, there is no telling where the road is.
      const mayBeOnRoad = road.maxX - road.minX !== TRAVEL_PX && maxX - minX <= TRAVEL_PX;
      demand(
        isOnRoad || mayBeOnRoad,
        `They came at x = ${minX} to ${maxX}, and he flies from ${road.minX} to ${road.maxX}.`,
      );
    },
  },
  {
    name: 'Game: obstacles fall 1 px a tick',
    points: 4,
    run(sim, start) {
      const { obstacles } = flightUntil(sim, start, SAMPLE_SIZE);
      // The newest may have only just come.
      for (const { first, last } of obstacles.slice(0, Math.max(obstacles.length - 2, 1))) {
        demand(first.x === last.x, `One drifted from x = ${first.x} to x = ${last.x}.`);
        demandOnePixelATick('An obstacle', last.y - first.y, last.tick - first.tick);
      }
    },
  },
  {
    name: 'Game: obstacles are 50 px apart',
    points: 3,
    run(sim, start) {
      const { pitchesPx, fallSpeed } = flightUntil(sim, start, 4);
      demand(pitchesPx.length > 0, 'Only one obstacle came.');
      // One that is off the LCD, or falls at the wrong speed, has lost its points already.
      const isFast = Math.abs(fallSpeed - 1) > 0.1;
      const isRight = (px: number): boolean =>
        px % PITCH === 0 || (isFast && Math.round(px / fallSpeed) === PITCH);
      const wrongPx = pitchesPx.find((px) => !isRight(px)) ?? Math.min(...pitchesPx);
      demand(
        isRight(wrongPx) && (isFast || wrongPx === PITCH),
        `There were ${wrongPx - SPRITE_SIZE} px of clear road between two.`,
      );
    },
  },
  {
    name: 'Game: a crash ends the round',
    points: 4,
    run(sim, start) {
      const flight = flightUntil(sim, start, 1);
      const hasEnded = flight.ram(GRAZE_PX);
      demand(
        hasEnded && flight.dodged === 0,
        'He flew through an obstacle, and the round went on.',
      );
      const y = Math.round(flight.yOf(flight.obstacles[0] as Obstacle, flight.liveTick));
      const gapPx = flight.hero.y - y - SPRITE_SIZE;
      demand(
        gapPx <= SLACK_TICKS,
        `The round ended with the obstacle still ${gapPx} px above him.`,
      );
      const beside = flightUntil(start(), start, 1);
      demand(beside.sideswipe(), "He flew into an obstacle's side, and the round went on.");
    },
  },
] satisfies Check[];
