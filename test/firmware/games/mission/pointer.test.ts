import test from 'ava';
import { inMission, levelOf } from '../../../support/mission.js';

const CELL = ['###', '#E#', '###'];
/** Its enemy is walled in, far to the right. */
const FIELD = levelOf(
  ...CELL.map((cell, row) => (row === 2 ? `${'.'.repeat(20)}P` : '').padEnd(60, '.') + cell),
  ...Array(6).fill('#'.repeat(63)),
);
/** An enemy is walled in on each side, just beyond the view. */
const CROSS = levelOf(
  '........###.........',
  '........#E#.........',
  '........###.........',
  '....................',
  '....................',
  '....................',
  '....###.............',
  '....#E#..P..........',
  '####################',
  '########.###########',
  '####################',
  '########E###########',
  ...Array(4).fill('#'.repeat(20)),
);

/** Where the middle of a box is on the LCD. */
const onLcd = ({ camera }, { x, y }) => ({
  x: (x + 16 - camera.x) / 2,
  y: (y + 16 - camera.y) / 2,
});
const reticleShowsAt = (sim, x, y) => sim.pixels[y * 128 + x] === 1;

/** How far the newest shot's line passes from a place in the world. */
function missUnits({ shots, aim, player }, { x, y }) {
  const shot = shots.at(-1);
  const [along, across] = [shot.x - player.x - 16, shot.y - player.y - 16];
  if (along * aim.x + across * aim.y <= 0) return Infinity;
  return Math.abs((x - shot.x) * across - (y - shot.y) * along) / Math.hypot(along, across);
}
const under = ({ camera }, x, y) => ({ x: camera.x + 2 * x, y: camera.y + 2 * y });

test("the stick's press fires at the pointer's reticle and leaves it there, held fire too", (t) => {
  const sim = inMission(FIELD);
  sim.pointer(20, 30);
  sim.step(30);
  sim.hold('stick');
  for (const ticks of [1, 7, 7]) {
    sim.step(ticks);
    t.true(missUnits(sim.state, under(sim.state, 20, 30)) < 1 && reticleShowsAt(sim, 20, 30));
  }
});

test("up or down takes the aim back, and a click while the stick's reticle shows fires where it is", (t) => {
  const sim = inMission(FIELD);
  sim.pointer(20, 30);
  sim.step();
  sim.stick('down');
  sim.step();
  sim.stick('center');
  sim.step(30);
  sim.press('stick');
  t.deepEqual([reticleShowsAt(sim, 20, 30), sim.state.aim.y], [false, 0]);
  const wanted = under(sim.state, 20, 30);
  sim.pointer(20, 30, true);
  sim.step();
  t.true(missUnits(sim.state, wanted) < 1 && reticleShowsAt(sim, 20, 30));
});

test('a shot from a jump goes through what the reticle was on', (t) => {
  const sim = inMission(FIELD);
  sim.pointer(110, 60);
  sim.press('s2');
  const wanted = under(sim.state, 110, 60);
  sim.pointer(110, 60, true);
  sim.step();
  t.true(missUnits(sim.state, wanted) < 1);
});

test('the reticle follows a pointer that moved during a pause', (t) => {
  const sim = inMission(FIELD);
  sim.pointer(20, 30);
  sim.step();
  sim.press('s1');
  sim.pointer(110, 20);
  sim.press('s1');
  sim.step();
  t.true(reticleShowsAt(sim, 110, 20));
});

test('the view is still while the player stands, wherever the pointer rests, or if it is lifted', (t) => {
  const sim = inMission(FIELD);
  const { camera } = sim.state;
  for (const place of [
    [10, 88],
    [0, 20],
    [60, 0],
    [60, 127],
    [127, 100],
    [5, 125],
  ]) {
    for (const pointer of [place, [...place, true], [null]]) {
      sim.pointer(...pointer);
      sim.step(10);
      t.deepEqual(sim.state.camera, camera);
    }
  }
});

test('pointing stops a turn that the stick began, and the tilt after a climb', (t) => {
  const sim = inMission(FIELD);
  sim.stick('down-left');
  sim.step(2);
  sim.stick('center');
  sim.step(3);
  sim.pointer(64, 64);
  const { camera } = sim.state;
  sim.step(20);
  t.deepEqual(sim.state.camera, camera);

  const cliff = inMission(
    levelOf('.......###', '..######E#', '..########', '.P########', '##########'),
  );
  cliff.pointer(100, 40);
  cliff.stick('right');
  cliff.press('s2');
  cliff.step(24);
  cliff.stick('center');
  cliff.step(14);
  const landed = cliff.state;
  cliff.step(20);
  t.deepEqual([landed.player.y, cliff.state.camera], [0, landed.camera]);
  cliff.stick('right');
  cliff.step(25);
  t.is(onLcd(cliff.state, cliff.state.player).y, 88);
});

test('a walk shows more toward the pointer, both sides alike away from it, and the aim when backing off', (t) => {
  const playerXAfter = (direction, ...pointer) => {
    const sim = inMission(FIELD);
    sim.pointer(...pointer);
    sim.stick(direction);
    sim.step(40);
    return Math.round(onLcd(sim.state, sim.state.player).x);
  };
  t.is(playerXAfter('left', 10, 70), 92);
  t.is(playerXAfter('left', 115, 70), 64);
  t.is(playerXAfter('left', 115, 70, true), 36);
});

test('a walk with the pointer at the foot of the LCD looks down, unless it is firing there', (t) => {
  const playerYAfter = (isDown) => {
    const sim = inMission(FIELD);
    sim.pointer(100, 125, isDown);
    sim.stick('right');
    sim.step(40);
    return onLcd(sim.state, sim.state.player).y;
  };
  t.deepEqual([false, true].map(playerYAfter), [40, 88]);
});

test('pointing at a red arrow brings its enemy under the pointer, and the view then stays', (t) => {
  for (const [index, x, y] of [
    [0, 36, 14],
    [1, 3, 88],
    [2, 20, 124],
  ]) {
    const sim = inMission(CROSS);
    const offset = () => {
      const at = onLcd(sim.state, sim.state.enemies[index]);
      return Math.max(Math.abs(at.x - x), Math.abs(at.y - y));
    };
    t.true(offset() > 12);
    sim.pointer(x, y);
    sim.step(25);
    t.true(offset() <= 8, `enemy ${index} is ${offset()} px away`);
    const { camera } = sim.state;
    sim.pointer(64, 64);
    sim.step(25);
    t.deepEqual(sim.state.camera, camera);
  }
});
