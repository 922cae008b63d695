import test from 'ava';
import fc from 'fast-check';
import { InputError } from '../../../hal/input-error.js';
import { parseScript } from '../../../simulator/script/parse.js';

const parse = (text) => parseScript(text, 'a.play');
const actions = (text) =>
  parse(text).steps.map(({ file: _file, line: _line, ...action }) => action);

const EVERY_COMMAND = `version 1
game ironman
rules 2
seed 7
storage {"note": "a # is text here"}
wait 3s # a comment
wait until screen menu within 500ms
stick up-left
stick 0 16383
hold s1
release s1
press stick
tap s2
pointer 1 2 down
pointer off
reset 9
expect score >= 3
expect frame scores.png
expect frame 0123abcd
final frame 0123abcd
tilt 0.5 -1 0
light 20
temperature -5
noise 4 LSB
send "a\\n"
`;

test('every command is read', (t) => {
  t.like(parse(EVERY_COMMAND), {
    version: 1,
    rules: 2,
    game: { name: 'ironman', line: 2 },
    seed: 7,
    storage: { note: 'a # is text here' },
  });
  t.deepEqual(actions(EVERY_COMMAND), [
    { kind: 'wait', ticks: 60 },
    {
      kind: 'wait-until',
      limitTicks: 10,
      condition: {
        path: ['screen'],
        operator: '==',
        value: 'menu',
        text: 'menu',
        isBareWord: true,
      },
    },
    { kind: 'stick', x: 0, y: 16383 },
    { kind: 'stick', x: 0, y: 16383 },
    { kind: 'hold', button: 's1' },
    { kind: 'release', button: 's1' },
    { kind: 'press', button: 'stick' },
    { kind: 'tap', button: 's2' },
    { kind: 'pointer', x: 1, y: 2, isHeld: true },
    { kind: 'pointer-off' },
    { kind: 'reset', seed: 9 },
    {
      kind: 'expect',
      condition: {
        path: ['score'],
        operator: '>=',
        value: 3,
        text: '3',
        number: 3,
        isBareWord: false,
      },
    },
    { kind: 'expect-picture', picture: 'scores.png' },
    { kind: 'expect-hash', hash: '0123abcd' },
    { kind: 'final-hash', hash: '0123abcd' },
    { kind: 'sense', changes: { tilt: [0.5, -1, 0] } },
    { kind: 'sense', changes: { lux: 20 } },
    { kind: 'sense', changes: { celsius: -5 } },
    { kind: 'sense', changes: { noiseCounts: 4 } },
    { kind: 'send', text: 'a\n' },
  ]);
});

test('line endings, a BOM, tabs, indents and blank lines change nothing', (t) => {
  for (const messy of [
    `\ufeff${EVERY_COMMAND.replaceAll('\n', '\r\n')}`,
    EVERY_COMMAND.replaceAll('\n', '\r'),
    EVERY_COMMAND.replaceAll('\n', '  \n\n\t'),
    EVERY_COMMAND.replaceAll(' ', '\t').replace(/storage.*/, ''),
    EVERY_COMMAND.replaceAll(' ', ' \u00a0').replace(/storage.*/, ''),
  ]) {
    t.deepEqual(actions(messy), actions(EVERY_COMMAND));
  }
});

test('commands, names, units and hashes are read in any letter case', (t) => {
  const text =
    'wait 1s\nstick up left\nstick centre\npress s1\npointer 1 2 down\nfinal frame 0123abcd';
  t.deepEqual(actions(text.toUpperCase()), actions(text));
});

test('a duration is ticks, seconds or milliseconds', (t) => {
  const ticks = ['87', '87 ticks', '4.35s', '4350 ms'].map(
    (text) => actions(`wait ${text}`)[0].ticks,
  );
  t.deepEqual(ticks, [87, 87, 87, 87]);
});

test("a picture's name may have spaces, accents, quotes and either slash", (t) => {
  t.is(actions('expect frame é dir\\my shot.PNG')[0].picture, 'é dir/my shot.PNG');
  t.is(actions('expect frame "shot #2.png" # why')[0].picture, 'shot #2.png');
});

for (const [line, message] of [
  ['wiat 3', /"wiat" is not a command; did you mean "wait"\?/],
  ['constructor', /is not a command; use one of: /],
  ['wait', /the duration is missing/],
  ['wait -1', /"-1" is not a duration/],
  ['wait 1.5', /not a whole number of 50 ms ticks/],
  ['wait 120ms', /use 100ms or 150ms/],
  ['wait 999999999999', /over the limit of 100000000 ticks/],
  ['wait 100000000', /the waits add up to over the limit/],
  ['wait until screen', /a path and a value are needed/],
  ['stick lfet', /did you mean "left"\?/],
  ['stick 5', /y must be a whole number from 0 to 16383, it is missing/],
  ['stick 0 16384', /not "16384"/],
  ['press', /the button is missing; use one of: s1, s2, stick/],
  ['press s1 s2', /"s1 s2" is not a button/],
  ['pointer 128 0', /x must be a whole number from 0 to 127/],
  ['expect score => 3', /"=>" is not a comparison/],
  ['expect score > lots', /> compares numbers/],
  ['expect screen game over', /put other text in "quotes"/],
  ['expect score != 0;', /"0;" is not a number or one word/],
  ['wait until score 1 within 1000001', /over the limit of 1000000 ticks/],
  ['expect scores [1,', /is not valid JSON/],
  [`expect scores ${'['.repeat(99)}${']'.repeat(99)}`, /nested deeper than 32/],
  ['expect player..x 1', /is not a path/],
  ['expect frame shot.gif', /is not a frame/],
  ['final 0123abcd', /write "final frame"/],
  ['seed 2', /"seed" is given twice/],
  ['game ironman', /"game" comes too late/],
  ['x'.repeat(40_000), /over the limit of 32768 characters/],
  ['w\0a\0i\0t\0', /this is not text/],
  ['\x1b[2J', /"\?\[2J" is not a command/],
]) {
  test(`${JSON.stringify(line.slice(0, 30))} is refused with its line`, (t) => {
    const error = t.throws(() => parse(`seed 1\r\nwait 1\n\n${line}`), {
      instanceOf: InputError,
      message,
    });
    t.regex(error.message, /^a\.play:4: [^\n]+$/);
  });
}

test('a newer version, a bad seed and an oversized storage are refused', (t) => {
  t.throws(() => parse('version 2\nteleport'), { message: /^a\.play:1: .*upgrade Boostercade/ });
  t.throws(() => parse('seed 4294967296'), { message: /from 0 to 4294967295/ });
  t.throws(() => parse(`storage "${'x'.repeat(400_000)}"`), {
    message: /^a\.play:1: storage holds 400000 bytes/,
  });
});

test('any damage to a script gives a script or an error with a line', (t) => {
  const splice = fc.tuple(fc.nat(EVERY_COMMAND.length), fc.nat(6), fc.string({ maxLength: 4 }));
  const property = fc.property(fc.array(splice, { maxLength: 3 }), (splices) => {
    const text = splices.reduce(
      (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
      EVERY_COMMAND,
    );
    try {
      return Array.isArray(parse(text).steps);
    } catch (error) {
      return error instanceof InputError && /^a\.play:\d+: /.test(error.message);
    }
  });
  t.notThrows(() => fc.assert(property, { seed: 5, numRuns: 3000 }));
});
