// Whatever a game does is held against that game alone, and the command ends properly.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { boostercade, spawnPlay, until } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { counterSource } from '../../support/sources.js';
import { hasCommand, testNeeding } from '../../support/tools.js';

const LIMIT = ['--time-limit', '1'];
const onTick3 = (code) => counterSource({ update: `if (ticks === 3) { ${code} }` });

const IN_UPDATE = 'in update() at tick 3';
const HUNG = 'it was still running after 1 s';
const FULL = 'it used over 512 MiB of memory';

/** Each is on line 7. */
const ACCIDENTS = [
  ['process.exit(0)', `${IN_UPDATE}: it called process.exit(0)`],
  ['try { process.exit(0); } catch {}', `${IN_UPDATE}: it called process.exit(0)`],
  ['setTimeout(() => { throw new Error("late"); }, 60_000)', 'between ticks: late'],
  ['setInterval(() => { throw new Error("late"); }, 60_000)', 'between ticks: late'],
  ['(async () => { await 0; throw new Error("late"); })()', 'between ticks: late'],
  ['setTimeout(() => { for (;;); })', `between ticks: ${HUNG}`],
  ['(async () => { for (;;) await 0; })()', `between ticks: ${HUNG}`],
  ['const again = () => process.nextTick(again); again()', `between ticks: ${HUNG}`],
  ['/^(a+)+$/.test("a".repeat(99) + "b")', `${IN_UPDATE}: ${HUNG}`],
  ['for (const all = []; ; ) all.push(new Array(1e5).fill(0))', `${IN_UPDATE}: ${FULL}`, []],
  ['for (const all = []; ; ) all.push(new Uint8Array(1e6).fill(1))', `${IN_UPDATE}: ${FULL}`, []],
];

for (const [code, message, limit = LIMIT] of ACCIDENTS) {
  test.serial(`under test, ${code} fails its own script at its line`, async (t) => {
    const cwd = folderWith({
      'bad.ts': onTick3(code),
      'a.play': 'game bad.ts\nwait 5\nexpect count 5',
      'b.play': 'game bad.ts\nwait 2\nexpect count 2',
    });
    const flags = limit.length > 0 ? limit : ['--time-limit', '60'];
    const { status, stdout, stderr } = await boostercade(['test', ...flags], cwd);
    t.deepEqual(
      [status, stdout],
      [1, 'FAIL  a.play\nok    b.play (1 check)\n\n1 passed, 1 failed\n'],
    );
    const failure = stderr.slice(stderr.indexOf('mine failed'));
    t.true(failure.startsWith(`mine failed ${message}`), stderr);
    t.regex(failure, /\n +at .*bad\.ts:7:/);
  });
}

test('run and export report the same way, and leave no output', async (t) => {
  const cwd = folderWith({
    'exit.ts': counterSource({ update: 'process.exit(0);' }),
    'late.ts': counterSource({ update: 'Promise.reject(new Error("late"));' }),
    'top.ts': counterSource({ top: 'process.exit(0);' }),
  });
  for (const [game, message] of [
    ['exit.ts', /^mine failed in update\(\) at tick 1: it called process\.exit.*exit\.ts:7:/s],
    ['late.ts', /^mine failed between ticks: late\n.*late\.ts:7:/s],
    ['top.ts', /^top\.ts failed to load: it called process\.exit.*top\.ts:1:/s],
  ]) {
    for (const args of [
      ['run', game, '--ticks', '1', '--screenshot', 'out.png'],
      ['export', game, '-o', 'out.html'],
    ]) {
      const { status, stdout, stderr } = await boostercade(args, cwd);
      t.deepEqual([status, stdout, existsSync(join(cwd, args.at(-1)))], [1, '', false]);
      t.regex(stderr, message);
    }
  }
  const played = await boostercade(['play', 'top.ts', '--no-open', '--data-dir', '.'], cwd);
  t.like(played, { status: 1, stdout: '' });
});

test('a process that is killed, and a throw of no Error, still fail only their game', async (t) => {
  const cwd = folderWith({
    'kill.ts': onTick3('process.kill(process.pid, "SIGKILL")'),
    'odd.ts': onTick3('throw Object.create(null)'),
    'a.play': 'game kill.ts\nwait 5',
    'b.play': 'game odd.ts\nwait 5',
    'c.play': 'game kill.ts\nwait 2',
  });
  const { stdout, stderr } = await boostercade(['test'], cwd);
  t.regex(stdout, /ok +c\.play.*1 passed, 2 failed/s);
  t.regex(
    stderr,
    /^mine failed while running: its process ended.*\nmine failed in update\(\) at tick 3: /,
  );
});

test('an endless loop in inspect() is stopped, with its line', async (t) => {
  const cwd = folderWith({
    'game.ts': counterSource().replace(
      "inspect: () => ({ screen: 'game', count })",
      'inspect() { for (;;); }',
    ),
  });
  const { status, stderr } = await boostercade(['run', '.', ...LIMIT], cwd);
  t.is(status, 1);
  t.regex(stderr, /^mine failed in inspect\(\) at tick 0: it was still running.*\n.*game\.ts:13:/);
});

test('timers that do no harm get a warning, a result and an exit', async (t) => {
  const update = `setInterval(() => setTimeout(() => {}, 1e6), 1e6);
    const fail = () => { throw new Error('cancelled'); };
    clearTimeout(setTimeout(fail));
    clearTimeout(+setTimeout(fail));
    setTimeout(fail).close();
    setTimeout(fail, 1e6).unref();`;
  const cwd = folderWith({ 'game.ts': counterSource({ update }), 'a.play': 'game .\nwait 2' });
  const { status, stdout, stderr } = await boostercade(['test'], cwd);
  t.is(status, 0);
  t.regex(stdout, /1 passed/);
  t.regex(stderr, /^(warning: game\.ts:7: set(Interval|Timeout) differs .*\n){2}$/);
});

test('what a game does to the globals is warned of, and reaches no other run', async (t) => {
  const spoiler = `Math.max = () => 0;
    globalThis.left = (globalThis.left ?? 0) + 1;
    Array.prototype.extra = 1;
    count = left;`;
  const cwd = folderWith({
    'spoiler.ts': counterSource({ update: spoiler }),
    'next.ts': counterSource({
      update: 'count = Math.max(1, 7) + (globalThis.left ?? [].extra ?? 0);',
    }),
    'a.play': 'game spoiler.ts\nwait 2\nexpect count 2\nreset\nwait 1\nexpect count 1',
    'b.play': 'game spoiler.ts\nwait 2\nexpect count 2',
    'c.play': 'game next.ts\nwait 1\nexpect count 7',
  });
  const { stdout, stderr } = await boostercade(['test'], cwd);
  t.regex(stdout, /3 passed, 0 failed/);
  t.deepEqual(stderr.match(/(?<=^warning: ).*(?= is shared)/gm), [
    'spoiler.ts:7: Math.max',
    'spoiler.ts:8: globalThis.left',
    'spoiler.ts:9: Array.prototype.extra',
  ]);
});

test('games share a process only while none has left a trace in it', async (t) => {
  const traces = [
    '',
    '',
    'Object.freeze(Math);',
    '',
    'process.chdir("/");',
    '',
    'new MessageChannel().port1.onmessage = () => {};',
    '',
  ];
  const files = {};
  for (const [number, trace] of traces.entries()) {
    // Spelt so that it is not itself a use of the process.
    const update = `console.log(globalThis['pro'.concat('cess')].pid); ${trace}`;
    files[`${number}.ts`] = counterSource({ update });
    files[`${number}.play`] = `game ${number}.ts\nwait 1`;
  }
  const pids = (await boostercade(['test'], folderWith(files))).stdout.match(/^\d+$/gm);
  t.deepEqual(
    pids.map((pid) => pids.indexOf(pid)),
    [0, 0, 0, 3, 3, 5, 5, 7],
  );
});

test('a game that replaces the console or a clock does not fail the next', async (t) => {
  const cwd = folderWith({
    'a.ts': counterSource({ update: 'console = { log() {} };' }),
    'c.ts': counterSource({ update: 'performance.mark = () => { throw new Error("mine"); };' }),
    'next.ts': counterSource({ update: 'console.warn("fine"); performance.mark("fine");' }),
    ...Object.fromEntries(
      ['a', 'next', 'c', 'next'].map((game, at) => [`${at}.play`, `game ${game}.ts\nwait 1`]),
    ),
  });
  t.regex((await boostercade(['test'], cwd)).stdout, /4 passed, 0 failed/);
});

test("a game's logging has no colour codes, even where they are asked for", async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource({ update: 'console.log("n", 1);' }) });
  const { stdout } = await boostercade(['run', '.', '--ticks', '1'], cwd, {
    env: { FORCE_COLOR: '1' },
  });
  t.regex(stdout, /^n 1\n/);
});

test('under --tap, what a game writes to stdout is a comment on stderr', async (t) => {
  const cwd = folderWith({
    'game.ts': counterSource({ update: 'process.stdout.write("ok 1 - a.play");' }),
    'a.play': 'game .\nwait 1\nexpect count 9',
  });
  const { status, stdout, stderr } = await boostercade(['test', '--tap'], cwd);
  t.deepEqual(
    [status, stdout.match(/^(not )?ok .*/gm), stderr],
    [1, ['not ok 1 - a.play'], '# ok 1 - a.play\n'],
  );
});

test('what a game logged before it hung is not lost', async (t) => {
  const cwd = folderWith({ 'game.ts': onTick3('console.log("got to", { ticks }); for (;;);') });
  const { stdout } = await boostercade(['run', '.', '--ticks', '3', ...LIMIT], cwd);
  t.is(stdout, 'got to { ticks: 3 }\n');
});

const withProcesses = testNeeding({
  Linux: process.platform === 'linux',
  pgrep: hasCommand('pgrep'),
});

/** A zombie has ended, though nobody has collected it yet. */
function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

withProcesses('a game that has hung does not outlive a command that is killed', async (t) => {
  const cwd = folderWith({ 'game.ts': onTick3('console.log(process.pid); for (;;);') });
  const run = spawnPlay(t, ['.', '--ticks', '3', '--time-limit', '0'], { cwd, command: 'run' });
  const pid = Number(await until(() => run.output.stdout));
  t.true(isRunning(pid));
  await run.stop('SIGKILL');
  t.true(await until(() => !isRunning(pid)));
});

withProcesses('however many games are tested, one is loaded at a time', async (t) => {
  const files = {};
  for (const number of [1, 2, 3, 4]) {
    const update = number === 4 ? 'console.log("last"); for (;;);' : '';
    files[`${number}.ts`] = counterSource({ update, top: 'globalThis.left = 1;' });
    files[`${number}.play`] = `game ${number}.ts\nwait 1`;
  }
  const { child, output } = spawnPlay(t, ['--time-limit', '0'], {
    cwd: folderWith(files),
    command: 'test',
  });
  await until(() => output.stdout.includes('last'));
  const guests = execFileSync('pgrep', ['-P', String(child.pid), '-f', 'guest.js'], {
    encoding: 'utf8',
  });
  t.is(guests.trim().split('\n').length, 1);
});

test('with a debugger and no time limit, the game runs where its breakpoints work', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource({ update: 'count = process.ppid;' }) });
  const env = { NODE_OPTIONS: '--inspect=127.0.0.1:0' };
  const args = ['run', '.', '--ticks', '1', '--json', '--time-limit', '0'];
  t.is(JSON.parse((await boostercade(args, cwd, { env })).stdout).state.count, process.pid);
  t.not(JSON.parse((await boostercade(args, cwd)).stdout).state.count, process.pid);
});
