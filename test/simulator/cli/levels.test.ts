// --level, and a script's `level` line.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { loadGame, loadLevel, Simulator } from 'boostercade/simulator';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { LEVEL_YAML } from '../../support/make-it-hit.js';
import { counterSource } from '../../support/sources.js';

const LEVEL = "my levels/0001 - What's that.yaml";
/** Turns from 45° to 0° and fires, which wins. */
const WIN =
  'stick left\nwait 14\nstick center\nwait 1\nstick right\nwait 4\nstick up\nwait 9\nstick center\npress stick\nwait 2s';
const withLevel = (files = {}) => folderWith({ [LEVEL]: LEVEL_YAML, 'win.play': WIN, ...files });

async function stateAfter(cwd, ...args) {
  const { stdout, stderr } = await boostercade(['run', ...args, '--json'], cwd);
  if (stderr !== '') throw new Error(stderr);
  return JSON.parse(stdout).state;
}

test('a file starts in its level, and a folder at the menu', async (t) => {
  const cwd = withLevel();
  const level = "What's that, then?";
  t.like(await stateAfter(cwd, 'make-it-hit', '--level', LEVEL), {
    screen: 'game',
    level,
    timeLeftMs: 2000,
  });
  t.like(await stateAfter(cwd, 'make-it-hit', '--level', 'my levels'), { screen: 'menu', level });
});

test('check describes a level, and gives its counts as JSON', async (t) => {
  const cwd = withLevel();
  const { stdout } = await boostercade(['check', 'my levels', '--json'], cwd);
  t.like(JSON.parse(stdout), {
    name: "What's that, then?",
    timelimit: 2000,
    objects: 2,
    targets: 2,
  });
  t.regex((await boostercade(['check', LEVEL], cwd)).stdout, /500×400, 2 s, 2 objects, 2 targets/);
});

test('a bad level stops every command with its line, and leaves no output', async (t) => {
  const cwd = withLevel({ 'my levels/bad.yaml': LEVEL_YAML.replace('radius: 20', 'radius: big') });
  for (const args of [
    ['run', 'make-it-hit', '--screenshot', 'out.png'],
    ['export', 'make-it-hit', '-o', 'out.html'],
    ['play', 'make-it-hit', '--no-open', '--data-dir', 'saves'],
  ]) {
    t.deepEqual(await boostercade([...args, '--level', 'my levels'], cwd), {
      status: 1,
      stdout: '',
      stderr: `${join('my levels', 'bad.yaml')}:24: radius is "big"; make it a whole number\n`,
    });
  }
  t.false(existsSync(join(cwd, 'out.png')) || existsSync(join(cwd, 'out.html')));
});

test('a level that is missing, or is for a game that has none, is refused', async (t) => {
  const cwd = withLevel({ 'a.play': 'game make-it-hit\nlevel nowhere.yaml\nwait 1' });
  const stderrOf = async (...args) => (await boostercade(args, cwd)).stderr;
  t.regex(await stderrOf('run', 'ironman', '--level', LEVEL), /ironman has no levels/);
  t.regex(await stderrOf('run', 'make-it-hit', '--level', 'x.yaml'), /^x\.yaml: cannot read it/);
  t.regex(await stderrOf('test', 'a.play'), /^a\.play:2: there is no level "nowhere\.yaml"/);
});

test('a recording names its level by path and hash, and is told when the level has changed', async (t) => {
  const cwd = withLevel({ 'runs/.keep': '' });
  const args = ['make-it-hit', '--level', LEVEL, '--script', 'win.play', '--record', 'runs/a.play'];
  const won = await stateAfter(cwd, ...args);
  t.is(won.screen, 'win');
  t.regex(
    readFileSync(join(cwd, 'runs/a.play'), 'utf8'),
    /\nlevel "\.\.\/my levels\/0001 - What's that\.yaml" [0-9a-f]{8}\n/,
  );

  writeFileSync(join(cwd, LEVEL), LEVEL_YAML.replaceAll('\n', ' \r\n'));
  t.deepEqual(await stateAfter(cwd, 'make-it-hit', '--script', 'runs/a.play'), won);
  t.like(await boostercade(['test', 'runs'], cwd), { status: 0, stderr: '' });

  writeFileSync(join(cwd, LEVEL), LEVEL_YAML.replace('points: 100', 'points: 300'));
  const { status, stderr } = await boostercade(['test', 'runs'], cwd);
  t.is(status, 1);
  t.regex(stderr, /a\.play:4: the level is not as it was when this was recorded/);
});

test("a script's level is found with any slashes and letter case, and --level replaces it", async (t) => {
  const cwd = withLevel({
    'a.play': `LEVEL ${LEVEL.toUpperCase().replace('/', '\\')}`,
    'other.yaml': LEVEL_YAML.replace('2000', '750'),
  });
  t.is((await stateAfter(cwd, 'make-it-hit', '--script', 'a.play')).timeLeftMs, 2000);
  t.is(
    (await stateAfter(cwd, 'make-it-hit', '--script', 'a.play', '--level', 'other.yaml'))
      .timeLeftMs,
    750,
  );
});

test('a best score outlasts the process', async (t) => {
  const args = [withLevel(), 'make-it-hit', '--level', LEVEL, '--data-dir', 'saves'];
  const { score } = await stateAfter(...args, '--script', 'win.play');
  t.like(await stateAfter(...args), { screen: 'game', best: score });
});

for (const board of ['emulated:msp432', 'emulated:uno']) {
  test(`a level plays the same on ${board}`, async (t) => {
    const args = [withLevel(), 'make-it-hit', '--level', LEVEL, '--script', 'win.play'];
    t.deepEqual(await stateAfter(...args, '--board', board), await stateAfter(...args));
  });
}

test('your own game gets any JSON as its level, and bad JSON is refused by line', async (t) => {
  const cwd = folderWith({
    'game.ts': counterSource({ update: 'count = hal.level.rows.length;' }),
    'one.json': '\ufeff{"rows": [1, 2, 3]}\r\n',
    'bad.json': '{\n"rows": [],\n}',
  });
  t.is((await stateAfter(cwd, '.', '--level', 'one.json', '--ticks', '1')).count, 3);
  t.regex(
    (await boostercade(['run', '.', '--level', 'bad.json'], cwd)).stderr,
    /^bad\.json:3: .*plain JSON\n$/,
  );
});

test('loadLevel gives a Simulator what --level would', async (t) => {
  const game = await loadGame('make-it-hit');
  const sim = new Simulator(game, { level: await loadLevel(game, join(withLevel(), LEVEL)) });
  t.like(sim.state, { screen: 'game', ball: { x: 100, y: 100 } });
});
