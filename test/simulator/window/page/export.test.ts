// Exported pages, opened from the disk in real Chromium with no network.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import test from 'ava';
import { browserTest, newPage } from '../../../support/browser.js';
import { boostercade, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { fakeGamepad, loudestHz, middleOf, tapAudio, turns } from '../../../support/page-probes.js';
import { counterSource } from '../../../support/sources.js';

const [RED, GREEN] = ['255,0,0,255', '0,255,0,255'];

/** A game that is red, and green for good once S2 has been pressed. S2 also sounds 880 Hz. */
const latchSource = (name) =>
  counterSource({
    name,
    update: `if (hal.buttons.s2.pressed) hal.storage.write('</script><!--');
      hal.buzzer.tone(hal.buttons.s2.held ? 880 : 0);`,
    draw: `lcd.setPalette([hal.storage.read() === '</script><!--' ? 0x00ff00 : 0xff0000]);`,
  });

async function exported(source) {
  const cwd = folderWith({ 'game.ts': source });
  const { stderr } = await boostercade(['export', '.', '-o', 'game.html'], cwd);
  if (stderr !== '') throw new Error(stderr);
  return pathToFileURL(join(cwd, 'game.html')).href;
}

async function openPage(t, url, { beforeLoad, ...context } = {}) {
  const page = await newPage(t, { offline: true, ...context });
  if (beforeLoad) await page.addInitScript(beforeLoad);
  await page.goto(url);
  await turns(page, RED);
  return page;
}

test('Ironman is one file of under 100 KB, with none of the parts for compiled images', async (t) => {
  const cwd = folderWith();
  t.like(await boostercade(['export', 'ironman'], cwd), { status: 0, stderr: '' });
  t.true(statSync(join(cwd, 'ironman.html')).size < 100_000);
  const html = readFileSync(join(cwd, 'ironman.html'), 'utf8');
  const packed = [...html.matchAll(/id="(?:styles|console)".*?>([^<]*)/g)];
  const unpacked = packed.map(([, base64]) => gunzipSync(Buffer.from(base64, 'base64')));
  t.is(unpacked.length, 2);
  // Base64 can spell anything.
  t.notRegex(html.replace(/[\w+/]{200,}/g, '') + unpacked, /serial-input|#launchpad|wasm/);
});

test('a game that fails as it starts is not exported', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource({ update: 'throw new Error("no");' }) });
  const { status, stderr } = await boostercade(['export', '.', '-o', 'game.html'], cwd);
  t.deepEqual([status, existsSync(join(cwd, 'game.html'))], [1, false]);
  t.regex(stderr, /game\.ts:7/);
});

browserTest("Ironman's page plays, asks for no other file, and has no workbench", async (t) => {
  const cwd = folderWith();
  await boostercade(['export', 'ironman'], cwd);
  const url = pathToFileURL(join(cwd, 'ironman.html')).href;
  const page = await newPage(t, { offline: true });
  const [requests, complaints] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(url);
  await until(async () => Number(await page.textContent('#ticks')) > 10);
  t.deepEqual(
    requests.filter((each) => !/^(blob|data):/.test(each)),
    [url],
  );
  t.deepEqual(complaints, []);
  t.is(await page.locator('#workbench, #panels, #picker').count(), 0);
});

browserTest('a save outlasts the page, and no other game sees it', async (t) => {
  const [first, second] = [await exported(latchSource('one')), await exported(latchSource('two'))];
  const page = await openPage(t, first);
  await page.keyboard.press('Space');
  await turns(page, GREEN);
  await page.goto(second);
  await turns(page, RED);
  await page.goto(first);
  await turns(page, GREEN);
  t.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ['boostercade:one']);
  t.true(await page.isHidden('#unsaved'));
});

function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied.', 'SecurityError');
    },
  });
}

browserTest('with storage blocked it plays, and says that it keeps no scores', async (t) => {
  const page = await openPage(t, await exported(latchSource('one')), { beforeLoad: blockStorage });
  await page.keyboard.press('Space');
  await turns(page, GREEN);
  t.true(await page.isVisible('#unsaved'));
});

browserTest('on a phone it fits the screen, and a touch works a button and sounds', async (t) => {
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } };
  const url = await exported(latchSource('one'));
  const page = await openPage(t, url, { ...phone, beforeLoad: tapAudio });
  t.is(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.tap('#button-s2');
  await turns(page, GREEN);

  const touchScreen = await page.context().newCDPSession(page);
  const touchPoints = [await middleOf(page, '#button-s2')];
  await touchScreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await until(async () => Math.abs((await page.evaluate(loudestHz)) - 880) < 15);
});

browserTest('a gamepad works it', async (t) => {
  const page = await openPage(t, await exported(latchSource('one')), { beforeLoad: fakeGamepad });
  await page.evaluate(() => {
    window.pad.buttons[1].pressed = true;
  });
  t.true(await turns(page, GREEN));
});
