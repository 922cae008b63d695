// How he flies.

import type { Check } from 'boostercade/simulator';
import { flyToSide, SIDES, surveyRoad } from './marker/pilot.js';
import { atMenu } from './marker/player.js';
import { Round, type Sighting } from './marker/round.js';
import { demand, demandOnePixelATick } from './marker/verdicts.js';

const FOOT_Y = 112;
const TRAVEL_PX = 32;
const BEND_TICKS = 8;
/** Firmware may act on the stick this much later. */
const LAG_TICKS = 3;

const lengthOf = (way: readonly Sighting[]): number =>
  Math.abs((way.at(-1)?.x ?? 0) - (way[0]?.x ?? 0));

export default [
  {
    name: 'Game: Ironman stays at the foot of the road',
    points: 2,
    run(sim) {
      const round = new Round(atMenu(sim));
      for (const position of ['up', 'left', 'down', 'right'] as const) {
        sim.stick(position);
        round.player.step(BEND_TICKS);
        const stray = round.path.find(({ y }) => y !== FOOT_Y);
        demand(stray === undefined, `He was at y = ${stray?.y}, and not ${FOOT_Y}.`);
      }
    },
  },
  {
    name: 'Game: the stick moves him left and right',
    points: 3,
    run(sim) {
      const round = new Round(atMenu(sim));
      function movedPx(position: 'left' | 'right' | 'center', ticks: number): number {
        const { x } = round.hero;
        sim.stick(position);
        round.player.step(ticks);
        return round.hero.x - x;
      }
      // He may have started against either side.
      movedPx('right', BEND_TICKS);
      demand(movedPx('left', BEND_TICKS) < 0, 'He did not move left with the stick bent left.');
      demand(
        movedPx('right', BEND_TICKS / 2 + 1) > 0,
        'He did not move right with the stick bent right.',
      );
      movedPx('center', 1);
      movedPx('left', 1);
      movedPx('center', LAG_TICKS);
      demand(movedPx('center', BEND_TICKS) === 0, 'He went on moving after the stick was let go.');
    },
  },
  {
    name: 'Game: he moves 1 px a tick',
    points: 4,
    run(_, start) {
      for (const side of SIDES) {
        const round = new Round(atMenu(start()));
        // First the other way, since he may have started against this side.
        round.player.sim.stick(side === 'left' ? 'right' : 'left');
        round.player.step(2 * BEND_TICKS);
        const way = flyToSide(round, side);
        // He may turn late, and his last step may be cut short by the side of the road.
        const moves = way
          .filter(({ x }, at) => at > LAG_TICKS && x !== way[at - 1]?.x)
          .slice(0, -1);
        const ticks = (moves.at(-1)?.tick ?? 0) - (moves[0]?.tick ?? 0);
        demandOnePixelATick(`With the stick held ${side}, he`, lengthOf(moves), ticks);
      }
    },
  },
  {
    name: 'Game: he stops at the sides of the road',
    points: 4,
    run(_, start) {
      const { minX, maxX } = surveyRoad(start);
      demand(
        maxX - minX === TRAVEL_PX,
        `He went from x = ${minX} to x = ${maxX}, which is ${maxX - minX} px and not ${TRAVEL_PX}.`,
      );
    },
  },
] satisfies Check[];
