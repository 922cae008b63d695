// What `run` and `test` do for the author of a game that is not right yet.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { decodeGif } from '../../../simulator/formats/pictures/gif-reader.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { counterSource } from '../../support/sources.js';

const LOOP = 'while (ticks === 3);';
const LIMIT = ['--time-limit', '1'];

for (const [part, line] of [
  ['update', 7],
  ['draw', 10],
]) {
  test.serial(`run stops an endless loop in ${part}(), and says where and when`, async (t) => {
    const cwd = folderWith({ 'loop.ts': counterSource({ [part]: LOOP }) });
    const args = ['run', 'loop.ts', '--ticks', '3', '--screenshot', 'end.png', ...LIMIT];
    const { status, stdout, stderr } = await boostercade(args, cwd);
    t.deepEqual([status, stdout, existsSync(join(cwd, 'end.png'))], [1, '', false]);
    t.true(stderr.includes(`mine failed in ${part}() at tick 3: it was still running after 1 s`));
    t.true(stderr.includes(`(loop.ts:${line}:`), stderr);
  });
}

test('a loop outside the game, which runs as the file loads, is stopped too', async (t) => {
  const cwd = folderWith({ 'top.ts': counterSource({ top: 'for (;;);' }) });
  const { status, stderr } = await boostercade(['run', 'top.ts', ...LIMIT], cwd);
  t.is(status, 1);
  t.regex(stderr, /top\.ts failed to load: it was still running/);
});

test('under test, an endless loop fails its script and the rest still run', async (t) => {
  const cwd = folderWith({
    'loop.ts': counterSource({ update: LOOP }),
    'a.play': 'game loop.ts\nwait 9',
    'b.play': 'game loop.ts\nwait 2\nexpect count 2',
  });
  const { status, stdout, stderr } = await boostercade(['test', ...LIMIT], cwd);
  t.is(status, 1);
  t.regex(stdout + stderr, /update\(\) at tick 3: it was still running/);
  t.regex(stdout, /FAIL +a\.play.*ok +b\.play.*1 passed, 1 failed/s);
});

test('chance and the wall clock are warned of by line, but not in a comment or a string', async (t) => {
  const cwd = folderWith({
    'game.ts': counterSource({
      top: '/* Math.random() */ const hint = "Date.now()";',
      update: 'if (Math.random() > 2) hal.storage.write(hint);',
      draw: 'lcd.clear(Date.now() % 2);',
    }),
  });
  const { status, stderr } = await boostercade(['run', 'game.ts'], cwd);
  t.is(status, 0);
  const [chance, clock, ...others] = stderr.trim().split('\n');
  t.regex(chance, /^warning: game\.ts:7: Math\.random .*use new Random\(hal\.seed\)$/);
  t.regex(clock, /^warning: game\.ts:10: Date .*count ticks/);
  t.deepEqual(others, []);
});

test('--verify-determinism passes a sound game, and names the tick where another slips', async (t) => {
  const cwd = folderWith({
    'good.ts': counterSource(),
    'bad.ts': counterSource({ draw: 'if (ticks >= 5) count++;' }),
    'good.play': 'game good.ts\nwait 9\nexpect screen game',
    'bad.play': 'game bad.ts\nwait 9\nexpect screen game',
  });
  t.is((await boostercade(['test'], cwd)).status, 0);

  const tested = await boostercade(['test', '--verify-determinism'], cwd);
  t.is(tested.status, 1);
  t.regex(tested.stdout, /ok +good\.play \(1 check, deterministic\)/);
  t.regex(
    tested.stdout + tested.stderr,
    /bad\.play: the runs first differ at tick 5: state\.count/,
  );

  const run = (game) => boostercade(['run', game, '--ticks', '9', '--verify-determinism'], cwd);
  t.is((await run('good.ts')).status, 0);
  const bad = await run('bad.ts');
  t.is(bad.status, 1);
  t.regex(bad.stderr, /the runs first differ at tick 5/);
});

test('--tap writes nothing but TAP, whatever the files are called or the game prints', async (t) => {
  const cwd = folderWith({
    'game.ts': counterSource({ update: 'console.log("ok 9 - forged");' }),
    'a.play': 'game game.ts\nwait 2\nexpect count 2',
    'b # SKIP.play': 'game game.ts\nwait 2\nexpect count 3',
  });
  const { status, stdout } = await boostercade(['test', '--tap'], cwd);
  t.is(status, 1);
  t.deepEqual(
    stdout.split('\n').filter((line) => !line.startsWith('#')),
    [
      'TAP version 13',
      '1..2',
      'ok 1 - a.play',
      'not ok 2 - b \\# SKIP.play',
      '  ---',
      '  message: "b # SKIP.play:3: at tick 2: wanted count 3, got 2"',
      '  ...',
      '',
    ],
  );
});

test('faults follow the seed, and a recording of them replays without the option', async (t) => {
  const cwd = folderWith({
    'game.ts': counterSource({ update: 'count = (count * 31 + hal.joystick.x) % 1_000_003;' }),
  });
  const countAfter = async (...args) => {
    const { stdout, stderr } = await boostercade(['run', 'game.ts', '--json', ...args], cwd);
    t.is(stderr, '');
    return JSON.parse(stdout).state.count;
  };
  const faulty = ['--ticks', '40', '--faults', 'noise,off-centre'];
  const count = await countAfter(...faulty, '--seed', '5', '--record', 'a.play');
  t.is(await countAfter(...faulty, '--seed', '5'), count);
  t.not(await countAfter(...faulty, '--seed', '6'), count);
  t.not(await countAfter('--ticks', '40', '--seed', '5'), count);
  t.is(await countAfter('--script', 'a.play'), count);
});

test('a recording never replaces the script that it is made from', async (t) => {
  const cwd = folderWith({ 'a.play': '# mine\nwait 1' });
  const args = ['run', 'ironman', '--script', 'a.play', '--record', './a.play'];
  t.is((await boostercade(args, cwd)).status, 2);
  t.is(readFileSync(join(cwd, 'a.play'), 'utf8'), '# mine\nwait 1');
});

test('a misspelt fault is refused with the nearest name', async (t) => {
  const { status, stderr } = await boostercade(['run', 'ironman', '--faults', 'nose']);
  t.is(status, 2);
  t.regex(stderr, /--faults has no "nose"; did you mean "noise"\?/);
});

test('--gif films every tick at the pace of the console', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource() });
  const args = ['run', 'game.ts', '--ticks', '10', '--gif', 'run.gif', '--scale', '2'];
  t.like(await boostercade(args, cwd), { status: 0, stderr: '' });
  const { frames, delaysMs } = decodeGif(readFileSync(join(cwd, 'run.gif')), 'run.gif');
  t.like(frames[0], { width: 256, height: 256 });
  t.deepEqual(delaysMs, Array(10).fill(50));
});
