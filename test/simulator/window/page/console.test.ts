// The window's clock, picture, sound and toolbar, in real Chromium.

import { PNG } from 'pngjs';
import ironman from '../../../../firmware/games/ironman/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { readPng } from '../../../../simulator/io/png.js';
import { frameImage } from '../../../../simulator/script/lcd-image.js';
import { browserTest, openWindow } from '../../../support/browser.js';
import { until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { loudestHz, tapAudio } from '../../../support/page-probes.js';

function introImage(ticks, scale) {
  const sim = new Simulator(ironman);
  sim.step(ticks);
  return Buffer.from(frameImage(sim.picture, scale).data);
}

function setHidden(isHidden) {
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

browserTest(
  'a second is 20 ticks, and neither a hidden tab nor a stall is caught up on',
  async (t) => {
    const { page, ticks, settle } = await openWindow(t);
    async function ticksAfter(totalMs) {
      for (let ms = 0; ms < totalMs; ms += 25) {
        await page.clock.runFor(25);
        await settle();
      }
      return ticks();
    }
    t.is(await ticksAfter(1000), 20);
    await page.evaluate(setHidden, true);
    t.is(await ticksAfter(500), 20);
    await page.evaluate(setHidden, false);
    t.is(await ticksAfter(100), 22);
    await page.clock.fastForward(60_000);
    t.is(await ticksAfter(100), 25);
  },
);

browserTest('pause stops the clock, step runs one tick, and reset starts again', async (t) => {
  const { page, runTicks, ticks, settle, rgba } = await openWindow(t, ['--seed', '7']);
  await runTicks(5);
  await page.keyboard.press('p');
  await runTicks(10);
  t.is(await ticks(), 5);
  t.true(await page.isVisible('#paused'));
  await page.keyboard.press('n');
  await page.keyboard.press('n');
  await settle();
  t.is(await ticks(), 7);
  await page.click('#pause');
  await runTicks(3);
  t.is(await ticks(), 10);
  await page.keyboard.press('Shift+R');
  await settle();
  t.deepEqual([await ticks(), await page.textContent('#seed')], [0, '7']);
  t.true(introImage(0, 1).equals(await rgba()));
});

browserTest('the screenshot is the LCD at four times its size', async (t) => {
  const { page, runTicks } = await openWindow(t);
  await runTicks(3);
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#screenshot')]);
  t.is(download.suggestedFilename(), 'ironman-tick-3.png');
  t.true(introImage(3, 4).equals(readPng(await download.path()).data));
});

for (const [width, height, deviceScaleFactor, leastScale, isMobile] of [
  [1040, 740, 1, 4],
  [1280, 600, 1.25, 4],
  [1111, 777, 1.5, 6],
  [640, 480, 1, 2],
  [390, 760, 3, 8, true],
  [800, 370, 2, 3, true],
]) {
  browserTest(
    `at ${width}×${height} and density ${deviceScaleFactor}, all fits and the LCD is pixel-exact`,
    async (t) => {
      const context = {
        viewport: { width, height },
        deviceScaleFactor,
        isMobile,
        hasTouch: isMobile,
      };
      const { page } = await openWindow(t, [], { context });
      for (const part of ['#board', 'footer']) {
        const box = await page.locator(part).boundingBox();
        t.true(
          box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
          part,
        );
      }
      const box = await page.locator('#lcd').boundingBox();
      const [left, top, side] = [box.x, box.y, box.width].map((cssPx) =>
        Math.round(cssPx * deviceScaleFactor),
      );
      t.true(side % 128 === 0 && side >= leastScale * 128, `${side} px`);
      const lcd = new PNG({ width: side, height: side });
      PNG.bitblt(PNG.sync.read(await page.screenshot()), lcd, left, top, side, side, 0, 0);
      t.true(introImage(0, side / 128).equals(lcd.data));
    },
  );
}

browserTest("the buzzer sounds the game's pitch, unless muted", async (t) => {
  const cwd = folderWith({
    'game.js': `export default { name: 'hum', create: (hal) => ({
      update: () => hal.buzzer.tone(880), draw() {}, inspect: () => ({ screen: 'only' }) }) };`,
  });
  const { page, runTicks } = await openWindow(t, ['.'], { cwd, beforeLoad: tapAudio });
  const hears = (isWanted) =>
    until(async () => {
      await runTicks(1);
      return isWanted(await page.evaluate(loudestHz));
    });
  await page.keyboard.press('Space');
  t.true(await hears((hz) => Math.abs(hz - 880) < 15));
  await page.keyboard.press('m');
  await hears((hz) => hz === 0);
  for (let tick = 0; tick < 10; tick++) {
    await runTicks(1);
    t.is(await page.evaluate(loudestHz), 0);
  }
});
