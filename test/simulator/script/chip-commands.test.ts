import test from 'ava';
import fc from 'fast-check';
import { halCartridge } from '../../../hal/hal-machine.js';
import { AT_REST, IDLE_INPUT } from '../../../hal/input-sample.js';
import { Controls } from '../../../simulator/core/controls.js';
import { Runner } from '../../../simulator/core/runner.js';
import { parseScript } from '../../../simulator/script/parse.js';
import { performScript } from '../../../simulator/script/perform.js';
import { recordingOf } from '../../../simulator/script/recording.js';
import { testScript, writeTest } from '../../../simulator/script/test-writer.js';
import { createWorkbenchService } from '../../../simulator/window/worker/jobs.js';
import { fakeChip, sending } from '../../support/fake-chip.js';
import { inputLogger } from '../../support/games.js';
import { idleFor, logOf } from '../../support/samples.js';

const parse = (text) => parseScript(text, 'a.play');

function given(text) {
  const chip = fakeChip();
  performScript(parse(text), chip);
  return chip.given;
}

test('sensors stay as they are set, and text arrives once, joined', (t) => {
  const [first, second] = given(
    'tilt -0.5 .25 3\nlight 83865\ntemperature -40\nnoise 8\nsend "a # \\"b\\"" # why\nsend "\\r\\u00e9"\nwait 2',
  );
  const sensors = { tilt: [-0.5, 0.25, 3], lux: 83865, celsius: -40, noiseCounts: 8 };
  t.like(first, { sensors, sent: 'a # "b"\ré' });
  t.like(second, { sensors, sent: '' });
});

test("the LaunchPad's buttons are held, released, pressed and tapped", (t) => {
  const samples = given('hold lp1\nwait 2\nrelease lp1\ntap LP2\nwait 1\npress lp2');
  t.deepEqual(
    samples.map(({ held, pressed }) => `${held}/${pressed}`),
    ['16/16', '16/0', '0/32', '32/32', '0/0'],
  );
});

test('a reset puts the sensors at rest, and drops text that was not sent', (t) => {
  t.like(given('light 5\ntilt 1 0 0\nsend "a"\nreset\nwait 1')[0], { sensors: AT_REST, sent: '' });
});

test('numbers are read as people write them', (t) => {
  const wanted = given('tilt -0.5 0 1\nlight 1000\ntemperature -5\nwait 1');
  for (const text of [
    'TILT -0.5, 0, +1\nLight 1e3\ntemperature -5.0C',
    'tilt -.5,0,1\nlight 1000 lux\ntemperature −5 °C',
    'tilt\t-0.5g  0g , 1.g\nlight 1000lx\ntemperature -5°',
  ]) {
    t.deepEqual(given(`${text}\nwait 1`), wanted, text);
  }
});

for (const [line, message] of [
  ['tilt', /three numbers.*"tilt 0 0 1"/],
  ['tilt 0 0 1 1', /three numbers/],
  ['tilt 0,5 1', /three numbers.*with a point/],
  ['tilt 0,5 0 1', /x must be a number from -3 to 3 g, not "0,5"; write decimals with a point/],
  ['tilt 0 0 9.81', /z must be a number from -3 to 3 g, not "9.81"/],
  ['light', /the light must be a number from 0 to 83865 lux, it is missing/],
  ['light 1,000', /no commas inside a number/],
  ['light -1', /not "-1"/],
  ['light 0x10', /not "0x10"/],
  ['temperature 72F', /from -40 to 125 °C, not "72F"/],
  ['temperature 126', /not "126"/],
  ['noise on', /the noise must be a number from 0 to 999 counts, not "on"/],
  ['temprature 20', /did you mean "temperature"/],
  ['send hello', /goes in straight double quotes/],
  ['send “hello”', /goes in straight double quotes/],
  ['send "hello', /not one JSON string/],
  ['send "\\x41"', /inside it write \\" \\\\ \\r \\n \\t or \\u001b$/],
  ['send "a" "b"', /not one JSON string/],
  [`send "${'x'.repeat(4097)}"`, /over the limit of 4096 characters/],
  ['press lp3', /"lp3" is not a button/],
]) {
  test(`${JSON.stringify(line.slice(0, 30))} is refused with its line`, (t) => {
    t.regex(t.throws(() => parse(`wait 1\n${line}`), { message }).message, /^a\.play:2: /);
  });
}

test('more text than a sample holds goes on in the next, and no character is cut in two', (t) => {
  const samples = given(`send "${'x'.repeat(4095)}"\nsend "😀!"\nwait 3`);
  t.deepEqual(
    samples.map(({ sent }) => sent),
    ['x'.repeat(4095), '😀!', ''],
  );
});

test('a HAL game takes these inputs, and sees none of them', (t) => {
  const state = (text) => performScript(parse(text), halCartridge(inputLogger)).inspect();
  t.deepEqual(state('tilt 1 0 0\nlight 0\nsend "a"\nhold lp1\npress lp2'), state('wait 2'));
});

test("storage has an image's limit for an image, and a HAL game's for a HAL game", (t) => {
  const storing = (bytes) => parse(`seed 1\nstorage "${'x'.repeat(bytes - 2)}"`);
  t.is(performScript(storing(400_000), fakeChip()).stored.length, 399_998);
  t.throws(() => storing(400_001), { message: /^a\.play:2: storage holds 400000 bytes/ });
  t.throws(() => storing(600_000), { message: /^a\.play:2: .*limit of 524288 characters/ });
  t.notThrows(() => performScript(storing(16_384), halCartridge(inputLogger)));
  t.throws(() => performScript(storing(16_385), halCartridge(inputLogger)), {
    message: /^a\.play:2: storage holds 16384 bytes/,
  });
});

test('a claim about an image with no variables says what to check instead', (t) => {
  t.throws(() => given('expect screen menu'), { message: /names no variables.*"expect frame"/ });
});

test('a log holds numbers while only a HAL game could tell, and one object for a steady light', (t) => {
  const logs = [];
  performScript(parse('press s1\nlight 5\nwait 100\nlight 300\nwait 1'), fakeChip(), { logs });
  const kinds = [...new Set(logs[0].inputs)].map((input) => typeof input);
  t.deepEqual(kinds, ['number', 'number', 'object']);
});

test('whatever is done to the controls, with any faults, a recording gives the same input', (t) => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const changes = fc.oneof(
    fc.constant(AT_REST),
    fc.record({ tilt: fc.tuple(between(-3, 3), between(-3, 3), between(-3, 3)) }),
    fc.record({ lux: between(0, 83_865) }),
    fc.record({ celsius: between(-40, 125) }),
    fc.record({ noiseCounts: between(0, 999) }),
  );
  const unit = fc.constantFrom(...'a #"\\\r\n\0\x7f\x85\u2028\ufeffé😀', '\ud800');
  const event = fc.oneof(
    { weight: 5, arbitrary: fc.constant(['tick']) },
    fc.tuple(fc.constantFrom('hold', 'release'), fc.constantFrom(1, 16, 32)),
    fc.tuple(fc.constant('setSensors'), changes),
    fc.tuple(fc.constant('send'), fc.string({ unit })),
    fc.constant(['reset']),
  );
  const faults = fc.constantFrom([], ['noise', 'chatter']);
  const property = fc.property(
    fc.array(event, { maxLength: 40, size: 'max' }),
    faults,
    (events, faults) => {
      const [chip, controls, logs] = [fakeChip(), new Controls(), []];
      const runner = new Runner(chip, { seed: 1, storage: null, level: null }, { logs, faults });
      for (const [name, argument] of events) {
        if (name === 'tick') runner.tick(controls.sample());
        else if (name === 'reset') runner.reset();
        else controls[name](argument);
      }
      const text = Buffer.from(recordingOf({ game: 'a.out' }, logs)).toString();
      return JSON.stringify(given(text)) === JSON.stringify(chip.given);
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 8, numRuns: 500 }));
});

function saved(samples, endsInFault = false) {
  const { body, screen } = writeTest(fakeChip(), logOf(samples), endsInFault);
  const text = testScript({ game: 'a.out' }, body);
  const replay = (chip) =>
    createWorkbenchService(chip).testScript({ file: 'a.play', text, builtInGames: [] });
  return { text, screen, replay };
}

test('a test saved from an image checks the picture before each move, and at the end', (t) => {
  const hovering = { ...IDLE_INPUT, pointerX: 5, pointerY: 5 };
  const { text, replay } = saved([
    ...idleFor(20),
    sending('a'),
    hovering,
    ...idleFor(8),
    sending('b'),
  ]);
  t.deepEqual(
    text
      .replace(/\b[0-9a-f]{8}\b/g, 'HASH')
      .split('\n')
      .slice(6),
    [
      '',
      'wait 1s',
      'expect frame HASH  # tick 20',
      '',
      'send "a"',
      'wait 10',
      'expect frame HASH  # tick 30',
      '',
      'send "b"',
      'wait 1',
      '',
      '# Tick 31, where it was saved',
      'final frame HASH',
      '',
    ],
  );
  t.is(replay(fakeChip()).verdict, 'a.play: 3 checks passed');
  const { boot, ...chip } = fakeChip();
  const frame = () => ({ pixels: new Uint16Array(128 * 128) });
  const dark = { ...chip, boot: (setup) => Object.assign(boot(setup), { frame }) };
  t.regex(replay(dark).verdict, /^a\.play:9: at tick 20: wanted frame/);
});

test('a long run of an image keeps 30 frames at most, and a crash fails until it is mended', (t) => {
  const moves = Array.from({ length: 100 }, () => [...idleFor(5), sending('a')]).flat();
  const { text, screen, replay } = saved([...moves, sending('crash')], true);
  t.is(text.match(/^expect frame/gm).length, 25);
  t.is(screen, 'fault');
  t.like(replay(fakeChip()), { hasPassed: false, verdict: 'fake crashed' });
});
