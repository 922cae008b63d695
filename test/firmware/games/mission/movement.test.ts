import test from 'ava';
import fc from 'fast-check';
import { inMission, levelOf } from '../../../support/mission.js';

/** The last row's right end holds an enemy, walled in, since a level with none is won at once. */
const stage = (...rows) => {
  const cell = (at) => ['###', '#E#', '###'][at - rows.length + 3] ?? '###';
  return inMission(levelOf(...rows.map((row, at) => row + cell(at))));
};

function trace(sim, ticks, field) {
  return Array.from({ length: ticks }, () => {
    sim.step();
    return sim.state.player[field];
  });
}

test('walking gathers speed to 100 a second, and coasts to a stop', (t) => {
  const sim = stage('............', 'P...+.......', '############');
  sim.stick('right');
  const xs = trace(sim, 30, 'x');
  t.true(xs[0] > 0 && xs[1] - xs[0] < xs[5] - xs[4]);
  t.is(Math.round(xs[29] - xs[9]), 100);
  sim.stick('center');
  const coasting = trace(sim, 20, 'x');
  t.true(coasting[19] - xs[29] > 12 && coasting[19] === coasting[8]);
});

test("a jump is the original's 150 high and 2 s long, and there is no second one in the air", (t) => {
  const sim = stage('...', '.P.', '###');
  sim.hold('s2');
  const rising = trace(sim, 20, 'y');
  sim.release('s2');
  sim.press('s2');
  t.is(Math.round(32 - Math.min(...rising)), 150);
  t.is(trace(sim, 19, 'y').at(-1), 32);
});

test('walls and the sides of the map stop a walk', (t) => {
  const sim = stage('.....', '.P..#', '#####');
  sim.stick('right');
  t.is(trace(sim, 40, 'x').at(-1), 96);
  sim.stick('left');
  t.is(trace(sim, 60, 'x').at(-1), 0);
});

test('a ceiling is no floor: jumping again under it does not hold the player up', (t) => {
  const sim = stage('###', '...', '...', '.P.', '###');
  const ys = [];
  for (let press = 0; press < 11; press++) {
    sim.press('s2');
    ys.push(sim.state.player.y);
  }
  const top = ys.indexOf(Math.min(...ys));
  t.true(ys[top] >= 32 && ys[top] < 36);
  t.true(ys.slice(top, top + 6).every((y, at, all) => at === 0 || y > all[at - 1]));
});

test('a hole of one tile is fallen into, and falling out of the level kills', (t) => {
  const sim = stage('.......', 'P......', '###.###');
  sim.stick('right');
  sim.step(60);
  t.like(sim.state, { screen: 'game-over', player: { health: 0 } });
  t.is(Math.round(sim.state.player.x), 96);
});

test('a jump just after a ledge still counts, but not a later one', (t) => {
  const fellAfterWaiting = (ticks) => {
    const sim = stage('P........', '#........', '.........', '.........', '.........');
    sim.stick('right');
    while (sim.state.player.y === 0) sim.step();
    sim.step(ticks);
    sim.press('s2');
    return sim.state.player.y > 0;
  };
  t.deepEqual([0, 5].map(fellAfterWaiting), [false, true]);
});

test('a jump gets into an opening of one tile in a wall', (t) => {
  const sim = stage(
    '..###',
    '..###',
    '..###',
    '..###',
    '..###',
    '.....',
    '..###',
    '.P###',
    '#####',
  );
  sim.stick('right');
  sim.press('s2');
  sim.step(60);
  t.like(sim.state.player, { x: 128, y: 160 });
});

test('a fall of any height ends on a floor of one tile', (t) => {
  const sim = stage('.P.', ...Array(400).fill('...'), '###', '...', '...');
  sim.step(500);
  t.like(sim.state, { screen: 'game', player: { y: 400 * 32 } });
});

test('one who is left inside the ground by the reader starts on it', (t) => {
  const level = levelOf('....', 'P..E', '####', '####');
  t.is(inMission({ ...level, player: { ...level.player, y: 77 } }).state.player.y, 32);
});

test('on any map, with any moves, nobody is ever inside a solid tile, and no enemy falls off', (t) => {
  const anyRow = fc.array(fc.constantFrom(...'.....#+'), { minLength: 12, maxLength: 12 });
  const anyMove = fc.tuple(
    fc.constantFrom('left', 'right', 'center'),
    fc.boolean(),
    fc.integer({ min: 1, max: 20 }),
  );
  const property = fc.property(
    fc.array(anyRow, { minLength: 7, maxLength: 7 }),
    fc.array(anyMove, { minLength: 25, maxLength: 25 }),
    fc.nat(),
    (cells, moves, seed) => {
      const rows = [...cells.map((row) => row.join('')), '.P...E....E.', '#######..###'];
      const sim = inMission(levelOf(...rows), { seed });
      const isInside = ({ x, y }) =>
        [x, x + 31.999].some((atX) =>
          [y, y + 31.999].some((atY) => rows[Math.floor(atY / 32)]?.[Math.floor(atX / 32)] === '#'),
        ) ||
        x < 0 ||
        x > 352;
      for (const [direction, jumps, ticks] of moves) {
        sim.stick(direction);
        sim[jumps ? 'hold' : 'release']('s2');
        for (let tick = 0; tick < ticks; tick++) {
          sim.step();
          const { player, enemies } = sim.state;
          if ([player, ...enemies].some(isInside) || enemies.length < 2) return false;
        }
      }
      return true;
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 7, numRuns: 150 }));
});
