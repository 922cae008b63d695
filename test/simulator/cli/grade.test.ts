import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { packageFile } from '../../../simulator/io/package-files.js';
import { boostercade } from '../../support/cli.js';
import { folderWith, slashed } from '../../support/files.js';
import { hexOf, printing } from '../../support/images.js';
import { examplesIn } from '../../support/manual.js';
import { compilerTest, edit, newStarter } from '../../support/starter.js';

/** Says "Hello", and "Bye" after S1. `onPress` runs then. */
const gameThat = (onPress = '', atLoad = '') => `import { defineGame, drawText } from 'boostercade';
${atLoad}
export default defineGame('lab', (hal) => {
  let word = 'Hello';
  return {
    update() { if (hal.buttons.s1.pressed) { word = 'Bye'; ${onPress} } },
    draw: (lcd) => drawText(lcd, word + ' ' + Math.trunc(hal.seed), 2, 2, 15),
  };
});`;

const RUBRIC = {
  'rubric/1 leaves.play':
    'game nowhere\npoints 2.5\ninclude press.play\nexpect @text contains "Bye"',
  'rubric/2 greets.play': 'expect @text "Hello 1"',
  'rubric/press.play': 'press s1',
  'rubric/words.ts': "export const BYE: string = 'Bye';",
  'rubric/10 steers.ts': `import assert from 'node:assert';
    import { BYE } from './words.js';
    let runs = 0;
    export default [{ name: 'Other seed', points: 4, async run(sim, start) {
      assert.equal(++runs, 1);
      const other = start({ seed: 9 });
      while (!other.text.includes(BYE)) other.press('s1');
      assert(other.text === 'Bye 9' && sim.ticks === 0, 'It must show the seed.');
    } }];`,
};

async function grade(files, words) {
  const cwd = folderWith(files);
  const result = await boostercade(['grade', 'rubric', ...words], cwd);
  const submissions =
    words.includes('--json') && result.stdout && JSON.parse(result.stdout).submissions;
  return { ...result, cwd, submissions };
}

test.serial('each mishap costs only its own points, and the order does not matter', async (t) => {
  const games = {
    'right/game.ts': gameThat('console.log("ok 1");'),
    'throws/game.ts': gameThat('throw new Error("oops");'),
    'hangs/game.ts': gameThat('for (;;);'),
    'exits/game.ts': gameThat('process.exit(0);'),
    'mêlés/game.ts': gameThat('', 'Math.trunc = () => 7;'),
    'deaf/game.ts': gameThat("word = 'Hello';"),
    'broken/game.ts': 'export default {{',
    'empty/notes.txt': '',
  };
  const names = [...Object.keys(games).map((path) => path.split('/')[0]), 'missing'];
  const run = (...words) => grade({ ...RUBRIC, ...games }, [...words, '--json']);
  const [forward, backward] = await Promise.all([
    run(...names),
    run(...names.toReversed(), '--jobs=1'),
  ]);
  t.is(forward.status, 0);
  t.deepEqual(
    forward.submissions.map(({ name, points, outOf }) => `${name} ${points}/${outOf}`),
    [
      'right 7.5',
      'throws 1',
      'hangs 1',
      'exits 1',
      'mêlés 2.5',
      'deaf 1',
      'broken 0',
      'empty 0',
      'missing 0',
    ].map((each) => `${each}/7.5`),
  );
  t.deepEqual(
    forward.submissions[0].checks.map(({ name }) => name),
    ['1 leaves', '2 greets', 'Other seed'],
  );
  const reasons = [
    /^lab failed in update\(\) .*oops\n.*throws\/game\.ts:6/,
    /still running after 2 s.*\n.*hangs\/game\.ts:6/,
    /process\.exit/,
    /^It must show the seed\.$/,
    /had not happened after 24000 ticks/,
    /^broken\/game\.ts:1: /,
    /^empty: it has no game/,
    /^missing: it is missing/,
  ];
  for (const [at, reason] of reasons.entries())
    t.regex(slashed(forward.submissions[at + 1].checks[2].reason), reason);
  const marksOf = ({ name, checks }) => [name, checks.map(({ points }) => points)];
  t.deepEqual(backward.submissions.toReversed().map(marksOf), forward.submissions.map(marksOf));
  t.regex(forward.stderr, /^Graded 9 of 9: /m);
  t.regex(slashed(forward.stderr), /^warning: mêlés\/game\.ts:2: Math\.trunc/m);
  t.notRegex(forward.stderr, /ok 1/);
});

test.serial('a game that is slow but never stuck runs out of time', async (t) => {
  const slow = gameThat('for (const end = Date.now() + 20; Date.now() < end; );');
  const { submissions } = await grade(
    { 'rubric/a.play': 'repeat 999\npress s1\nend\nexpect @tone 0', 'game.ts': slow },
    ['game.ts', '--json', '--check-limit=1'],
  );
  t.is(submissions[0].checks[0].reason, 'it was too slow: this check had not ended after 1 s');
});

test.serial('every report is written, and the rubric is left as it was', async (t) => {
  const { stdout, stderr, cwd } = await grade(
    {
      ...RUBRIC,
      'class/Zoë/lab/game.ts': gameThat(),
      'class/=Bo/game.ts': gameThat("word = '<b>';"),
    },
    ['class/*', '--csv=m.csv', '--html=r.html', '--junit=j.xml', '--gradescope=g.json'],
  );
  t.is(
    stdout,
    'Submission  Of 7.5  Lost\n=Bo              1  1 leaves; Other seed\nZoë            7.5\n',
  );
  t.regex(stderr, /^warning: Gradescope takes a file for each student/);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  t.is(read('m.csv').split('\r\n')[2], '"Zoë",7.5,7.5,2.5,1,4,""');
  t.is(JSON.parse(read('g.json')).score, 8.5);
  t.regex(read('j.xml'), /<testsuites tests="6" failures="2"/);
  t.is(read('r.html').match(/<img [^>]*src="data:image\/png;base64,iVBOR/g).length, 2);
  t.is(readdirSync(join(cwd, 'rubric')).length, 5);
});

test.serial('one submission is shown check by check, and --seed wins', async (t) => {
  const { stdout } = await grade({ ...RUBRIC, 'game.ts': gameThat() }, ['game.ts', '--seed=3']);
  t.regex(
    stdout,
    /^ok +2\.5\/2\.5 +1 leaves\nFAIL +0\/1 +2 greets\n.*says:\n +\| Hello 3\n.*\n\ngame\.ts: 6\.5 of 7\.5 points\n$/,
  );
});

test.serial('a slip in the rubric or the command marks nobody', async (t) => {
  const sound = { 'rubric/a.play': 'expect @tone 0' };
  for (const [files, message, words = []] of [
    [{ 'rubric/a.js': '\nnull.x;' }, /^rubric\/a\.js:2: it failed to load/],
    [sound, /^class\/\*: nothing matches/, ['class/*']],
    [sound, /^--html would replace ann\.ts/, ['--html', 'ann.ts']],
  ]) {
    const { status, stdout, stderr, cwd } = await grade(files, [
      'ironman',
      '--csv=m.csv',
      ...words,
    ]);
    t.regex(slashed(stderr), message);
    t.deepEqual([status > 0, stdout, existsSync(join(cwd, 'm.csv'))], [true, '', false]);
  }
});

test.serial('an accident in a module gives its line', async (t) => {
  const module =
    'export const points = 2;\nexport default (sim) => sim.find(new URL("a.png", import.meta.url))[0].x;';
  const robot = readFileSync(packageFile('firmware/templates/game/art/robot.png'));
  const { submissions } = await grade({ 'rubric/b.mjs': module, 'rubric/a.png': robot }, [
    'ironman',
    '--json',
  ]);
  t.like(submissions[0].checks, [{ name: 'b', outOf: 2 }]);
  t.regex(
    slashed(submissions[0].checks[0].reason),
    /^rubric\/b\.mjs:2: Cannot read properties of undefined/,
  );
});

test.serial(
  'no check sees what another left in its module, and one that breaks is warned of',
  async (t) => {
    const module = `let runs = 0;
    export const points = 2;
    const once = { run: () => ++runs === 1 };
    export default [once, once, { run: () => false }, { run: (sim) => sim.find('lost.png') }];`;
    const { submissions, stderr } = await grade({ 'rubric/a.js': module }, [
      'ironman',
      'crossy',
      '--json',
      '--jobs=1',
    ]);
    t.deepEqual(
      submissions[1].checks.map(({ points }) => points),
      [2, 2, 0, 0],
    );
    t.is(
      slashed(stderr).match(/^warning: rubric\/a\.js:4: rubric\/lost\.png: cannot read it/gm)
        .length,
      1,
    );
  },
);

test.serial('a released rubric gives the same marks', async (t) => {
  const rubric = packageFile('test/fixtures/rubrics/version-1');
  const { stdout } = await boostercade(['grade', rubric, 'ironman', '--json']);
  t.like(JSON.parse(stdout).submissions, [{ points: 5.5, outOf: 6.5 }]);
});

test.serial('an image that crashes says where', async (t) => {
  const files = { ...RUBRIC, 'ann/Debug/lab.hex': hexOf(printing('', [0xde00])) };
  const [{ checks }] = (await grade(files, ['ann', '--json'])).submissions;
  t.regex(checks[0].reason, /^lab crashed at tick 1: usage fault at 0x0000001e/);
});

test.serial("the manual's rubric gives both starters full marks", async (t) => {
  const files = Object.entries(examplesIn('docs/grading.md'));
  for (const name of ['robot.png', 'star.png']) {
    files.push([name, readFileSync(packageFile('firmware/templates/game/art', name))]);
  }
  const starters = ['game', 'game-c/my-game.elf'].map((path) =>
    packageFile('firmware/templates', path),
  );
  const rubric = Object.fromEntries(files.map(([name, content]) => [`rubric/${name}`, content]));
  const { submissions } = await grade(rubric, [...starters, 'ironman', '--json']);
  t.deepEqual(
    submissions.map(({ points }) => points),
    [5, 5, 2],
  );
});

compilerTest("a student's Makefile is run only with --build", async (t) => {
  const project = newStarter();
  edit(join(project, 'game.c'), 'hal_init();', 'hal_init()');
  const rubric = { 'rubric/a.play': 'wait until @text contains "STAR" within 2s' };
  const [asItIs] = (await grade(rubric, [project, '--json'])).submissions;
  t.is(asItIs.points, 1);
  t.regex(asItIs.warnings[0], /built before the changes to game\.c; "grade --build" builds it/);
  const [built] = (await grade(rubric, [project, '--json', '--build'])).submissions;
  t.is(built.points, 0);
  t.regex(built.problem, /game\.c:\d+: .*expected/);
});
