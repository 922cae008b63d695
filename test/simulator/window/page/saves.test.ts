// Two runs of one game, and what the window says about a save, in real Chromium.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encodeSave } from '../../../../simulator/formats/save-format.js';
import { browserTest, newPage, openWindow } from '../../../support/browser.js';
import { boostercade, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { savesIn } from '../../../support/saves.js';
import { counterSource } from '../../../support/sources.js';

/** S2 scores `points`, and the stick's button scores 0. */
const scorer = (points = 12) =>
  counterSource({
    top: "import { HighScores } from 'boostercade';",
    update: `const table = new HighScores(hal.storage, 5);
      if (hal.buttons.s2.pressed) table.add(${points});
      if (hal.buttons.stick.pressed) table.add(0);`,
  });

const says = (page, words) => page.locator('#save-notice', { hasText: words }).waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const saveOf = (...scores) => encodeSave('mine', { scores });
const scoresIn = (cwd, name = 'mine.json') =>
  JSON.parse(readFileSync(join(cwd, 'boostercade', name))).data?.scores.join();

browserTest('two tabs of an exported game end with all scores in one list', async (t) => {
  const cwd = folderWith({ 'game.ts': scorer() });
  await boostercade(['export', '.', '-o', 'game.html'], cwd);
  const stale = await newPage(t, { viewport: { width: 280, height: 280 }, hasTouch: true });
  const other = await stale.context().newPage();
  const ticksOf = async (page) => Number(await page.textContent('#ticks'));
  const saves = async () => savesIn(await stale.evaluate(() => Object.entries(localStorage)));
  async function assertFits(selector) {
    for (const button of await stale.locator(`${selector} button:visible`).all()) {
      const { x, width, height } = await button.boundingBox();
      t.true(x >= 0 && x + width <= 280 && width >= 44 && height >= 44);
    }
    t.true(await stale.$eval(selector, (box) => box.scrollWidth <= box.clientWidth));
  }
  for (const page of [stale, other]) {
    await page.goto(pathToFileURL(join(cwd, 'game.html')).href);
    await until(() => ticksOf(page));
  }
  await stale.keyboard.down('ArrowUp');
  const touchedAt = await ticksOf(stale);
  await until(async () => (await ticksOf(stale)) > touchedAt + 2);
  await other.keyboard.press('Space');
  await says(stale, 'Newer save');
  await assertFits('#save-notice');

  // The notice is up, and Enter is still the game's.
  await stale.keyboard.press('Enter');
  await says(stale, 'kept apart');
  t.deepEqual(await saves(), { main: { scores: [12] }, 'kept-1': { scores: [0] } });
  await stale.tap('#more');
  t.is(await stale.innerText('#unsaved'), 'saves differ');
  await stale.reload();
  await says(stale, 'has another save');
  await stale.getByText('Choose…').tap();
  await stale.getByText('scores: 12, 0').waitFor();
  await assertFits('#save-chooser');
  await press(stale, 'Join');
  await says(stale, 'the save that you chose');
  await stale.keyboard.press('Space');
  await until(async () => (await saves()).main.scores.join() === '12,12,0');
  await says(other, 'Newer save');

  await press(stale, 'Close');
  await stale.tap('#more');
  await stale.tap('#saves');
  await stale.getByText('Delete').first().focus();
  // The second is the key's auto-repeat.
  await stale.keyboard.down('Enter');
  await stale.keyboard.down('Enter');
  await stale.keyboard.up('Enter');
  t.is(Object.keys(await saves()).length, 3);
  await stale.keyboard.press('Enter');
  t.is(Object.keys(await saves()).length, 2);
});

browserTest('a second play takes up a newer save, by itself or when asked', async (t) => {
  const cwd = folderWith({ 'game.ts': scorer(), 'boostercade/mine.json': saveOf(1) });
  const { page, runTicks, settle, output } = await openWindow(t, ['.'], { cwd });
  const saveElsewhere = (...scores) =>
    writeFileSync(join(cwd, 'boostercade/mine.json'), saveOf(...scores));
  saveElsewhere(7, 1);
  await until(() => runTicks(1).then(() => page.isVisible('#save-notice')));
  await says(page, 'started again with what was saved in another window');
  await page.keyboard.press('Space');
  await runTicks(1);
  await until(() => scoresIn(cwd) === '12,7,1');

  saveElsewhere(12, 9, 7, 1);
  await says(page, 'restart to play on');
  await press(page, 'Restart');
  await settle();
  await page.keyboard.press('Enter');
  await runTicks(1);
  await until(() => scoresIn(cwd) === '12,9,7,1,0');
  t.deepEqual(readdirSync(join(cwd, 'boostercade')), ['mine.json']);
  t.regex(output.stdout, /Save loaded/);
  t.regex(output.stderr, /^warning: .*restart to play on with that save\n$/);
});

browserTest('the window repeats the terminal, and a copy is chosen by keyboard', async (t) => {
  const cwd = folderWith({
    'game.ts': scorer(),
    'boostercade/mine.json': '{',
    'boostercade/mine.json.other-1': saveOf(30),
  });
  const { page, runTicks, settle, output } = await openWindow(t, ['.'], { cwd });
  await says(page, /warning: (.*is damaged.*)/.exec(output.stderr)[1]);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.focus('#board');
  await keys('Tab', 'Enter');
  await page.getByText('scores: 30').waitFor();
  await keys('Tab', 'Tab', 'Space');
  await until(() => runTicks(1).then(() => output.stdout.includes('the save that you chose')));
  await keys('Space');
  await runTicks(1);
  await until(() => scoresIn(cwd) === '30,12');

  writeFileSync(join(cwd, 'game.ts'), scorer(3));
  await says(page, '"scores: 30, 12" becomes "scores: 30, 3"');
  await until(() => output.stdout.includes('becomes "scores: 30, 3"'));
  await settle();
  await page.keyboard.down('ArrowUp');
  await runTicks(70);
  t.true(await page.isVisible('#save-notice.faint'));
  await page.keyboard.up('ArrowUp');
  await runTicks(72);
  t.true(await page.isVisible('#save-notice:not(.faint)'));
  await keys('ArrowUp');
  await runTicks(1);
  t.true(await page.isHidden('#save-notice'));
});

browserTest('a recording stays exact when another run saves', async (t) => {
  const cwd = folderWith({ 'game.ts': scorer(), 'boostercade/mine.json': saveOf(1) });
  const { page, runTicks, settle, stop } = await openWindow(t, ['.', '--record', 'a.play'], {
    cwd,
  });
  writeFileSync(join(cwd, 'boostercade/mine.json'), saveOf(7, 1));
  await says(page, 'a recording keeps');
  await page.keyboard.press('Shift+R');
  await settle();
  await page.keyboard.press('Space');
  await runTicks(1);
  await says(page, 'other-1');
  await stop();
  t.deepEqual([scoresIn(cwd), scoresIn(cwd, 'mine.json.other-1')], ['7,1', '12,1']);
  writeFileSync(join(cwd, 'a.play'), '\nexpect @storage.scores [12, 1]', { flag: 'a' });
  t.like(await boostercade(['test', 'a.play'], cwd), { status: 0 });
});

browserTest('a window that was taken over says when the server has gone', async (t) => {
  const { page, url, stop } = await openWindow(t);
  await (await newPage(t)).goto(url);
  await page.getByText('Playing elsewhere').waitFor();
  await stop();
  await until(() => page.clock.runFor(1000).then(() => page.getByText('Switched off').count()));
  t.is(await page.textContent('#notice-heading'), 'Switched off');
});
