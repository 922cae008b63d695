import test from 'ava';
import fc from 'fast-check';
import ironman from '../../../firmware/games/ironman/index.js';
import { drawText } from '../../../firmware/index.js';
import { halCartridge } from '../../../hal/hal-machine.js';
import { IDLE_INPUT } from '../../../hal/input-sample.js';
import { testScript, writeTest } from '../../../simulator/script/test-writer.js';
import { createWorkbenchService } from '../../../simulator/window/worker/jobs.js';
import { gameOf, inputLogger } from '../../support/games.js';
import { anyPlay, idleFor, logOf, stickAt, tapOf } from '../../support/samples.js';

function write(game, samples, { setup, endsInFault = false } = {}) {
  const { body, screen } = writeTest(halCartridge(game), logOf(samples, setup), endsInFault);
  return { text: testScript({ game: 'game.ts' }, body), screen };
}

const replay = (game, text, isBuiltIn = false) =>
  createWorkbenchService(halCartridge(game)).testScript({
    file: 'a.play',
    text,
    builtInGames: ['ironman'],
    isBuiltIn,
  });

test('whatever is played, the test saved from it passes, and takes as many ticks', (t) => {
  const property = fc.property(anyPlay, fc.nat(), (played, seed) => {
    const samples = [...idleFor(60), ...played];
    const { text } = write(ironman, samples, { setup: { seed, storage: { scores: [3] } } });
    const { hasPassed, verdict, logs } = replay(ironman, text);
    t.true(hasPassed, verdict);
    t.is(logs[0].inputs.length, samples.length);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

const fumbledPress = [
  { ...IDLE_INPUT, held: 4, pressed: 4, pointerX: 5, pointerY: 9 },
  { ...IDLE_INPUT, held: 4 },
  IDLE_INPUT,
];

test('it reads screen by screen, without accidental input', (t) => {
  const samples = [...idleFor(60), ...fumbledPress, ...Array(20).fill(stickAt('left'))];
  const { text, screen } = write(ironman, samples);
  t.is(screen, 'game');
  t.regex(text, /\n# Tick 0\nexpect screen intro\nwait 3s\n\n# Tick 60\nexpect screen menu\n/);
  t.regex(text, /\nstick left\nwait 1s\n\n# Tick 83, where it was saved\n/);
  t.regex(text, /\nexpect player\.x 0\n.*\nfinal frame [0-9a-f]{8}\n$/s);
  t.notRegex(text, /pointer|hold/);
});

test('a pointer and a short hold are kept for a game that they matter to', (t) => {
  const { text } = write(inputLogger, fumbledPress);
  t.regex(text, /pointer 5 9/);
  t.regex(text, /hold stick/);
});

test('it fails for a game whose rules have changed', (t) => {
  const counter = (stride) =>
    gameOf(() => {
      let count = 0;
      return {
        update() {
          count += stride;
        },
        inspect: () => ({ screen: 'test', count }),
      };
    });
  const { text } = write(counter(1), idleFor(3));
  t.regex(replay(counter(2), text).verdict, /^a\.play:\d+: at tick 3: wanted count 3, got 6$/);
});

test('any state can be expected, whatever its keys and values', (t) => {
  const key = fc.oneof(fc.string(), fc.constantFrom('frame', 'Frame', 'length', 'until', 'é', '0'));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom('true', 'a # b', '<', '1'));
  const property = fc.property(fc.dictionary(key, value), fc.string(), (fields, screen) => {
    const game = gameOf(() => ({ inspect: () => ({ ...fields, screen }) }));
    const { hasPassed, verdict } = replay(game, write(game, idleFor(1)).text);
    t.true(hasPassed, verdict);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a run that ended in a fault becomes a test that fails until the game is mended', (t) => {
  const broken = gameOf(() => {
    let ticks = 0;
    return {
      update() {
        if (++ticks === 4) throw new Error('broken');
      },
    };
  });
  const { text, screen } = write(broken, idleFor(4), { endsInFault: true });
  t.is(screen, 'fault');
  t.regex(replay(broken, text).verdict, /at tick 4: broken/);
  t.true(replay(inputLogger, text).hasPassed);
});

test("a script for another game is refused, with that game's name", (t) => {
  const message = /^a\.play:1: it is for "ironman", not test; play that game/;
  t.throws(() => replay(inputLogger, 'game ironman\nwait 1'), { message });
  t.throws(() => replay(ironman, 'game mine.ts\nwait 1', true), { message: /not ironman/ });
});

test('a replayed script fails on a frame that cannot be drawn, as it does under test', (t) => {
  const game = gameOf(() => {
    let ticks = 0;
    return { update: () => ticks++, draw: (lcd) => ticks === 2 && lcd.oops() };
  });
  const { hasPassed, verdict, logs } = replay(game, 'wait 5\nexpect screen test');
  t.deepEqual([hasPassed, logs[0].inputs.length], [false, 2]);
  t.regex(verdict, /^test failed in draw\(\) at tick 2/);
});

test('a game with no inspect() is checked by its words', (t) => {
  const game = gameOf((hal) => {
    let presses = 0;
    return {
      update() {
        if (hal.buttons.s1.pressed) presses++;
      },
      draw: (lcd) => drawText(lcd, `Say "Go" #1\nPresses ${presses}`, 2, 2, 15),
      inspect: undefined,
    };
  });
  const press = [tapOf('s1'), ...idleFor(9)];
  const { text } = write(game, [...idleFor(10), ...press, ...press]);
  t.deepEqual(text.match(/(?<=^expect @text contains )".*"/gm).map(JSON.parse), [
    ...['Say "Go" #1', 'Presses 0', 'Presses 1'],
    ...['Say "Go" #1', 'Presses 2'],
  ]);
  t.true(replay(game, text).hasPassed);
  t.false(replay(game, text.replace('tap s1', 'tap s2')).hasPassed);
});
