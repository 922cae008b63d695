// The console at every size, in real Chromium.

import { PNG } from 'pngjs';
import ironman from '../../../../firmware/games/ironman/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { frameImage } from '../../../../simulator/script/lcd-image.js';
import { browserTest, newPage, openWindow } from '../../../support/browser.js';
import { startPlay, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { faultsAt, laidOut } from '../../../support/layout-audit.js';
import { middleOf } from '../../../support/page-probes.js';
import { counterSource } from '../../../support/sources.js';

const SIZES = [
  ...['280x280', '280x653', '653x280', '320x340', '360x640', '802x293', '640x360', '512x512'],
  ...['641x481', '768x1024', '841x561', '1111x777', '1280x800', '1920x1080'],
];
const PHONE = { hasTouch: true, isMobile: true };

async function faultsAtEverySize(page) {
  const faults = [];
  for (const size of SIZES) faults.push(...(await faultsAt(page, size)));
  return faults;
}

/** It may be in the closed menu. */
const press = (page, id) => page.$eval(`#${id}`, (button) => button.click());

for (const [ratio, device] of [[1], [1.25], [1.5], [2, PHONE], [2.625, PHONE], [3, PHONE]]) {
  browserTest(`at a pixel ratio of ${ratio}, every size fits and is pixel-exact`, async (t) => {
    const { page } = await openWindow(t, [], { context: { deviceScaleFactor: ratio, ...device } });
    t.deepEqual(await faultsAtEverySize(page), []);

    const { picture } = new Simulator(ironman);
    for (const size of ['361x641', '803x293', '513x511']) {
      await faultsAt(page, size);
      const { x, y, width } = await page.locator('#lcd').boundingBox();
      const [left, top, side] = [x, y, width].map((cssPx) => Math.round(cssPx * ratio));
      const lcd = new PNG({ width: side, height: side });
      PNG.bitblt(PNG.sync.read(await page.screenshot()), lcd, left, top, side, side, 0, 0);
      t.true(Buffer.from(frameImage(picture, side / 128).data).equals(lcd.data), size);
    }
  });
}

for (const [name, args, context] of [
  ['a game on an emulated board', ['--board', 'emulated:msp432']],
  ['an image', [packageFile('test/fixtures/images/console-O2.elf')]],
  ['an image on a phone', [packageFile('test/fixtures/images/console-O2.elf')], PHONE],
]) {
  browserTest(`${name} fits every size, and so do the menu and the workbench`, async (t) => {
    const { url } = await startPlay(t, ['--no-open', '--http-port', '0', ...args]);
    const page = await newPage(t, context);
    await page.goto(url);
    await until(async () => Number(await page.textContent('#ticks')) > 2);
    await press(page, 'pause');
    t.deepEqual(await faultsAtEverySize(page), []);
    await press(page, 'workbench');
    t.deepEqual(await faultsAtEverySize(page), []);
    await faultsAt(page, '280x280');
    await page.click('#more');
    t.deepEqual(await faultsAt(page, '280x280'), []);
    await page.click('#more');
    await page.click('#close-sheet');
    t.false(await page.isVisible('#dock'));
  });
}

browserTest('an error stays within the LCD, and all of it can be scrolled to', async (t) => {
  const cwd = folderWith({ 'game.ts': counterSource({ update: 'throw new Error("no");' }) });
  const { page, runTicks } = await openWindow(t, ['.'], { cwd });
  await runTicks(1);
  await until(async () => (await page.textContent('#notice-place')) === 'game.ts:7');
  t.deepEqual(await faultsAtEverySize(page), []);
  await faultsAt(page, '280x280');
  await page.locator('#notice-cure').scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(page, '#notice-cure');
  t.is(await page.evaluate((at) => document.elementFromPoint(...at).id, [x, y]), 'notice-cure');
});

browserTest('turning the phone keeps the round, and lets go of the stick', async (t) => {
  const context = { ...PHONE, deviceScaleFactor: 3, viewport: { width: 360, height: 640 } };
  const { page, runTicks, ticks, samples } = await openWindow(t, [], { context });
  const touchScreen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    touchScreen.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function pushLeft() {
    const { x, y } = await middleOf(page, '#stick');
    await touch('touchStart', { x: x - 50, y });
    await runTicks(1);
    return (await samples()).at(-1).stickX;
  }
  await runTicks(60);
  await page.tap('#button-stick');
  await runTicks(4);
  t.is(await pushLeft(), 0);

  t.deepEqual(await faultsAt(page, '802x293'), []);
  await runTicks(1);
  t.deepEqual([await ticks(), (await samples()).at(-1).stickX], [66, 8192]);
  await touch('touchEnd');
  t.is(await pushLeft(), 0);
});

browserTest('the menu stops the clock while it is open, and Escape only closes it', async (t) => {
  const context = { viewport: { width: 640, height: 360 } };
  const { page, runTicks, ticks, samples, settle } = await openWindow(t, [], { context });
  t.false(await page.isVisible('#reset'));
  await page.click('#more');
  await page.keyboard.press('Space');
  await runTicks(2);
  t.is(await ticks(), 0);
  await page.keyboard.press('Escape');
  await runTicks(2);
  t.deepEqual(
    (await samples()).map(({ pressed }) => pressed),
    [0, 0],
  );

  await page.click('#more');
  for (const key of ['ArrowDown', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  t.is(await page.evaluate(() => document.activeElement.id), 'reset');
  await page.keyboard.press('Enter');
  await settle();
  await runTicks(1);
  t.deepEqual([await ticks(), await page.isVisible('#menu')], [1, false]);

  await page.click('#more');
  await faultsAt(page, '1280x800');
  await runTicks(1);
  t.is(await ticks(), 2, 'a desk has no menu to close');
});

browserTest('controls over the LCD make way for a player who uses keys', async (t) => {
  const { page } = await openWindow(t, [], { context: { viewport: { width: 280, height: 280 } } });
  const opacity = () => page.$eval('.button-side', (side) => getComputedStyle(side).opacity);
  await page.mouse.move(100, 100);
  t.true(await until(async () => Number(await opacity()) > 0.5));
  await page.keyboard.press('Space');
  t.true(await until(async () => (await opacity()) === '0'));
});

browserTest('full screen gives the LCD the room of the desk, and F leaves it', async (t) => {
  const { page } = await openWindow(t);
  const lcdPx = async () => (await page.locator('#lcd').boundingBox()).width;
  const becomes = (isFull) =>
    until(async () => (await page.getAttribute('#full-screen', 'aria-pressed')) === `${isFull}`);
  await page.click('#full-screen');
  await becomes(true);
  await laidOut(page);
  t.deepEqual(
    [await page.evaluate(() => !!document.fullscreenElement), await lcdPx()],
    [true, 640],
  );
  await page.keyboard.press('f');
  await becomes(false);
  await laidOut(page);
  t.is(await lcdPx(), 512);
});

browserTest('no label on the LCD lies under a tool', async (t) => {
  const { page } = await openWindow(t);
  await page.keyboard.press('p');
  await page.$eval('#gdb', (label) => label.append('Waiting for GDB'));
  for (const id of ['paused', 'gdb', 'soundless', 'replaying']) {
    await page.$$eval(
      '#tabs > *',
      (labels, wanted) =>
        labels.map((label) => label.toggleAttribute('hidden', label.id !== wanted)),
      id,
    );
    t.deepEqual(await faultsAtEverySize(page), [], id);
  }
});
