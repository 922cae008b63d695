import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { packageFile } from '../simulator/io/package-files.js';
import { emulate } from './support/board.js';
import { boostercade } from './support/cli.js';
import { folderWith } from './support/files.js';
import { examplesIn, followTutorial } from './support/manual.js';

for (const page of ['README.md', 'docs/library.md', 'docs/play-scripts.md']) {
  test(`the play script in ${page} passes`, async (t) => {
    const { stdout, stderr } = await boostercade(
      ['test', '--update'],
      folderWith(examplesIn(page)),
    );
    t.is(stderr, '');
    t.regex(stdout, /\n1 passed, 0 failed/);
  });
}

test("the tutorial's edits fit a new game, and its test tells a right dash from a wrong one", async (t) => {
  const cwd = folderWith();
  await boostercade(['new', '.'], cwd);
  t.is(followTutorial(cwd), 3);
  const right = await boostercade(['test', '--verify-determinism'], cwd);
  t.like(right, { status: 0, stderr: '' });
  t.regex(right.stdout, /\n2 passed, 0 failed/);

  const file = join(cwd, 'game.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace('2 * ROBOT_SPEED', '3 * ROBOT_SPEED'));
  const { stdout, stderr } = await boostercade(['test'], cwd);
  t.regex(stdout + stderr, /dash\.play:12: at tick \d+: wanted player\.x 80, got 88/);
});

test("Make It Hit's example level reads with no warning", async (t) => {
  const { stdout, stderr } = await boostercade(
    ['check', '.'],
    folderWith(examplesIn('docs/make-it-hit.md')),
  );
  t.deepEqual([stderr, /2 objects, 1 target/.test(stdout)], ['', true]);
});

test("the protocol's example is what an Uno says and does", async (t) => {
  const page = readFileSync(packageFile('docs/protocol.md'), 'utf8');
  const rows = [...page.matchAll(/^\| (Host|Board) \|.*\| `([0-9a-f ]+)` \|$/gm)];
  t.is(rows.length, 5);
  const { board } = await emulate('uno');
  board.portOpened(115200);
  board.run(500_000);
  for (const [, from, hex] of rows) {
    const bytes = Buffer.from(hex.replaceAll(' ', ''), 'hex');
    if (from === 'Host') board.cable.sendToBoard(bytes, board.nowUs);
    else t.deepEqual(Buffer.from(board.cable.takeAtHost(board.nowUs)), bytes);
    board.run(board.nowUs + 20_000);
  }
  const panel = board.lcd.picture();
  const red = [...panel.keys()].filter((at) => panel[at] === 0xf800);
  t.deepEqual(
    red,
    [20, 21].flatMap((y) => [10, 11, 12, 13].map((x) => y * 128 + x)),
  );
  t.deepEqual([Math.round(board.chip.toneHz), board.chip.led.red], [440, true]);
});
