import test from 'ava';
import { World } from '../../../../firmware/games/mission/world.js';
import { inMission, levelOf } from '../../../support/mission.js';

const DUEL = levelOf('..........', '.P...E....', '##########');
const SEEDS = Array.from({ length: 30 }, (_, at) => at + 1);
const foeShots = (sim) => sim.state.shots.filter(({ isPlayers }) => !isPlayers);

function stepUntil(sim, isDone, limit = 2000) {
  for (let tick = 0; tick < limit && !isDone(sim.state); tick++) sim.step();
  return sim.state;
}

test('five hits defeat an enemy, and the last defeat is a victory', (t) => {
  const sim = inMission(DUEL);
  const healths = new Set();
  sim.hold('stick');
  stepUntil(sim, ({ enemies }) => healths.add(enemies[0]?.health).has(undefined));
  t.deepEqual([...healths], [100, 80, 60, 40, 20, undefined]);
  t.is(sim.state.screen, 'victory');
});

test('a player who does nothing is shot five times, and loses', (t) => {
  const sim = inMission(DUEL);
  const healths = new Set();
  t.is(stepUntil(sim, ({ player }) => healths.add(player.health).has(0)).screen, 'game-over');
  t.deepEqual([...healths], [100, 80, 60, 40, 20, 0]);
});

test('a duel is fair: firing back wins it, at a cost, and a late jump clears a shot', (t) => {
  const left = SEEDS.map((seed) => {
    const sim = inMission(DUEL, { seed });
    sim.step(10);
    sim.hold('stick');
    const { screen, player } = stepUntil(sim, (state) => state.screen !== 'game');
    return screen === 'victory' ? player.health : 0;
  });
  t.true(
    left.filter((health) => health >= 40).length >= 27 && left.some((health) => health < 100),
    `${left}`,
  );

  const sim = inMission(DUEL);
  stepUntil(sim, () => foeShots(sim).length > 0);
  sim.step(4);
  sim.press('s2');
  t.is(stepUntil(sim, () => foeShots(sim).length === 0).player.health, 100);
});

test('enemies walk and jump, and never hurt each other', (t) => {
  const sim = inMission(levelOf('.P#.......', '###..E.E..', '##########'));
  const places = Array.from({ length: 600 }, () => {
    sim.step();
    return sim.state.enemies[0];
  });
  const spread = (axis) =>
    Math.max(...places.map((at) => at[axis])) - Math.min(...places.map((at) => at[axis]));
  t.true(spread('x') > 32 && spread('y') > 100);
  t.deepEqual(
    sim.state.enemies.map(({ health }) => health),
    [100, 100],
  );
});

test('no enemy fires until it has been wholly on the LCD for 0.9 s', (t) => {
  const level = levelOf(
    '......E.............E...',
    '.....###...........###..',
    ...Array(3).fill('.'.repeat(24)),
    'P.......E.....E.......E.',
    '#'.repeat(24),
  );
  let shots = 0;
  for (const seed of SEEDS) {
    const world = new World(level, seed);
    const shownTicks = new Map();
    const known = new Set();
    for (let tick = 0; tick < 500 && !world.outcome; tick++) {
      const direction = Math.floor((tick + seed) / 70) % 3 === 2 ? -1 : 1;
      world.tick({
        direction,
        facing: direction,
        lead: direction,
        jumps: tick % 50 === seed,
        fires: false,
        aim: { x: direction, y: 0 },
        look: 0,
      });
      for (const enemy of world.roster.awake) {
        const { x, y } = world.camera.toLcd(enemy.body);
        // It may have moved by a few pixels since it looked.
        const isShown = Math.min(x, y) >= -8 && Math.max(x, y) <= 120;
        shownTicks.set(enemy, isShown ? (shownTicks.get(enemy) ?? 0) + 1 : 0);
      }
      for (const shot of world.shots.filter((each) => !known.has(each))) {
        known.add(shot);
        shots++;
        if (shownTicks.get(shot.owner) < 18) t.fail(`seed ${seed}, tick ${tick}`);
      }
    }
  }
  t.true(shots > 100);
});

test('in a crowd two take aim at once at most, and hits come at least 0.6 s apart', (t) => {
  const crowd = levelOf('##########', '#P..EEEEE#', '##########');
  const [aiming, gaps] = [[], []];
  for (const seed of SEEDS) {
    const world = new World(crowd, seed);
    while (!world.outcome) {
      const { hurtAtTick, health } = world.player;
      world.tick({ direction: 0, facing: 1, lead: 1, aim: { x: 1, y: 0 }, look: 0 });
      aiming.push(world.roster.awake.filter(({ warningTicks }) => warningTicks > 0).length);
      if (world.player.health < health)
        gaps.push(health - world.player.health > 20 ? 0 : world.ticks - hurtAtTick);
    }
  }
  t.deepEqual([Math.max(...aiming), Math.min(...gaps) >= 12], [2, true]);
});

test("the player's shots reach what the original's screen would show, and no further", (t) => {
  const isHit = (tiles) => {
    const sim = inMission(levelOf(`P${'.'.repeat(tiles - 1)}E..`, `#${'.'.repeat(tiles - 1)}#..`));
    sim.hold('stick');
    sim.step(14);
    return sim.state.enemies[0].health < 100;
  };
  t.deepEqual([9, 12].map(isHit), [true, false]);
});

test('a pointer on the arrow behind the player turns the camera, so that its enemy can be seen and hit', (t) => {
  const sim = inMission(levelOf('.......E...P........', '####################'));
  sim.pointer(1, 104, true);
  sim.step(30);
  const { camera, enemies } = sim.state;
  t.true(camera.x < 240 && (enemies[0]?.health ?? 0) < 100);
});

test('a solid tile stops shots both ways, and a decorative one does not', (t) => {
  const after = (mark) => {
    const sim = inMission(levelOf('#######', `#P.${mark}.E#`, '#######'));
    sim.step(60);
    sim.hold('stick');
    sim.step(20);
    return [sim.state.player.health < 100, (sim.state.enemies[0]?.health ?? 0) < 100];
  };
  t.deepEqual(
    [after('#'), after('+')],
    [
      [false, false],
      [true, true],
    ],
  );
});

const degreesOf = ({ state: { aim } }) => Math.round((Math.atan2(aim.y, aim.x) * 180) / Math.PI);
const ALONE = levelOf('................###', '......P.........#E#', '###################');

test('up and down swing the aim, which follows the facing and drifts back to level', (t) => {
  const sim = inMission(ALONE);
  sim.stick('up');
  sim.step(5);
  t.is(degreesOf(sim), -45);
  sim.stick('left');
  sim.step(2);
  t.is(degreesOf(sim), -135);
  sim.stick('down');
  sim.step(40);
  t.is(degreesOf(sim), 90);
  sim.stick('center');
  sim.step(45);
  t.is(Math.abs(degreesOf(sim)), 180);
});

test('holding fire repeats it, and keeps the facing while backing away', (t) => {
  const sim = inMission(ALONE);
  sim.hold('stick');
  sim.step();
  sim.stick('left');
  let volleys = 0;
  for (let tick = 0; tick < 21; tick++) {
    const before = sim.state.shots.map(({ x }) => x);
    sim.step();
    if (sim.state.shots.some(({ x }) => before.every((old) => Math.abs(x - old - 30) > 1)))
      volleys++;
  }
  t.deepEqual([volleys, degreesOf(sim), sim.state.player.x < 130], [3, 0, true]);
});

test('the aim takes an enemy that is roughly that way, but not one far off it, nor through a wall', (t) => {
  const aimAt = (...rows) => {
    const sim = inMission(levelOf(...rows, '########'));
    sim.step();
    return degreesOf(sim);
  };
  t.is(aimAt('P.......', '#...E...'), 14);
  t.is(aimAt('..E.....', '........', 'P.......'), 0);
  t.is(aimAt('P.#.....', '#.#.E...'), 0);
});

test('the pointer aims where it is on the LCD, with no help, and a click fires', (t) => {
  const sim = inMission(ALONE);
  const { player, camera } = sim.state;
  const [x, y] = ['x', 'y'].map((axis) => (player[axis] + 16 - camera[axis]) / 2);
  sim.pointer(x - 20, y - 20, true);
  sim.step();
  t.deepEqual(
    [degreesOf(sim), sim.state.shots.length, sim.pixels[(y - 20) * 128 + x - 20]],
    [-135, 1, 1],
  );
  const [shot] = sim.state.shots;
  t.true(shot.x < player.x && Math.abs(shot.x - player.x - (shot.y - player.y)) < 1);
});

test('far enemies sleep, wake as the player nears, and must be beaten too', (t) => {
  const sim = inMission(levelOf(`E${'.'.repeat(59)}P${'.'.repeat(59)}E`, '#'.repeat(121)));
  sim.step(100);
  t.deepEqual(
    sim.state.enemies.map(({ x }) => x),
    [0, 3840],
  );
  for (const [direction, left] of [
    ['right', 1],
    ['left', 0],
  ]) {
    sim.release('stick');
    sim.stick(direction);
    stepUntil(sim, ({ player, enemies }) => Math.abs(enemies.at(-1).x - player.x) < 140);
    sim.stick('center');
    sim.hold('stick');
    t.is(stepUntil(sim, ({ enemies }) => enemies.length === left).enemies.length, left);
  }
  t.is(sim.state.screen, 'victory');
});
