// The command among awkward names, folders, disks and terminals.

import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { boostercade, spawnPlay, until } from '../../support/cli.js';
import { folderWith, slashed } from '../../support/files.js';
import { counterSource } from '../../support/sources.js';
import { canLink, hasCommand, POSIX, testNeeding } from '../../support/tools.js';

const PASSES = 'game ironman\nexpect screen intro';
const linkTest = testNeeding({ 'symbolic links': canLink() });

test('names after -- are used, even those that look like options', async (t) => {
  const stale = 'game ironman\nexpect frame 00000000';
  const cwd = folderWith({
    '-one.play': stale,
    'two.play': stale,
    'help/game.ts': counterSource(),
  });
  t.regex((await boostercade(['test', '--update', '--', '-one.play'], cwd)).stdout, /\n1 passed/);
  t.not(readFileSync(join(cwd, '-one.play'), 'utf8'), stale);
  t.is(readFileSync(join(cwd, 'two.play'), 'utf8'), stale);
  t.regex((await boostercade(['run', '--', 'help'], cwd)).stdout, /^mine at tick 0/);
  t.regex((await boostercade(['check', '--', 'two.play'], cwd)).stdout, /^two\.play: play, 1 step/);
  t.is((await boostercade(['run', 'ironman', '--', 'extra'], cwd)).status, 2);
});

linkTest('a linked folder is searched, once, even if links go round in a circle', async (t) => {
  const cwd = folderWith({ 'own/a.play': PASSES });
  symlinkSync(folderWith({ 'b.play': PASSES }), join(cwd, 'linked'));
  symlinkSync(join(cwd, 'own'), join(cwd, 'again'));
  symlinkSync(cwd, join(cwd, 'own/loop'));
  const { stdout } = await boostercade(['test'], cwd);
  t.deepEqual(slashed(stdout).match(/\S+\.play/g), ['linked/b.play', 'own/a.play']);
});

linkTest('a recording made through a linked folder replays by either path', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource(), 'level.json': '1', 'deep/down/.keep': '' });
  symlinkSync(join(cwd, 'deep/down'), join(cwd, 'link'));
  const args = [
    'run',
    'game.ts',
    '--level',
    'level.json',
    '--ticks',
    '2',
    '--record',
    'link/a.play',
  ];
  await boostercade(args, cwd);
  for (const path of ['link/a.play', 'deep/down/a.play']) {
    t.like(await boostercade(['test', path], cwd), { status: 0, stderr: '' });
  }
});

linkTest(
  "a script whose game is beside the link to the script's folder still finds it",
  async (t) => {
    const cwd = folderWith({ 'game.ts': counterSource() });
    symlinkSync(folderWith({ 'a.play': 'game ../game.ts\nexpect count 0' }), join(cwd, 'tests'));
    t.like(await boostercade(['test'], cwd), { status: 0, stderr: '' });
  },
);

// Root may read anything, unless it gives that right up.
const isRoot = process.getuid?.() === 0;
testNeeding({ Linux: process.platform === 'linux', setpriv: !isRoot || hasCommand('setpriv') })(
  'a folder that cannot be read is one failure, and the rest goes on',
  async (t) => {
    const cwd = folderWith({ 'a.play': PASSES, 'locked/b.play': PASSES, 'z.play': PASSES });
    chmodSync(join(cwd, 'locked'), 0);
    t.teardown(() => chmodSync(join(cwd, 'locked'), 0o700));
    const caps = '-dac_override,-dac_read_search';
    const through = isRoot ? ['setpriv', `--bounding-set=${caps}`, `--inh-caps=${caps}`] : [];
    for (const args of [['test'], ['check', '.']]) {
      const { status, stdout, stderr } = await boostercade(args, cwd, { through });
      t.deepEqual([status, stdout.match(/\w\.play/g)], [1, ['a.play', 'z.play']]);
      t.regex(stderr, /^locked: cannot read it \(permission denied\).*\n$/);
    }
  },
);

test('play goes on when nobody reads its stderr any more', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource({ update: 'Math.random();' }) });
  const play = spawnPlay(t, ['.', '--no-open', '--http-port', '0'], { cwd });
  play.child.stderr.destroy();
  await until(() => play.output.stdout.includes('Ctrl-C') || play.child.exitCode !== null);
  t.true((await fetch(/http:\S+/.exec(play.output.stdout)[0])).ok);
  t.is((await play.stop()).status, 0);
});

testNeeding({ '/dev/full': existsSync('/dev/full') })(
  'a full disk gets one plain line, for stdout, an output file or a temporary one',
  async (t) => {
    const cwd = folderWith({ 'a.play': PASSES, 'game.ts': counterSource() });
    const through = ['sh', '-c', '"$@" > /dev/full', 'sh'];
    for (const args of [['run', 'ironman'], ['test'], ['check', 'a.play'], ['--help']]) {
      t.like(await boostercade(args, cwd, { through }), {
        status: 1,
        stderr: 'cannot write the output (the disk is full); send it elsewhere\n',
      });
    }
    t.like(await boostercade(['run', 'ironman', '--record', '/dev/full'], cwd), {
      status: 1,
      stderr: '/dev/full: cannot write it (the disk is full); choose another path\n',
    });
    const { stderr } = await boostercade(['run', '.'], cwd, { env: { TMPDIR: '/dev/full' } });
    t.regex(
      stderr,
      /^\/dev\/full: cannot write a temporary file \(.*\); make room, or set TMPDIR\n$/,
    );
  },
);

testNeeding(POSIX)(
  'escape codes in state, logs, errors and file names are shown as text',
  async (t) => {
    const codes = '\x1b[31m\x07\x9b2J\r';
    const text = JSON.stringify(codes);
    const source = counterSource({
      update: `console.log(${text} + "."); if (ticks === 2) throw new Error(${text} + ".");`,
    }).replace("screen: 'game'", `screen: ${text}, [${text}]: 1`);
    const name = `a${codes}\nok    b.play`;
    const cwd = folderWith({ 'game.ts': source, [name]: 'game .\nwait 2' });
    for (const args of [
      ['run', '.', '--ticks', '1'],
      ['test'],
      ['test', '--tap'],
      ['check', '.'],
    ]) {
      const { stdout, stderr } = await boostercade(args, cwd);
      t.notRegex(stdout + stderr, /[^\P{Cc}\n]|^ok/mu);
      t.regex(stdout + stderr, /\\u001b\[31m/);
    }
    const { stdout } = await boostercade(['run', '.', '--json'], cwd);
    t.notRegex(stdout, /[^\P{Cc}\n]/u);
    t.is(JSON.parse(stdout).state.screen, codes);
  },
);

test('run refuses to write a recording that test could not read', async (t) => {
  const cwd = folderWith();
  const args = ['run', 'selftest', '--ticks', '1600000', '--faults', 'noise', '--record', 'a.play'];
  const { status, stdout, stderr } = await boostercade([...args, '--screenshot', 'a.png'], cwd);
  t.deepEqual([status, stdout], [1, '']);
  t.regex(stderr, /^a\.play: a play script has a limit of 32 MiB/);
  t.false(existsSync(join(cwd, 'a.play')) || existsSync(join(cwd, 'a.png')));
});

for (const [encoding, encode] of Object.entries({
  'UTF-8 with a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
})) {
  test(`a game's source and data are read from ${encoding}`, async (t) => {
    const source = counterSource({ top: "import word from './word.json';" });
    const cwd = folderWith({
      'game.ts': encode(source.replace("screen: 'game'", "screen: 'café', word")),
      'word.json': encode('"été"'),
    });
    const { stdout } = await boostercade(['run', '.', '--json'], cwd);
    t.like(JSON.parse(stdout).state, { screen: 'café', word: 'été' });
  });
}
