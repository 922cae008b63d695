// The soak plants every mistake, one at a time, and marks the solution in C.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { parse } from 'yaml';
import { readRubric } from '../../../simulator/grading/rubric.js';
import { handIn, lossesIn, MISTAKES, RUBRIC } from '../../bots/mistakes.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { compilerTest } from '../../support/starter.js';

const PLANTED = [
  'short-intro',
  'no-wrap',
  'too-fast',
  'quit-keeps-score',
  'lowest-first',
  'short-game-over',
];

test('the brief and the rubric have the same points, and each check has a mistake to catch', async (t) => {
  const items = await readRubric(RUBRIC, t.fail);
  const brief = readFileSync(join(RUBRIC, '../BRIEF.md'), 'utf8')
    .match(/(?<=\()\d+(?=\)$)/gm)
    .map(Number);
  t.deepEqual(items.map(({ points }) => points).sort(), brief.toSorted());
  t.is(
    brief.reduce((sum, points) => sum + points),
    100,
  );
  t.deepEqual(
    [...new Set(Object.values(MISTAKES).map(([check]) => check))].sort(),
    items.map(({ name }) => name).sort(),
  );
});

test.serial(
  'our Ironman gets full marks, mistakes lose only their own, and the skeleton has its title',
  async (t) => {
    const cwd = folderWith();
    await boostercade(['new', 'lab', '--assignment', 'ironman'], cwd);
    handIn(join(cwd, 'ann'), PLANTED);
    const { stdout, stderr } = await boostercade(
      ['grade', 'lab/rubric', 'ironman', 'ann', 'lab', '--json'],
      cwd,
    );
    t.notRegex(stderr, /warning/);
    const [ours, planted] = lossesIn(stdout);
    t.deepEqual(ours, {});
    t.deepEqual(Object.keys(planted).sort(), PLANTED.map((name) => MISTAKES[name][0]).sort());
    t.is(planted['Intro: it lasts 3 s'], 'The menu came 2 s after the title appeared.');
    t.is(JSON.parse(stdout).submissions[2].points, 2);
  },
);

for (const options of [[], ['--c']]) {
  test(`new --assignment ironman ${options} makes a folder to hand out`, async (t) => {
    const cwd = folderWith();
    t.is((await boostercade(['new', '.', '--assignment', 'Ironman', ...options], cwd)).status, 0);
    for (const name of [
      'BRIEF.md',
      'README.md',
      '.gitignore',
      'sprites/player-1.png',
      'boostercade.tgz',
    ]) {
      t.true(existsSync(join(cwd, name)), name);
    }
    const read = (name) => readFileSync(join(cwd, name), 'utf8');
    const { steps } = parse(read('.github/workflows/grade.yml')).jobs.grade;
    const command = JSON.parse(read('package.json')).scripts.test;
    t.true(steps.some(({ run }) => run?.startsWith(`npx ${command} --html`)));
  });
}

compilerTest(
  'the skeleton in C builds with no warning, and shows the sprites that the marker knows',
  async (t) => {
    const cwd = folderWith();
    await boostercade(['new', '.', '--assignment', 'ironman', '--c'], cwd);
    const script = folderWith({
      'a.play': `wait 1s\nexpect @text IRONMAN\nexpect @find(${cwd}/sprites/player-1.png).x 44`,
    });
    t.like(await boostercade(['test', script, '--game', '.', '--build'], cwd), {
      status: 0,
      stderr: '',
    });
  },
);
