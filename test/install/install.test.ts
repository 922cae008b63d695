// The package as a user gets it, outside this checkout. These tests use the npm registry.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encode as encodeJpeg } from 'jpeg-js';
import { packageFile } from '../../simulator/io/package-files.js';
import { grey, imageOf } from '../support/art.js';
import { browserTest, newPage } from '../support/browser.js';
import { startPlay, until } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { fixtureBytes } from '../support/images.js';
import { examplesIn, followTutorial } from '../support/manual.js';
import { hasCommand, testNeeding } from '../support/tools.js';

const test = testNeeding({ git: hasCommand('git') });

const TSC = packageFile('node_modules/typescript/bin/tsc');

// Without what `npm run` adds, which would lend this checkout's tools and settings.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules/.bin'))
    .join(':'),
};
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the files as they are now, with nothing installed or built. */
function freshRepository() {
  // npm mangles a git URL that has a space or an accent.
  const folder = folderWith({}, 'boostercade-');
  const files = run(
    packageFile(),
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0')) {
    if (file && existsSync(packageFile(file))) cpSync(packageFile(file), join(folder, file));
  }
  run(folder, 'git', 'init', '-q');
  run(folder, 'git', 'add', '.');
  run(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-qm',
    'test',
  );
  return folder;
}

const TYPED_USE = `
  import { loadGame, Simulator } from 'boostercade/simulator';
  import type { Sprite } from 'boostercade';
  import art from './art.png';
  import demon from './demon.ani';
  import coin from './coin.anisprite';
  import game from './game.js';

  export const sprite: Sprite = art;
  export const frames: Sprite[] = [demon.get('move').frameAt(1).flipX(), coin.frameAt(1)];
  export const screen: string = new Simulator(await loadGame('ironman')).state.screen;
  export const score: number = new Simulator(game).state.score;
  // @ts-expect-error: proves that the types are real, and not any.
  new Simulator(game).press('s3');
  // @ts-expect-error
  art.pixels;`;

async function checkInstalls(t, source) {
  const project = folderWith({
    ...examplesIn('docs/library.md'),
    ...examplesIn('docs/make-it-hit.md'),
    'package.json': '{"type": "module"}',
    'typed.ts': TYPED_USE,
    'lab/Debug/lab.out': fixtureBytes('console-O2.elf'),
    'photo.jpg': encodeJpeg(imageOf(8, 8, () => grey(200))).data,
  });
  run(project, 'npm', 'install', '--prefer-offline', source);
  const cli = join(project, 'node_modules/.bin/boostercade');

  t.is(
    JSON.parse(run(project, cli, 'run', 'ironman', '--ticks', '60', '--json')).state.screen,
    'menu',
  );
  t.regex(run(project, cli, 'test'), /1 passed/);
  t.regex(run(project, cli, 'run', 'make-it-hit', '--level', 'mine.yaml'), /Around the Moon/);
  t.regex(run(project, cli, 'spritegen', 'photo.jpg', '-o', 'photo.gif'), /8×8, opaque/);
  for (const board of ['emulated:msp432', 'emulated:uno']) {
    t.regex(run(project, cli, 'run', 'selftest', '--board', board), /frames shown +1 of 1/);
  }
  const image = JSON.parse(run(project, cli, 'run', 'lab', '--ticks', '20', '--json'));
  t.like(image, { ticks: 20 });
  t.regex(image.serial, /^Hello from the MSP432/);
  // git and npm both leave some files out, so this is where a lost image would show.
  run(project, cli, 'new', 'catch', '--c');
  t.regex(run(project, cli, 'test', 'catch', '--no-build'), /2 passed, 0 failed/);
  t.true(
    ['.gitignore', '.vscode/launch.json'].every((each) => existsSync(join(project, 'catch', each))),
  );
  const inPackage = (folder) => readdirSync(join(project, 'node_modules/boostercade', folder));
  t.deepEqual(inPackage('boards/device/core'), readdirSync(packageFile('boards/device/core')));
  t.throws(() => run(project, cli, 'run', 'selftest', '--board', 'nothing'), {
    message: /there is no such port/,
  });
  t.regex(
    run(project, process.execPath, '--test', '--test-reporter=tap', 'game.test.js'),
    /# pass 1/,
  );
  t.is(
    run(
      project,
      process.execPath,
      TSC,
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'typed.ts',
    ),
    '',
  );

  const { url, stop } = await startPlay(t, ['--no-open', '--http-port', '0'], {
    cwd: project,
    cli,
  });
  for (const file of ['', 'page.js', 'page.css', 'worker.js', 'game.js'])
    t.true((await fetch(url + file)).ok, file);
  t.is((await stop()).status, 0);
}

test('a tarball packed from a fresh clone installs, plays, runs and has types', async (t) => {
  const repository = freshRepository();
  const tarball = run(repository, 'npm', 'pack', '--silent').trim();
  await checkInstalls(t, join(repository, tarball));
});

test('a git URL installs, plays, runs and has types', async (t) => {
  await checkInstalls(t, `git+${pathToFileURL(freshRepository())}`);
});

browserTest(
  'a new game made by an installed tarball goes through the whole tutorial',
  async (t) => {
    const repository = freshRepository();
    const tarball = join(repository, run(repository, 'npm', 'pack', '--silent').trim());
    const maker = folderWith({ 'package.json': '{}' });
    run(maker, 'npm', 'install', '--prefer-offline', tarball);
    const game = join(folderWith(), 'stars');
    run(maker, 'npx', 'boostercade', 'new', game);
    const platformer = join(folderWith(), 'fox');
    run(maker, 'npx', 'boostercade', 'new', platformer, '--template', 'platformer');
    rmSync(maker, { recursive: true });

    t.regex(run(platformer, 'npm', 'test'), /2 passed, 0 failed.*1 test passed/s);
    for (const [name, code] of Object.entries(examplesIn('docs/recipes.md'))) {
      writeFileSync(join(platformer, name), code);
    }
    t.is(run(platformer, process.execPath, TSC, '--noEmit'), '');

    followTutorial(game);
    t.regex(run(game, 'npm', 'test'), /2 passed, 0 failed.*1 test passed/s);
    t.is(run(game, process.execPath, TSC, '--noEmit'), '');
    t.true(existsSync(join(game, 'node_modules/boostercade/docs/first-game.md')));
    t.regex(run(game, 'npm', 'start', '--', '--help'), /Play a game in a window/);

    const page = await newPage(t);
    async function playsAt(url) {
      await page.goto(url);
      await until(async () => Number(await page.textContent('#ticks')) > 5);
    }
    const cli = join(game, 'node_modules/.bin/boostercade');
    const args = ['.', '--board', 'emulated:uno', '--no-open', '--http-port', '0'];
    const { url, stop } = await startPlay(t, args, { cwd: game, cli });
    await playsAt(url);
    t.like(await stop(), { status: 0, stderr: '' });
    run(game, 'npm', 'run', 'export');
    await playsAt(pathToFileURL(join(game, 'game.html')).href);

    cpSync(tarball, join(game, 'boostercade.tgz'));
    run(game, 'npm', 'install', './boostercade.tgz');
    const upgraded = readFileSync(join(game, 'node_modules/boostercade/package.json'), 'utf8');
    t.true('scripts' in JSON.parse(upgraded), 'only the copy that `new` packs lacks them');
    t.regex(run(game, 'npm', 'test'), /2 passed, 0 failed/);
  },
);

test('npm start in a fresh clone installs and builds by itself', (t) => {
  const clone = freshRepository();
  t.regex(run(clone, 'npm', 'start', '--', '--help'), /Play a game in a window/);
  t.regex(run(clone, 'npx', 'boostercade', 'new', join(folderWith(), 'stars')), /^Made the game/);
});
