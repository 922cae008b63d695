// The window and an exported page in a real Firefox, on the real clock.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import test from 'ava';
import { boostercade, startPlay, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { firefoxTest, startFirefox } from '../../../support/firefox.js';
import { counterSource } from '../../../support/sources.js';

const ESCAPE_KEY = '\uE00C';
/** Its LCD is black until S1 is pressed, white until the next press, and so on. */
const flipper = (update = '') =>
  counterSource({
    stride: 'Number(hal.buttons.s1.pressed)',
    update,
    draw: 'lcd.fillRect(0, 0, 128, 128, count % 2 ? 15 : 0);',
  });

let starting: ReturnType<typeof startFirefox> | undefined;
test.after.always(async () => (await starting)?.quit());

async function open(url) {
  starting ??= startFirefox();
  const { send } = await starting;
  await send('WebDriver:Navigate', { url });
  const read = (code) => send('WebDriver:ExecuteScript', { script: `return ${code}`, args: [] });
  const page = {
    text: (id) => read(`document.getElementById('${id}').textContent`),
    hasNotice: () => read("document.getElementById('notice').checkVisibility()"),
    isLit: () =>
      read(
        "document.getElementById('lcd').getContext('2d').getImageData(64, 64, 1, 1).data[0] > 200",
      ),
    async click(id) {
      const element = await send('WebDriver:FindElement', { using: 'id', value: id });
      await send('WebDriver:ElementClick', { id: Object.values(element)[0] });
    },
    press(value) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return send('WebDriver:PerformActions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
  };
  await until(async () => Number(await page.text('ticks')) > 2);
  return page;
}

async function pressS1BothWays(t, page) {
  t.deepEqual([await page.isLit(), await page.hasNotice()], [false, false]);
  await page.press(ESCAPE_KEY);
  await until(page.isLit);
  await page.click('button-s1');
  await until(async () => !(await page.isLit()));
}

firefoxTest('the window plays, reloads, and gives an error its line', async (t) => {
  const cwd = folderWith({ 'game.ts': flipper() });
  const { url, output } = await startPlay(t, ['.', '--no-open', '--http-port', '0'], { cwd });
  const page = await open(url);
  await pressS1BothWays(t, page);
  // On the line after the one that reads it.
  writeFileSync(join(cwd, 'game.ts'), flipper('({ get speed() {\nthrow Error("no"); } }).speed;'));
  t.is(await until(() => page.text('notice-place')), 'game.ts:8');
  t.true(await page.hasNotice());
  await until(() => output.stderr.includes('game.ts:7'));
  t.regex(output.stderr, /^mine failed in update\(\) at tick 1: no\n +at get speed \(game\.ts:8:/);
});

firefoxTest('an exported page plays from a file, and stops a game that hangs', async (t) => {
  const cwd = folderWith({ 'game.ts': flipper('while (count === 3);') });
  await boostercade(['export', '.', '-o', 'game.html'], cwd);
  const page = await open(pathToFileURL(join(cwd, 'game.html')).href);
  await pressS1BothWays(t, page);
  await page.press(ESCAPE_KEY);
  await until(page.hasNotice);
  t.regex(await page.text('notice'), /mine failed in update\(\) at tick \d+: it was still running/);
});
