import test from 'ava';
import { LaneMaker } from '../../../../firmware/games/crossy/model/lane-maker.js';
import { FORCED_SCROLL_PX, START } from '../../../../firmware/games/crossy/model/run.js';
import { findPath, TICKS_PER_MOVE } from '../../../bots/crossy-search.js';
import { hold, laneOf, seededRun } from '../../../support/crossy.js';

const LANES = 200;

const pathThrough = (lanes, count, maxTries) =>
  findPath({
    lanes,
    body: START,
    bottomY: 0,
    speedPx: 2.25,
    scrollPx: FORCED_SCROLL_PX,
    distancePx: ({ y }) => START.y + count * 24 - y,
    maxTries,
  });

test('on each of 100 seeds, the slowest character crosses 200 lanes of Hard untouched', (t) => {
  for (let seed = 1; seed <= 100; seed++) {
    const maker = new LaneMaker(seed, 'hard', () => false);
    const path = pathThrough(
      Array.from({ length: LANES + 6 }, () => maker.next()),
      LANES,
      200_000,
    );
    t.truthy(path, `seed ${seed}`);

    const run = seededRun({ seed, character: 'prickle', difficulty: 'hard', hasHazards: false });
    // The path was found for a walker who takes no item.
    run.takeItem = () => {};
    for (const move of path) hold(run, move, TICKS_PER_MOVE);
    t.like(run, { score: LANES, ending: undefined, tally: { mobsHit: 0 } }, `seed ${seed}`);
  }
});

test('the search finds no path where there is none', (t) => {
  const wall = [0, 16, 32, 48, 64, 80, 96, 112];
  const lanesWith = (third) =>
    Array.from({ length: 9 }, (_, index) => ({ index, ...(index === 3 ? third : laneOf('safe')) }));
  t.truthy(pathThrough(lanesWith(laneOf('safe', wall.slice(2))), 4, 20_000));
  for (const lane of [laneOf('safe', wall), laneOf('road', wall), laneOf('water')]) {
    t.is(pathThrough(lanesWith(lane), 4, 20_000), undefined);
  }
});
