import test from 'ava';
import fc from 'fast-check';
import { HalMachine, halCartridge } from '../../../hal/hal-machine.js';
import { IDLE_INPUT } from '../../../hal/input-sample.js';
import { Controls } from '../../../simulator/core/controls.js';
import { packInput } from '../../../simulator/core/input-log.js';
import { parseScript } from '../../../simulator/script/parse.js';
import { performScript } from '../../../simulator/script/perform.js';
import { recordingOf } from '../../../simulator/script/recording.js';
import { inputLogger } from '../../support/games.js';

test('a recording reads like a script that someone wrote', (t) => {
  const samples = [
    {},
    {},
    { stickX: 0 },
    { stickX: 5, pressed: 4 },
    { stickX: 5, held: 1, pressed: 1 },
    { stickX: 5, held: 1 },
  ];
  const inputs = samples.map((sample) => packInput({ ...IDLE_INPUT, ...sample }));
  const log = { setup: { seed: 7, storage: { scores: [3] } }, inputs };
  t.deepEqual(recordingOf({ game: './my game.ts' }, [log], '0123abcd').split('\n').slice(1), [
    'version 1',
    'game "./my game.ts"',
    'rules 2',
    'seed 7',
    'storage {"scores":[3]}',
    '',
    'wait 2',
    'stick left',
    'wait 1',
    'stick 5 8192',
    'tap stick',
    'wait 1',
    'hold s1',
    'wait 2',
    'final frame 0123abcd',
    '',
  ]);
});

test('whatever is done to the controls, a replay gives the game the same input on every tick', (t) => {
  const axis = fc.oneof(fc.constantFrom(0, 8192, 16383), fc.nat(16383));
  const bit = fc.constantFrom(1, 2, 4);
  const event = fc.oneof(
    { weight: 6, arbitrary: fc.constant(['tick']) },
    { weight: 3, arbitrary: fc.tuple(fc.constant('hold'), bit) },
    { weight: 3, arbitrary: fc.tuple(fc.constant('release'), bit) },
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constant('movePointer'), fc.nat(1), fc.nat(1), fc.boolean()),
    },
    fc.tuple(fc.constant('moveStick'), axis, axis),
    fc.constant(['removePointer']),
    fc.constant(['reset']),
  );
  const property = fc.property(fc.array(event, { maxLength: 60, size: 'max' }), (events) => {
    const setup = { seed: 1, storage: null, level: null };
    const powerOn = () => new HalMachine(inputLogger, setup);
    const controls = new Controls();
    const logs = [{ setup, inputs: [] }];
    let live = powerOn();
    for (const [name, ...args] of events) {
      if (name === 'tick') {
        const sample = controls.sample();
        live.tick(sample);
        logs.at(-1).inputs.push(packInput(sample));
      } else if (name === 'reset') {
        live = powerOn();
        logs.push({ setup, inputs: [] });
      } else {
        controls[name](...args);
      }
    }
    const replay = performScript(
      parseScript(recordingOf({ game: 'test' }, logs), 'a.play'),
      halCartridge(inputLogger),
    );
    return JSON.stringify(replay.inspect()) === JSON.stringify(live.inspect());
  });
  t.notThrows(() => fc.assert(property, { seed: 6, numRuns: 1000 }));
});

test('a replay of an earlier recording is written out by its own rules', (t) => {
  const log = { setup: { seed: 7, storage: null, rules: 1 }, inputs: [] };
  t.regex(recordingOf({ game: 'crossy' }, [log], undefined), /^rules 1$/m);
});
