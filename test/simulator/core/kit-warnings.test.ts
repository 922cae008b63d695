// The kit's warnings reach a game's author once, on standard error, however the game is run.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { loadGame, Simulator } from 'boostercade/simulator';
import { browserTest, openWindow } from '../../support/browser.js';
import { boostercade, until } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { counterSource } from '../../support/sources.js';

const drawing = (text) =>
  counterSource({
    top: "import { drawText } from 'boostercade';",
    draw: `drawText(lcd, '${text}', 0, 0, 15);`,
  });
const STAR =
  'warning: drawText has no glyph for "★" (U+2605), and draws a box; use another character, or pass a Font that has it';

test('test warns once for all its scripts and resets, and run leaves its JSON clean', async (t) => {
  const script = 'game game.ts\nwait 2\nreset\nwait 2\nexpect count 2';
  const cwd = folderWith({ 'game.ts': drawing('★'), 'a.play': script, 'b.play': script });
  const tap = await boostercade(['test', '--tap', '--verify-determinism'], cwd);
  t.like(tap, { status: 0, stderr: `# ${STAR}\n` });
  t.notRegex(tap.stdout, /glyph/);
  const { stdout, stderr } = await boostercade(['run', 'game.ts', '--ticks', '2', '--json'], cwd);
  t.is(stderr, `${STAR}\n`);
  t.is(JSON.parse(stdout).ticks, 2);
});

test('the library warns once for all the runs of a process', async (t) => {
  const game = await loadGame(join(folderWith({ 'game.ts': drawing('★') }), 'game.ts'));
  const [{ warn }, lines] = [console, []];
  console.warn = (line) => lines.push(line);
  const frames = [new Simulator(game).frame, new Simulator(game).frame];
  console.warn = warn;
  t.is(frames[0], frames[1]);
  t.deepEqual(lines, [STAR]);
});

browserTest('play warns of what a reload brings in, and of nothing twice', async (t) => {
  const cwd = folderWith({ 'game.ts': drawing('★') });
  const { page, runTicks, stop } = await openWindow(t, ['.'], { cwd });
  await runTicks(3);
  writeFileSync(join(cwd, 'game.ts'), drawing('★☆'));
  await until(async () => /reloaded/i.test(await page.textContent('#toast')));
  await runTicks(2);
  const { stdout, stderr } = await stop();
  t.deepEqual(stderr.match(/U\+\w+/g), ['U+2605', 'U+2606']);
  t.notRegex(stdout, /glyph/);
});
