// The install tests run the new game's own npm scripts. These need no registry.

import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { boostercade } from '../../support/cli.js';
import { folderWith, slashed } from '../../support/files.js';

const QUOTE = process.platform === 'win32' ? '"' : "'";

test('a new game runs, passes its test and exports, by the path of its folder', async (t) => {
  const cwd = folderWith();
  const made = await boostercade(['new', 'jeux/Mon jeu é'], cwd);
  t.like(made, { status: 0, stderr: '' });
  t.regex(made.stdout, /^Made the game Mon-jeu-é\./);
  t.true(made.stdout.includes(`cd ${QUOTE}jeux/Mon jeu é${QUOTE}`));

  const ran = await boostercade(['run', 'jeux/Mon jeu é', '--json'], cwd);
  t.like(JSON.parse(ran.stdout), { state: { screen: 'title', lives: 3 } });
  t.is(ran.stderr, '');
  const tested = await boostercade(['test', 'jeux/Mon jeu é', '--verify-determinism'], cwd);
  t.regex(tested.stdout, /\n1 passed, 0 failed/);
  t.is((await boostercade(['export', 'jeux/Mon jeu é', '-o', 'game.html'], cwd)).status, 0);
  t.true(existsSync(join(cwd, 'game.html')));
});

test('the new game keeps up on the smallest board, and works with faulty controls', async (t) => {
  const cwd = folderWith({ 'round.play': 'press stick\nstick right\nwait 3s' });
  await boostercade(['new', 'mine'], cwd);
  const args = ['run', 'mine', '--script', 'round.play', '--board', 'emulated:uno'];
  const { status, stdout } = await boostercade(args, cwd);
  t.is(status, 0);
  const [, shown, all] = /frames shown +(\d+) of (\d+)/.exec(stdout);
  t.true(shown / all > 0.9, stdout);
  t.is((await boostercade(['test', 'mine', '--faults', 'all'], cwd)).status, 0);
});

test('an empty folder is used, and a name never shares the saves of a built-in game', async (t) => {
  const cwd = join(folderWith(), 'ironman');
  mkdirSync(cwd);
  t.like(await boostercade(['new', '.'], cwd), { status: 0, stderr: '' });
  t.regex(readFileSync(join(cwd, 'game.ts'), 'utf8'), /defineGame\('my-ironman'/);
});

test('a folder with files in it, or a file, is left as it is', async (t) => {
  const cwd = folderWith({ 'work/game.ts': 'my work', notes: 'my notes' });
  const folder = await boostercade(['new', 'work'], cwd);
  t.like(folder, { status: 1, stdout: '' });
  t.regex(folder.stderr, /work: this folder has files in it; name a new or empty folder/);
  const file = await boostercade(['new', 'notes'], cwd);
  t.like(file, { status: 1, stdout: '' });
  t.regex(file.stderr, /notes: there is a file of this name/);

  t.deepEqual(readdirSync(cwd, { recursive: true }).map(slashed).sort(), [
    'notes',
    'work',
    'work/game.ts',
  ]);
  t.is(readFileSync(join(cwd, 'work/game.ts'), 'utf8'), 'my work');
  t.is(readFileSync(join(cwd, 'notes'), 'utf8'), 'my notes');
});

test('a new C game passes its tests with no compiler, and nothing installed', async (t) => {
  const cwd = folderWith();
  const env = { PATH: cwd, npm_command: 'test' };
  const made = await boostercade(['new', 'Mon jeu é', '--c'], cwd, { env });
  t.like(made, { status: 0, stderr: '' });
  t.regex(made.stdout, /^Made the game Mon-jeu-e\..*cd ['"]Mon jeu é['"]\n +boostercade play \./s);
  const read = (name) => readFileSync(join(cwd, 'Mon jeu é', name), 'utf8');
  t.regex(read('.gitignore'), /^build\/$/m);
  t.regex(read('.vscode/launch.json'), /\/Mon-jeu-e\.elf"/);
  t.notRegex(read('README.md'), /my-game/);

  const args = ['test', 'Mon jeu é', '--faults', 'all'];
  const tested = await boostercade(args, cwd, { env });
  t.like(tested, { status: 0, stderr: '' });
  t.regex(tested.stdout, /\n2 passed, 0 failed/);
});

test('through npx, the next steps for a C game are ones that npx can find', async (t) => {
  const env = { npm_command: 'exec' };
  const { stdout } = await boostercade(['new', 'ironman', '--c'], folderWith(), { env });
  t.regex(stdout, /Next:\n\n {2}npx boostercade play \.\/ironman /);
});
