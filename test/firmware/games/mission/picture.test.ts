import test from 'ava';
import { inMission, levelOf, SLOT } from '../../../support/mission.js';

const [GREEN, RED] = [2, 3];
const ALONE = levelOf(
  '....................###',
  '....P...............#E#',
  '#######################',
);

/** Where a slot shows, from the player's top left. */
function placesOf(sim, slot) {
  const { player, camera } = sim.state;
  const [left, top] = ['x', 'y'].map((axis) => Math.round(player[axis] / 2) - camera[axis] / 2);
  const { pixels } = sim;
  return [...pixels.keys()]
    .filter((at) => pixels[at] === slot)
    .map((at) => ({ x: (at % 128) - left, y: (at >> 7) - top }));
}

const poseOf = (sim) => SLOT.poses.findIndex((slot) => sim.pixels.includes(slot));

test('the first pose stands, and the rest share each second of walking', (t) => {
  const sim = inMission(ALONE);
  t.is(poseOf(sim), 0);
  sim.stick('right');
  const poses = Array.from({ length: 40 }, () => {
    sim.step();
    return poseOf(sim);
  });
  t.is(poses.join(''), '11111112222222333333'.repeat(2));
});

test('the figure is mirrored by its direction, and its weapon points along the aim', (t) => {
  const sim = inMission(ALONE);
  const sideOf = (slot) => Math.sign(placesOf(sim, slot).reduce((sum, { x }) => sum + x - 7.5, 0));
  t.deepEqual([sideOf(SLOT.poses[0]), sideOf(SLOT.weapons[0])], [-1, 1]);
  sim.stick('left');
  sim.step();
  t.deepEqual([sideOf(SLOT.poses[1]), sideOf(SLOT.weapons[0])], [1, -1]);
  sim.stick('up');
  sim.step(10);
  t.true(placesOf(sim, SLOT.weapons[0]).every(({ x, y }) => y < 8 && (x === 7 || x === 8)));
});

test("an enemy has the level's own poses, weapon and tracer, and a hit turns a fifth of a bar red", (t) => {
  const sim = inMission(levelOf('..........', '.P...E....', '##########'));
  const bar = () =>
    [GREEN, RED].map(
      (slot) => placesOf(sim, slot).filter(({ x, y }) => y === -4 && x >= 0 && x < 16).length,
    );
  t.deepEqual(bar(), [15, 0]);
  while (sim.state.shots.length === 0) sim.step();
  const shows = (slot) => sim.pixels.includes(slot);
  t.deepEqual([SLOT.foe, SLOT.weapons[1], SLOT.tracers[1], SLOT.tracers[0]].map(shows), [
    true,
    true,
    true,
    false,
  ]);
  while (sim.state.player.health === 100) sim.step();
  sim.step(3);
  t.deepEqual(bar(), [12, 3]);

  while (sim.state.screen === 'game') sim.step();
  t.deepEqual(bar(), [0, 15]);
  sim.step(20);
  t.is(sim.pixels[40 * 128], SLOT.gameOver);
});

test('a marker shows on each side that has an enemy out of view, near or far', (t) => {
  const markedSides = (...rows) => {
    const { pixels } = inMission(levelOf(...rows));
    const reds = [...pixels.keys()].filter((at) => pixels[at] === RED);
    const sides = {
      left: (at) => at % 128 < 6,
      right: (at) => at % 128 > 121,
      top: (at) => at < 768,
      bottom: (at) => at >> 7 > 121,
    };
    return Object.keys(sides).filter((side) => reds.some(sides[side]));
  };
  const gap = Array(9).fill('........');
  t.deepEqual(markedSides('P........E', '##########'), ['right']);
  t.deepEqual(markedSides(`E${'.'.repeat(99)}P...`, '#'.repeat(104)), ['left']);
  t.deepEqual(markedSides('...E....', ...gap, '...P....', '########', ...gap, '...E....'), [
    'top',
    'bottom',
  ]);
  t.deepEqual(markedSides('P..E', '####'), []);
});

test('the camera keeps the player on the LCD on both axes, and never shows past the sides or the bottom', (t) => {
  const sky = Array(30).fill('.'.repeat(30));
  const sim = inMission(
    levelOf(
      'P'.padEnd(30, '.'),
      '###'.padEnd(30, '.'),
      ...sky,
      'E#'.padEnd(30, '.'),
      '#'.repeat(30),
    ),
  );
  sim.stick('right');
  const views = Array.from({ length: 260 }, (_, tick) => {
    sim[tick % 45 === 0 ? 'hold' : 'release']('s2');
    sim.step();
    return sim.state;
  });
  const isHeld = ({ player, camera }) =>
    ['x', 'y'].every(
      (axis) => player[axis] >= camera[axis] && player[axis] + 32 <= camera[axis] + 257,
    );
  t.true(views.every(isHeld));
  t.deepEqual(
    ['x', 'y'].map((axis) => Math.max(...views.map(({ camera }) => camera[axis]))),
    [30 * 32 - 256, 34 * 32 - 256],
  );
});
