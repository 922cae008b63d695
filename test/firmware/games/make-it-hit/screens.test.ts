import { readdirSync, readFileSync } from 'node:fs';
import test from 'ava';
import fc from 'fast-check';
import makeItHit from '../../../../firmware/games/make-it-hit/index.js';
import { BUILT_IN_LEVELS } from '../../../../firmware/games/make-it-hit/levels.js';
import { halCartridge } from '../../../../hal/hal-machine.js';
import { verifyDeterminism } from '../../../../simulator/core/determinism.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { parseScript } from '../../../../simulator/script/parse.js';
import { performScript } from '../../../../simulator/script/perform.js';
import {
  circle,
  click,
  inLevel,
  levelWith,
  shootAndWait,
  target,
} from '../../../support/make-it-hit.js';
import { anyPlay, logOf } from '../../../support/samples.js';
import { flick } from '../../../support/ui.js';

/** The first aim wins it. */
const easy = (points = 100, more = {}) =>
  levelWith({ ball: { y: 250 }, targets: [target(circle(300, 250, 20), points)], ...more });

test('the solutions, played in turn from the menu, end in victory with every best stored', (t) => {
  const folder = 'test/plays/make-it-hit';
  const solutions = readdirSync(packageFile(folder))
    .filter((name) => /^\d+-.*\.play$/.test(name))
    .map((name) =>
      readFileSync(packageFile(folder, name), 'utf8').replace(/^(game|level) .*/gm, ''),
    );
  t.deepEqual([solutions.length, BUILT_IN_LEVELS.length], [18, 18]);
  const text = solutions.map(
    (moves) => `press stick\nexpect screen card\npress stick\n${moves}\nwait 1s`,
  );
  const script = parseScript(`${text.join('\n')}\npress stick\nexpect screen victory`, 'all.play');
  t.is(performScript(script, halCartridge(makeItHit)).stored.best.length, 18);
});

test('the list of levels wraps, turns pages, and leads by the card to the level', (t) => {
  const sim = new Simulator(makeItHit);
  flick(sim, 'down');
  sim.press('stick');
  flick(sim, 'up');
  t.like(sim.state, { screen: 'levels', cursor: 17 });
  flick(sim, 'right', 'up');
  sim.press('stick');
  t.like(sim.state, { screen: 'card', level: BUILT_IN_LEVELS[4].name });
  sim.press('s1');
  t.like(sim.state, { screen: 'levels', cursor: 4 });
  sim.press('stick');
  sim.press('stick');
  t.like(sim.state, { screen: 'game', shots: 0, timeLeftMs: BUILT_IN_LEVELS[4].timeLimitMs });
});

test("a level's name shows whole, with its accents, on its card and over its map", (t) => {
  const level = levelWith({ name: 'Été à Łódź', author: 'Nguyễn', description: 'Привет, мир' });
  const sim = new Simulator(makeItHit, { level: { levels: [level], startsAtOnce: false } });
  sim.press('stick');
  t.regex(sim.text, /^Été à Łódź\n.*by Nguyên\n.*\nПривет, мир\n/s);
  sim.press('stick');
  t.regex(sim.text, /^0 Été à Łódź 2\.00\n/);
});

test('the pointer alone gets from the menu to a level, and wins it', (t) => {
  const sim = new Simulator(makeItHit);
  const screens = [
    [64, 92],
    [64, 25],
    [64, 64],
    [98, 44],
  ].map(([x, y]) => {
    for (const isHeld of [true, false]) {
      sim.pointer(x, y, isHeld);
      sim.step(isHeld ? 1 : 20);
    }
    return sim.state.screen;
  });
  t.deepEqual(screens, ['levels', 'card', 'game', 'win']);
});

test('the pause menu holds the round, continues it, restarts it with its aim, or leaves it', (t) => {
  const sim = inLevel(levelWith());
  flick(sim, 'up');
  sim.press('stick');
  sim.press('s1');
  const { ball, timeLeftMs, aim } = sim.state;
  sim.step(99);
  t.like(sim.state, { screen: 'pause', ball, timeLeftMs });
  sim.press('stick');
  t.like(sim.state, { screen: 'game', shots: 1, timeLeftMs: timeLeftMs - 50 });

  flick(sim, 'left');
  sim.press('s1');
  flick(sim, 'down');
  sim.press('stick');
  t.like(sim.state, { screen: 'game', shots: 0, timeLeftMs: 2000, ball: { x: 100, vx: 0 }, aim });
  sim.press('s1');
  flick(sim, 'up');
  sim.press('stick');
  t.like(sim.state, { screen: 'menu' });
});

test('a shot that comes just too late chooses nothing, and a loss stores nothing', (t) => {
  const sim = inLevel(easy(100, { timeLimitMs: 100 }));
  for (let press = 0; press < 6; press++) sim.press('stick');
  t.deepEqual([sim.state.screen, sim.storage], ['game-over', null]);
  sim.step(20);
  sim.press('stick');
  t.like(sim.state, { screen: 'game', timeLeftMs: 100 });
});

test('a best is kept for each level by how it plays, and only a better score replaces it', (t) => {
  const { storage } = shootAndWait(inLevel(easy(), { storage: { other: 1 } }));
  t.is(storage.other, 1);
  t.is(inLevel(easy(100, { name: 'Renamed' }), { storage }).state.best, 108);
  t.is(inLevel(easy(101), { storage }).state.best, null);

  const slower = inLevel(easy(), { storage });
  flick(slower, ...Array(15).fill('down'));
  t.like(shootAndWait(slower).state, { screen: 'win', score: 107, best: 108 });
  t.is(shootAndWait(inLevel(easy(-500))).state.best, -492);
});

test("a full list of bests fits storage, and makes room from the oldest level that is not the game's", (t) => {
  const [own] = shootAndWait(inLevel(easy())).storage.best;
  const first = new Simulator(makeItHit);
  first.press('stick');
  first.press('stick');
  first.pointer(98, 44, true);
  first.step(40);
  const [builtIn] = first.storage.best;
  const others = Array.from({ length: 599 }, (_, at) => [String(10_000_000 + at), -256_000_000]);
  const { best } = shootAndWait(
    inLevel(easy(), { storage: { best: [builtIn, ...others] } }),
  ).storage;
  t.deepEqual(best, [builtIn, ...others.slice(1), own]);
});

test('a level that is only a path, and not read, is refused with the fix', (t) => {
  t.throws(() => new Simulator(makeItHit, { level: 'a.yaml' }), { message: /loadLevel/ });
});

test('any play is the same drawn or not, whatever was in storage', (t) => {
  const anyStorage = fc.constantFrom(null, 7, { best: 'x' }, { best: [null, [1], ['a', 'b']] });
  const property = fc.property(
    anyPlay,
    anyStorage,
    fc.boolean(),
    (samples, storage, startsAtOnce) => {
      const level = { levels: BUILT_IN_LEVELS.slice(4, 6), startsAtOnce };
      return (
        verifyDeterminism(halCartridge(makeItHit), logOf(samples, { storage, level })) === undefined
      );
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 6, numRuns: 40 }));
});

test("a click on the card's arrows scrolls its text, and one on its hint goes back", (t) => {
  const level = levelWith({ description: `${'Some words. '.repeat(14)}The end.` });
  const sim = new Simulator(makeItHit, { level: { levels: [level], startsAtOnce: false } });
  sim.press('stick');
  t.notRegex(sim.text, /end\./);
  click(sim, 122, 58);
  sim.step();
  t.regex(sim.text, /end\./);
  click(sim, 100, 122);
  t.is(sim.state.screen, 'levels');
});

test('a win that scores nothing is no new best, and has no fanfare', (t) => {
  const [nothing, something] = [-8, -7].map((points) => {
    const sim = inLevel(easy(points));
    sim.press('stick');
    while (sim.state.screen === 'game') sim.step();
    sim.step(4);
    const { tone } = sim;
    sim.step(20);
    return [sim.state.score, sim.text.includes('best'), tone > 0];
  });
  t.deepEqual(
    [nothing, something],
    [
      [0, false, false],
      [1, true, true],
    ],
  );
});

test("a chosen theme takes the place of each level's own, from the pause on, and is stored", (t) => {
  const level = easy(100, { theme: 'neon' });
  const sim = inLevel(level, { storage: { other: 1 } });
  const [neon, castle] = [sim, inLevel({ ...level, theme: 'castle' })].map(({ rgb565 }) => [
    ...rgb565,
  ]);
  t.notDeepEqual(neon, castle);
  const choose = (y) => {
    sim.press('s1');
    click(sim, 95, 72);
    sim.step();
    click(sim, 30, y);
    sim.press('s1');
    sim.press('s1');
    return [sim.state.screen, sim.state.theme, sim.storage, [...sim.rgb565]];
  };
  t.deepEqual(choose(73), ['game', 'castle', { other: 1, theme: 'castle' }, castle]);
  t.deepEqual(choose(25), ['game', 'neon', { other: 1, theme: null }, neon]);
});

test('a stored theme that is odd leaves each level its own', (t) => {
  for (const theme of ['later', 'constructor', 7, ['castle'], {}]) {
    const sim = shootAndWait(inLevel(easy(100, { theme: 'neon' }), { storage: { theme } }));
    t.deepEqual(
      [sim.state.theme, sim.storage.theme, sim.text.includes('HIT')],
      ['neon', theme, true],
    );
  }
});
