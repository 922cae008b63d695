import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { packageFile } from '../../../simulator/io/package-files.js';
import { encodePng, readPng } from '../../../simulator/io/png.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { atMenu } from '../../support/ironman.js';

const ROUND = 'wait 3s\npress stick\nwait until screen game-over\n';
const runJson = async (args, cwd) =>
  JSON.parse((await boostercade(['run', 'ironman', '--json', ...args], cwd)).stdout);

test('--json prints the ticks, the state and the frame, as the library gives them', async (t) => {
  const { state, frame } = atMenu();
  t.deepEqual(await runJson(['--ticks', '60']), { ticks: 60, state, frame });
});

test('without --json it prints the state for people', async (t) => {
  const { stdout } = await boostercade(['run', 'IRONMAN']);
  t.regex(stdout, /^ironman at tick 0, frame [0-9a-f]{8}\n {2}screen +"intro"\n/);
});

test('--ticks runs after the script, and the seed is 1 unless given', async (t) => {
  const cwd = folderWith({ 'a.play': 'wait 3s\npress stick' });
  const [plain, one, two] = await Promise.all(
    [[], ['--seed', '1'], ['--seed', '2']].map((seed) =>
      runJson(['--script', 'a.play', '--ticks', '70', ...seed], cwd),
    ),
  );
  t.is(plain.ticks, 132);
  t.deepEqual(plain, one);
  t.notDeepEqual(one.state.obstacles, two.state.obstacles);
});

test('--screenshot is 128×128 unless scaled', async (t) => {
  const cwd = folderWith();
  await boostercade(['run', 'ironman', '--ticks', '60', '--screenshot', 'a.png'], cwd);
  await boostercade(['run', 'ironman', '--screenshot', 'new folder/b.png', '--scale', '3'], cwd);
  t.true(
    readPng(join(cwd, 'a.png')).data.equals(
      readPng(packageFile('test/plays/ironman/menu.png')).data,
    ),
  );
  t.like(readPng(join(cwd, 'new folder/b.png')), { width: 384, height: 384 });
});

test('scores last only with --data-dir', async (t) => {
  const cwd = folderWith({ 'a.play': ROUND });
  await runJson(['--script', 'a.play'], cwd);
  t.deepEqual(readdirSync(cwd), ['a.play']);
  await runJson(['--script', 'a.play', '--data-dir', 'saves'], cwd);
  t.is((await runJson(['--script', 'a.play', '--data-dir', 'saves'], cwd)).state.scores.length, 2);
});

test("replaying a recording never replaces today's scores", async (t) => {
  const save = readFileSync(packageFile('test/fixtures/saves/version-1/ironman.json'), 'utf8');
  const cwd = folderWith({ 'a.play': `storage null\n${ROUND}`, 'ironman.json': save });
  const { stderr } = await boostercade(
    ['run', 'ironman', '--script', 'a.play', '--data-dir', '.'],
    cwd,
  );
  t.regex(stderr, /^warning: a\.play brings its own storage/);
  t.is(readFileSync(join(cwd, 'ironman.json'), 'utf8'), save);
});

// Loaded before the command: it writes half of the save and then kills the process outright.
const DIE_MID_WRITE = `
  const fs = require('node:fs');
  const { writeFileSync } = fs;
  fs.writeFileSync = (file, text) => {
    writeFileSync(file, text.slice(0, text.length / 2));
    process.kill(process.pid, 'SIGKILL');
  };`;

test('a process killed in the middle of a save loses nothing already saved', async (t) => {
  const cwd = folderWith({ 'a.play': ROUND, 'die.cjs': DIE_MID_WRITE });
  const args = ['--script', 'a.play', '--data-dir', 'saves'];
  const { state } = await runJson(args, cwd);
  const killed = spawnSync(
    process.execPath,
    ['-r', './die.cjs', packageFile('dist/cli.js'), 'run', 'ironman', ...args],
    { cwd },
  );
  // Windows has no signals, and gives 1 for a process that was ended.
  t.is(killed.signal ?? killed.status, process.platform === 'win32' ? 1 : 'SIGKILL');
  t.deepEqual((await runJson(['--data-dir', 'saves'], cwd)).state.scores, state.scores);
});

test('a different final frame is only a warning', async (t) => {
  const cwd = folderWith({ 'a.play': 'wait 1\nfinal frame 00000000' });
  const { status, stderr } = await boostercade(['run', 'ironman', '--script', 'a.play'], cwd);
  t.is(status, 0);
  t.regex(stderr, /^warning: a\.play:2: the recording ended on frame 00000000/);
});

test('a failed expectation exits with 1 and leaves no output', async (t) => {
  const cwd = folderWith({ 'a.play': `${ROUND}expect screen menu` });
  const args = ['--script', 'a.play', '--json', '--screenshot', 'a.png', '--data-dir', 'saves'];
  const { status, stdout, stderr } = await boostercade(['run', 'ironman', ...args], cwd);
  t.deepEqual([status, stdout, readdirSync(cwd)], [1, '', ['a.play']]);
  t.regex(stderr, /^a\.play:4: at tick \d+: wanted screen "menu", got "game-over"\n$/);
});

for (const [status, args, message] of [
  [2, '', /name a command/],
  [2, 'paly', /Did you mean play/],
  [2, 'run', /name a game/],
  [2, 'run ironman --frobnicate', /Unknown argument: frobnicate/],
  [2, 'run ironman extra', /Unknown argument: extra/],
  [2, 'run ironman --ticks', /Not enough arguments following: ticks/],
  [2, 'run ironman --ticks -1', /--ticks must be a whole number/],
  [2, 'run ironman --ticks 1.5', /--ticks must be a whole number/],
  [2, 'run ironman --no-script', /--script needs a value/],
  [2, 'run ironman --seed abc', /--seed must be a whole number from 0 to 4294967295, not "abc"/],
  [2, 'run ironman --scale 2', /add --screenshot/],
  [2, 'run ironman --screenshot a.jpg', /end its name in \.png/],
  [2, 'play --http-port 70000', /--http-port must be/],
  [1, 'run ironmna', /did you mean "ironman"\?/],
  [1, 'run ./gone.ts', /^gone\.ts: there is no such file/],
  [1, 'run .', /it has none of game\.ts/],
  [1, 'run ironman --script gone.play', /^gone\.play: cannot read it/],
]) {
  test(`"${args}" exits with ${status} and a short message`, async (t) => {
    const result = await boostercade(args.split(' ').filter(Boolean));
    t.like(result, { status, stdout: '' });
    t.regex(result.stderr, message);
    t.true(result.stderr.trim().split('\n').length <= 2);
  });
}

const OWN_GAME = `import { defineGame } from 'boostercade';
import dot from './dot.png';

export default defineGame('mine', (hal) => ({
  update(): void {
    if (hal.buttons.s1.pressed) throw new Error('boom');
  },
  draw: (lcd) => lcd.drawSprite(dot, 0, 0),
  inspect: () => ({ screen: 'only', slot: dot.at(0, 0) }),
}));`;

const ownGame = (files = {}) =>
  folderWith({
    'my game/game.ts': OWN_GAME,
    'my game/dot.png': encodePng({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) }),
    'my game/palette.hex': '000000\nff0000',
    'a.play': 'wait 2\npress s1',
    ...files,
  });

test('a game of your own runs from its folder, with its art and no install', async (t) => {
  const { stdout } = await boostercade(['run', 'my game', '--json'], ownGame());
  t.deepEqual(JSON.parse(stdout).state, { screen: 'only', slot: 1 });
});

test('an exception in your game gives its tick, and your file and line only', async (t) => {
  const { status, stderr } = await boostercade(['run', 'my game', '--script', 'a.play'], ownGame());
  t.is(status, 1);
  t.regex(
    stderr,
    /^mine failed in update\(\) at tick 3: boom\n +at .*\(my game.game\.ts:6:\d+\)\n$/,
  );
});

for (const [fault, files, message] of [
  [
    'a syntax error',
    { 'my game/game.ts': '\nconst = 1;' },
    /^my game\/game\.ts:2: Expected identifier/,
  ],
  ['no default export', { 'my game/game.ts': 'export {};' }, /it exports no game/],
  ['a damaged picture', { 'my game/dot.png': 'not one' }, /^my game.dot\.png: it is not a PNG/],
]) {
  test(`a game with ${fault} is refused in one line`, async (t) => {
    const { status, stderr } = await boostercade(['run', 'my game'], ownGame(files));
    t.deepEqual([status, stderr.trim().split('\n').length], [1, 1]);
    t.regex(stderr, message);
  });
}

test('what a game logs stays out of --json', async (t) => {
  const cwd = ownGame({
    'my game/game.ts': OWN_GAME.replace('if (hal', "console.log('debug'); if (hal"),
  });
  const { stdout, stderr } = await boostercade(['run', 'my game', '--ticks', '1', '--json'], cwd);
  t.deepEqual([JSON.parse(stdout).ticks, stderr], [1, 'debug\n']);
});
