// The window's clock, picture, sound and toolbar, in real Chromium.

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
