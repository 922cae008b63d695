import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { findChromium } from '../../../simulator/window/find-browser.js';
import { boostercade, startPlay, until } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { counterSource } from '../../support/sources.js';
import { hasCommand, testNeeding } from '../../support/tools.js';

const ANY_PORT = ['--http-port', '0'];

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`with no display it prints the URL, and ${signal} ends it cleanly`, async (t) => {
    const { url, stop, cwd } = await startPlay(t, ANY_PORT);
    t.regex(await (await fetch(url)).text(), /<title>Boostercade/);
    const { status, stdout, stderr } = await stop(signal);
    t.deepEqual([status, stderr, readdirSync(cwd)], [0, '', []]);
    t.regex(stdout, /There is no display here/);
  });
}

test('a busy default port moves to a free one, but a port that was asked for is an error', async (t) => {
  const first = await startPlay(t);
  const second = await startPlay(t);
  t.not(second.url, first.url);
  t.true((await fetch(second.url)).ok);
  const { port } = new URL(first.url);
  t.like(await boostercade(['play', '--no-open', '--data-dir', '.', '--http-port', port]), {
    status: 1,
    stdout: '',
    stderr: `port ${port} is in use; choose another, or leave out --http-port\n`,
  });
});

test('a recording that cannot be written is refused before play starts', async (t) => {
  const { status, stdout, stderr } = await boostercade([
    'play',
    '--no-open',
    '--data-dir',
    '.',
    '--record',
    '.',
  ]);
  t.deepEqual([status, stdout], [1, '']);
  t.regex(stderr, /cannot write it \(it is a folder\)/);
});

test('a session with no window leaves an older recording alone', async (t) => {
  const cwd = folderWith({ 'a.play': 'older' });
  const { stop } = await startPlay(t, [...ANY_PORT, '--record', 'a.play'], { cwd });
  t.regex((await stop()).stderr, /nothing was played/);
  t.is(readFileSync(join(cwd, 'a.play'), 'utf8'), 'older');
});

test('Ctrl-C ends it cleanly while a reload hangs as it loads', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource() });
  const { output, stop } = await startPlay(t, ['.', ...ANY_PORT, '--time-limit', '0'], { cwd });
  writeFileSync(join(cwd, 'game.ts'), counterSource({ top: 'console.log("stuck"); for (;;);' }));
  await until(() => output.stdout.includes('stuck'));
  t.is((await stop()).status, 0);
});

const onLinux = testNeeding({ Linux: process.platform === 'linux' });

/** Plays on a PATH that holds only these stand-ins, each of which notes its arguments and exits. */
async function playWithPrograms(t, statusByName) {
  const scripts = Object.entries(statusByName).map(([name, status]) => [
    name,
    `#!/bin/sh\necho "$@" > ${name}.log\nexit ${status}\n`,
  ]);
  const cwd = folderWith(Object.fromEntries(scripts));
  for (const [name] of scripts) chmodSync(join(cwd, name), 0o755);
  const play = await startPlay(t, ANY_PORT, {
    cwd,
    env: { PATH: cwd, DISPLAY: ':none', CHROME_PATH: '' },
  });
  const log = (name) => join(cwd, `${name}.log`);
  return {
    ...play,
    argumentsOf: (name) =>
      until(() => existsSync(log(name)) && readFileSync(log(name), 'utf8').trim()),
  };
}

onLinux('with no Chromium it opens the default browser', async (t) => {
  const { url, argumentsOf } = await playWithPrograms(t, { 'xdg-open': 0 });
  t.is(await argumentsOf('xdg-open'), url);
});

onLinux(
  'if Chromium fails it tries the default browser, and if that fails it says so',
  async (t) => {
    const { url, argumentsOf, output } = await playWithPrograms(t, {
      'google-chrome': 1,
      'xdg-open': 3,
    });
    t.true((await argumentsOf('google-chrome')).startsWith(`--app=${url} `));
    t.is(await argumentsOf('xdg-open'), url);
    await until(() => output.stdout.includes('No browser started'));
  },
);

const onDesktop = testNeeding({
  Chromium: findChromium(),
  Xvfb: hasCommand('Xvfb'),
  xdotool: hasCommand('xdotool'),
});

/** Plays in a real app window on a virtual display, and waits until the game is running. */
async function playOnDesktop(t) {
  const display = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1280x900x24',
    '-nolisten',
    'tcp',
  ]);
  t.teardown(() => display.kill());
  const DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`;
  const TMPDIR = folderWith();
  const play = await startPlay(t, [...ANY_PORT, '--record', 'a.play'], {
    env: { DISPLAY, TMPDIR },
  });
  const xdotool = (...args) =>
    String(spawnSync('xdotool', args, { env: { ...process.env, DISPLAY } }).stdout).trim();
  // An app window's title is the page's alone; a browser window would add its own name.
  const findWindow = () => xdotool('search', '--name', '^ironman .* Boostercade$');
  await until(() => existsSync(join(play.cwd, 'a.play')));
  const profiles = () => readdirSync(TMPDIR).filter((name) => name.startsWith('boostercade'));
  return { ...play, xdotool, findWindow, profiles };
}

onDesktop('it opens an app window, and closing that ends the process', async (t) => {
  const { xdotool, findWindow, ended, profiles } = await playOnDesktop(t);
  xdotool('windowfocus', '--sync', await until(findWindow));
  xdotool('key', 'ctrl+w');
  t.like(await ended, { status: 0, stderr: '' });
  t.deepEqual(profiles(), []);
});

onDesktop('Ctrl-C closes the app window too', async (t) => {
  const { findWindow, stop, profiles } = await playOnDesktop(t);
  await until(findWindow);
  t.like(await stop(), { status: 0, stderr: '' });
  t.deepEqual([findWindow(), profiles()], ['', []]);
});

test('--record does not replace a file that is not a script', async (t) => {
  const cwd = folderWith({ 'game.ts': 'my work' });
  const { status, stderr } = await boostercade(
    ['play', '--no-open', '--data-dir', '.', '--record', 'game.ts'],
    cwd,
  );
  t.deepEqual([status, readFileSync(join(cwd, 'game.ts'), 'utf8')], [1, 'my work']);
  t.regex(stderr, /^game\.ts: a recording would replace it/);
});
