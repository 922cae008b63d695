import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { packageFile } from '../../../simulator/io/package-files.js';
import { readPng } from '../../../simulator/io/png.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { hexOf, printing } from '../../support/images.js';

const saying = (text) => `import { defineGame, drawText } from 'boostercade';
export default defineGame('lab', (hal) => ({ update() {}, draw: (lcd) => drawText(lcd, ${text}, 2, 2, 15) }));`;

test('a script follows a sprite in an image, and a failure leaves a picture', async (t) => {
  const cwd = folderWith({
    'art/my robot.png': readFileSync(packageFile('firmware/templates/game/art/robot.png')),
    'a.play': `game ${packageFile('firmware/templates/game-c/my-game.elf')}
      wait until @text contains "Press the stick" within 2s
      press stick
      expect @find(art/my robot.png).length 1
      stick left
      wait until @find("art/my robot.png").x < 50 within 1s
      stick center
      expect @find(art/my robot.png).0.y > 100 throughout 2
      expect @find(art/my robot.png) contains {"x": 1, "y": 2}`,
    'b.play': 'game ironman\nwait 9\nexpect @find(lost.png).length 0',
  });
  const { status, stderr } = await boostercade(['test'], cwd);
  t.is(status, 1);
  t.regex(
    stderr,
    /^a\.play:9: .*@find\(art\/my robot\.png\) to contain .* but it shows at \(4\d, 104\)\nsee a\.line-9\.got\.png$/m,
  );
  t.is(readPng(join(cwd, 'a.line-9.got.png')).width, 384);
  t.regex(stderr, /^b\.play:3: lost\.png: cannot read it/m);
});

test('@serial is what an image has printed', async (t) => {
  const cwd = folderWith({
    'lab.hex': hexOf(printing('Ready\n')),
    'a.play': 'game lab.hex\nwait until @serial contains "Ready\\n"\nexpect @serial contains Set',
  });
  t.regex(
    (await boostercade(['test'], cwd)).stderr,
    /^a\.play:3: .*to contain "Set", got "Ready\\n"/,
  );
});

test('--seed wins, --junit has each script, and a piece is not run by itself', async (t) => {
  const cwd = folderWith({
    'game.ts': saying('hal.seed'),
    'start.play': 'wait 1',
    'a.play': 'game .\nseed 5\ninclude start.play\nexpect @text 42',
    'b & c.play': 'game .\nexpect @text "<1>"',
  });
  const { stdout } = await boostercade(['test', '--seed', '42', '--junit', 'out/junit.xml'], cwd);
  t.regex(stdout, /\n1 passed, 1 failed/);
  const xml = readFileSync(join(cwd, 'out/junit.xml'), 'utf8');
  t.regex(xml, /<testsuite name="boostercade test" tests="2" failures="1" errors="0"/);
  t.regex(
    xml,
    /<testcase name="b &amp; c\.play"[^>]*>\s*<failure message="[^"]*&quot;&lt;1&gt;&quot;/,
  );
});

test("another game's frame never replaces a golden one, and that is not suggested", async (t) => {
  const cwd = folderWith({
    'teacher.ts': saying('"Right"'),
    'student.ts': saying('"Wrong"'),
    'rubric/picture.play': 'expect frame title.png',
    'rubric/hash.play': 'game ../teacher.ts\nexpect frame 00000000',
  });
  const testWith = (...words) => boostercade(['test', 'rubric', ...words], cwd);
  const goldens = () =>
    ['title.png', 'hash.play'].map((name) => readFileSync(join(cwd, 'rubric', name)));
  t.is((await testWith('--game', 'teacher.ts', '--update')).status, 0);
  const before = goldens();

  const failed = await testWith('--game', 'student.ts');
  t.regex(failed.stdout, /0 passed, 2 failed/);
  t.notRegex(failed.stderr, /--update/);
  const updated = await testWith('--game', 'student.ts', '--update');
  t.regex(updated.stdout, /0 passed, 2 failed/);
  t.regex(updated.stderr, /^warning: with --game, --update keeps the old golden frames/);
  t.deepEqual(goldens(), before);
});

test('a second --game is warned of, and the last is tested', async (t) => {
  const cwd = folderWith({ 'a.play': 'expect screen intro' });
  const { status, stderr } = await boostercade(
    ['test', '--game', 'crossy', '--game', 'ironman'],
    cwd,
  );
  t.is(status, 0);
  t.regex(stderr, /^warning: --game is given 2 times.*"ironman".*boostercade grade[^\n]*\n$/);
});

test('--update rewrites a hash in an included file, but not one that a repeat makes differ', async (t) => {
  const cwd = folderWith({
    'a.play': 'game ironman\ninclude look.txt',
    'look.txt': '\nexpect frame 00000000',
    'b.play': 'game ironman\nrepeat 2\nwait 1\nexpect frame 00000000\nend',
  });
  const { stdout, stderr } = await boostercade(['test', '--update'], cwd);
  t.regex(stdout, /^ok +a\.play \(1 check, 1 frame updated\)/);
  t.notRegex(readFileSync(join(cwd, 'look.txt'), 'utf8'), /00000000/);
  t.regex(stderr, /^b\.play:4: .*move it out of the repeat/);
  t.deepEqual([readdirSync(cwd).length, existsSync(join(cwd, 'b.line-4.got.png'))], [3, false]);
});
