// The window in a browser that has no SharedArrayBuffer although it is isolated, as WebKitGTK is.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, newPage } from '../../../support/browser.js';
import { startPlay, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { counterSource } from '../../../support/sources.js';

browserTest('it plays, a long replay is no hang, and a hang in one gets its line', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource(), 'a.play': 'wait 3000' });
  const args = ['.', '--no-open', '--http-port', '0', '--time-limit', '1'];
  const { url, output } = await startPlay(t, args, { cwd });
  const page = await newPage(t);
  await page.addInitScript(() => delete window.SharedArrayBuffer);
  await page.goto(url);
  await until(async () => Number(await page.textContent('#ticks')) > 0);
  await page.setInputFiles('#script-file', join(cwd, 'a.play'));
  await page.locator('#scrubber[max="3000"]').fill('3000');
  await page.locator('#ticks:text-is("3000")').waitFor();

  // Only in the page, so that the search for the line is quick.
  const slowStart = 'for (const end = Date.now() + 50; ticks <= 30 && Date.now() < end; );';
  const update = `if (!globalThis.process) ${slowStart}\nwhile (ticks === 2000);`;
  writeFileSync(join(cwd, 'game.ts'), counterSource({ update }));
  await page.locator('#notice-place:text-is("game.ts:8")').waitFor();
  await until(() => output.stderr.includes('game.ts:8'));
  const [, tick] = /mine failed .*tick (\d+).*: it was still running/.exec(output.stderr);
  t.true(tick > 30 && tick <= 2000, tick);
});
