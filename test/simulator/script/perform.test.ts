import test from 'ava';
import { halCartridge } from '../../../hal/hal-machine.js';
import { Simulator } from '../../../simulator/core/simulator.js';
import { parseScript } from '../../../simulator/script/parse.js';
import { performScript } from '../../../simulator/script/perform.js';
import { gameOf } from '../../support/games.js';

const counter = gameOf((hal) => {
  let count = 0;
  return {
    update: () => hal.storage.write(++count),
    inspect: () => ({
      screen: 'main menu',
      count,
      seed: hal.seed,
      stored: hal.storage.read(),
      frame: 3,
      mode: 'easy',
      list: [{ x: 1, y: -2.5 }],
      isOn: true,
    }),
  };
});

const perform = (text, options = {}) =>
  performScript(parseScript(text, 'a.play'), halCartridge(counter), options);

test('claims that are true pass', (t) => {
  for (const claim of [
    'count 0',
    'count == 0',
    'count=0',
    'count != 1',
    'count <= 0',
    'count>=0',
    'count < 1',
    'count > -1',
    'mode easy',
    'MODE Easy',
    'mode != hard',
    'screen "main menu"',
    'isOn true',
    'stored null',
    'frame == 3',
    'list.0.y -2.5',
    'list[0].x 1',
    'list.length 1',
    'list [{"y": -2.5, "x": 1}]',
  ]) {
    t.notThrows(() => perform(`expect ${claim}`), claim);
  }
});

test('claims that are false fail', (t) => {
  for (const claim of [
    'count 1',
    'count != 0',
    'count < 0',
    'count > 0',
    'count >= 1',
    'count <= -1',
    'count "0"',
    'count false',
    'mode "Easy"',
    'mode > 1',
    'stored >= 0',
    'list []',
    'cuont != 1',
    "mode != 'easy'",
    'mode != “easy”',
    'count != O',
    'list.1.x != 1',
    'list.constructor != 1',
  ]) {
    t.throws(() => perform(`expect ${claim}`), { message: /wanted .* got / }, claim);
  }
});

test('a failure shows the line, the tick, wanted and got', (t) => {
  t.throws(() => perform('wait 4\n\nexpect count >= 9'), {
    message: 'a.play:3: at tick 4: wanted count >= 9, got 4',
  });
  t.throws(() => perform('expect cuont 0'), {
    message:
      'a.play:1: at tick 0: wanted cuont 0, got nothing: the state has no "cuont"; did you mean "count"?',
  });
});

test('wait until stops on the first tick that it holds, or at its limit', (t) => {
  t.is(perform('wait until count 0').ticks, 0);
  t.is(perform('wait until count >= 20 within 1s').ticks, 20);
  t.throws(() => perform('wait until count 21 within 1s'), {
    message: /at tick 20: gave up after 20 ticks: wanted count 21, got 20/,
  });
  t.throws(() => perform('wait until count -1'), { message: /gave up after 12000 ticks/ });
});

test("the command's seed wins over the script's, and the script's storage over the command's", (t) => {
  t.like(perform('').inspect(), { seed: 1, stored: null });
  t.like(perform('seed 7', { storage: 5 }).inspect(), { seed: 7, stored: 5 });
  t.like(perform('seed 7\nstorage null', { seed: 0, storage: 5 }).inspect(), {
    seed: 0,
    stored: null,
  });
});

test('reset starts a new run that keeps only the storage', (t) => {
  t.like(perform('seed 7\nwait 5\nreset').inspect(), { count: 0, stored: 5, seed: 7 });
  t.like(perform('reset 8\nreset').inspect(), { seed: 8 });
});

test('a script plays by the rules that it gives, a recording that gives none by the first, and others by the newest', (t) => {
  const game = gameOf((hal) => ({
    update() {},
    inspect: () => ({ screen: 'a', rules: hal.rules }),
  }));
  const rulesOf = (text) =>
    performScript(parseScript(text, 'a.play'), halCartridge(game)).inspect().rules;
  const scripts = ['seed 1', 'version 1', 'version 1\nreset 5', 'rules 1', 'version 1\nrules 2'];
  t.deepEqual(scripts.map(rulesOf), [2, 1, 1, 1, 2]);
  t.throws(() => rulesOf('rules 3'), { message: /^a\.play:1: .*rules 3; upgrade Boostercade$/ });
  t.throws(() => rulesOf('rules 0'), { message: /write "rules 2"$/ });
  t.throws(() => new Simulator(game, { rules: 3 }), { message: /from 1 to 2, not 3$/ });
});
