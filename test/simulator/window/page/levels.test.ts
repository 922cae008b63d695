// A level in the window, in real Chromium.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { browserTest, newPage, openWindow } from '../../../support/browser.js';
import { boostercade, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { LEVEL_YAML } from '../../../support/make-it-hit.js';
import { colourAt, stateOf } from '../../../support/page-probes.js';

const ARGS = ['make-it-hit', '--level', 'mine.yaml'];
/** Where the bullseye is drawn. */
const TARGET = [102, 38];

async function clickLcd(page, [x, y]) {
  const box = await page.locator('#lcd').boundingBox();
  await page.mouse.click(
    box.x + ((x + 0.5) * box.width) / 128,
    box.y + ((y + 0.5) * box.height) / 128,
  );
}

browserTest(
  'a level is won by a click, edited as it runs, and recorded for Node to replay',
  async (t) => {
    const cwd = folderWith({ 'mine.yaml': LEVEL_YAML });
    const { page, runTicks, settle, ticks, stop } = await openWindow(
      t,
      [...ARGS, '--record', 'a.play'],
      {
        cwd,
      },
    );
    await page.keyboard.press('k');
    await clickLcd(page, TARGET);
    await runTicks(4);

    writeFileSync(join(cwd, 'mine.yaml'), LEVEL_YAML.replace('points: 100', 'points: lots'));
    await page.locator('#notice-place:text-is("mine.yaml:37")').waitFor();
    writeFileSync(join(cwd, 'mine.yaml'), LEVEL_YAML.replace('points: 100', 'points: 500'));
    await page.locator('#notice').waitFor({ state: 'hidden' });
    await settle();
    t.is(await ticks(), 4);
    await runTicks(12);
    t.like(await stateOf(page), { screen: '"win"', score: '507' });

    await page.click('#save-test');
    await until(async () => /Saved as/.test(await page.textContent('#toast')));
    t.is((await stop()).status, 0);
    const { stdout, stderr } = await boostercade(['test'], cwd);
    t.deepEqual([stderr, stdout.endsWith('2 passed, 0 failed\n')], ['', true]);
  },
);

browserTest('an exported page holds its level', async (t) => {
  const cwd = folderWith({ 'mine.yaml': LEVEL_YAML });
  await boostercade(['export', ...ARGS, '-o', 'mine.html'], cwd);
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(join(cwd, 'mine.html')).href);
  await until(async () => (await colourAt(page, ...TARGET)) === '255,255,255,255');
  await clickLcd(page, TARGET);
  t.regex(await until(() => page.evaluate(() => localStorage['boostercade:make-it-hit'])), /107/);
});
