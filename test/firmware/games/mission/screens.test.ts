import { readdirSync, readFileSync } from 'node:fs';
import test from 'ava';
import fc from 'fast-check';
import mission from '../../../../firmware/games/mission/index.js';
import { BUILT_IN_LEVELS } from '../../../../firmware/games/mission/levels.js';
import { halCartridge } from '../../../../hal/hal-machine.js';
import { verifyDeterminism } from '../../../../simulator/core/determinism.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { parseScript } from '../../../../simulator/script/parse.js';
import { performScript } from '../../../../simulator/script/perform.js';
import { readScript } from '../../../../simulator/script/script-file.js';
import { inMission, levelOf } from '../../../support/mission.js';
import { anyPlay, logOf } from '../../../support/samples.js';
import { flick as flickTo, tapAt } from '../../../support/ui.js';

const DUEL = levelOf('######', '#P..E#', '######');
function play(text, storage) {
  const machine = performScript(parseScript(text, 'a.play'), halCartridge(mission), { storage });
  return { state: machine.inspect(), storage: machine.stored };
}
const flick = (direction) => `stick ${direction}\nwait 1\nstick center\n`;
/** Leaves the next screen at its first tick. */
const CHOOSE = 'tap stick\nwait 1\n';

test('the three wins, played in turn from the title, each open the next level and store a time', (t) => {
  const folder = 'test/plays/mission';
  const wins = readdirSync(packageFile(folder))
    .filter((name) => /^\d-.*\.play$/.test(name))
    .map((name) =>
      readFileSync(packageFile(folder, name), 'utf8').replace(/^(game|level|seed) .*/gm, ''),
    );
  t.deepEqual(
    [wins.length, BUILT_IN_LEVELS.length, wins.some((text) => text.includes('pointer'))],
    [3, 3, false],
  );
  const sim = play(`${wins.map((moves) => `${CHOOSE}${moves}\nwait 1s\n`).join('')}${CHOOSE}`);
  t.deepEqual([sim.state.screen, sim.storage.best.length], ['title', 3]);

  const afterOne = { best: sim.storage.best.slice(0, 1) };
  t.like(play(CHOOSE, afterOne).state, { screen: 'game', level: BUILT_IN_LEVELS[1].name });
  const chooseLast = `${flick('down')}${CHOOSE}${flick('down')}${CHOOSE}`;
  t.like(play(chooseLast, afterOne).state, { screen: 'levels', cursor: 2 });
  t.like(play(chooseLast.replace(CHOOSE, `${CHOOSE}${flick('down')}wait 1\n`), sim.storage).state, {
    screen: 'game',
    level: BUILT_IN_LEVELS[2].name,
  });
});

test('the press that starts a level is not a shot', (t) => {
  const sim = new Simulator(mission);
  sim.hold('stick');
  sim.step(2);
  t.like(sim.state, { screen: 'game', shots: [] });
});

test('a pause holds everything, and its menu restarts or leaves', (t) => {
  const sim = inMission(DUEL);
  sim.step(25);
  sim.press('s1');
  const paused = sim.state;
  sim.step(99);
  t.deepEqual([paused.screen, sim.state], ['pause', paused]);
  sim.press('s1');
  t.like(sim.state, { screen: 'game', timeMs: paused.timeMs + 50 });
  for (const [direction, wanted] of [
    ['down', { screen: 'game', timeMs: 50 }],
    ['up', { screen: 'title' }],
  ]) {
    sim.press('s1');
    sim.stick(direction);
    sim.press('stick');
    sim.stick('center');
    t.like(sim.state, wanted);
  }
});

test('a tap on the foot of the last button after a loss is on that button', (t) => {
  const sim = inMission(DUEL);
  sim.step(400);
  tapAt(sim, 64, 122);
  t.is(sim.state.screen, 'title');
});

test('How to play turns by clicks, explains the arrows, and leaves by its hint', (t) => {
  const sim = new Simulator(mission);
  const pages = [
    [64, 107],
    [30, 123],
  ].map((place) => {
    tapAt(sim, ...place);
    return sim.state.cursor;
  });
  t.deepEqual(pages, [0, 1]);
  t.regex(sim.text, /red arrow points/);
  tapAt(sim, 100, 123);
  t.is(sim.state.screen, 'title');
});

test('the first arrow is named for a moment, until the first level has been won', (t) => {
  const isNamed = (ticks, storage) => {
    const sim = new Simulator(mission, { storage });
    flickTo(sim, 'down');
    sim.press('stick');
    while (sim.state.cursor > 0) flickTo(sim, 'up');
    sim.press('stick');
    sim.step(ticks);
    return sim.text.includes('Enemy this way');
  };
  const won = { best: [['0970851b', 534]] };
  t.deepEqual([isNamed(5), isNamed(60), isNamed(5, won)], [true, false, false]);
});

test('only a quicker win replaces a best time, and a loss stores nothing', (t) => {
  function winAfter(ticks, storage) {
    const sim = inMission(DUEL, { storage });
    sim.step(ticks);
    sim.hold('stick');
    sim.step(60);
    return sim;
  }
  const slow = winAfter(20);
  const quick = winAfter(0, slow.storage);
  t.true(quick.state.bestMs === quick.state.timeMs && quick.state.bestMs < slow.state.bestMs);
  t.is(winAfter(20, quick.storage).state.bestMs, quick.state.bestMs);
  const lost = winAfter(400);
  t.is(lost.storage, null);
});

test('any play is the same drawn or not', (t) => {
  const property = fc.property(anyPlay, fc.nat(2), fc.nat(), (samples, first, seed) => {
    const level = { levels: BUILT_IN_LEVELS.slice(first, first + 1), startsAtOnce: true };
    return verifyDeterminism(halCartridge(mission), logOf(samples, { seed, level })) === undefined;
  });
  t.notThrows(() => fc.assert(property, { seed: 7, numRuns: 30 }));
});

for (const rules of [1, 2]) {
  test(`a recording by rules ${rules} replays to the same states, and by no others`, (t) => {
    const script = readScript(packageFile(`test/fixtures/recordings/rules-${rules}-mission.play`));
    t.notThrows(() => performScript(script, halCartridge(mission), {}));
    t.throws(() => performScript({ ...script, rules: 3 - rules }, halCartridge(mission), {}), {
      message: /screen/,
    });
  });
}
