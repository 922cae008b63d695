// The timeline, the panels and what goes in and out of the workbench, in real Chromium.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeGif } from '../../../../simulator/formats/pictures/gif-reader.js';
import { browserTest, openWindow } from '../../../support/browser.js';
import { boostercade, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { stateOf } from '../../../support/page-probes.js';
import { counterSource } from '../../../support/sources.js';

/** A game that counts double while S2 is held, with the workbench open. */
async function openCounter(t, parts = {}, args = []) {
  const source = counterSource({ update: 'if (hal.buttons.s2.held) count++;', ...parts });
  const session = await openWindow(t, ['.', ...args], { cwd: folderWith({ 'game.ts': source }) });
  const { page, settle } = session;
  const press = async (key) => {
    await page.keyboard.press(key);
    await settle();
  };
  await press('k');
  return {
    ...session,
    press,
    count: async () => Number((await stateOf(page)).count),
    async scrubTo(ticks) {
      await page.locator('#scrubber').fill(String(ticks));
      await settle();
    },
    async toast(pattern) {
      await until(async () => pattern.test(await page.textContent('#toast')));
      return page.textContent('#toast');
    },
  };
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('#lcd', 'drop', { dataTransfer });
}

browserTest('a player sees only the console, until the workbench is asked for', async (t) => {
  const { page } = await openWindow(t);
  const shown = () => Promise.all(['#transport', '#panels'].map((part) => page.isVisible(part)));
  t.deepEqual(await shown(), [false, false]);
  await page.click('#workbench');
  t.deepEqual(await shown(), [true, true]);
  await page.keyboard.press('k');
  t.deepEqual(await shown(), [false, false]);
});

browserTest('a run is stepped, scrubbed, played again and taken over', async (t) => {
  const { page, runTicks, ticks, count, press, scrubTo, rgba } = await openCounter(t);
  await runTicks(10);
  const atTen = await rgba();
  await page.keyboard.down('Space');
  await runTicks(10);
  await page.keyboard.up('Space');

  await press('b');
  await runTicks(4);
  t.deepEqual([await ticks(), await count()], [19, 28]);
  await scrubTo(10);
  t.true(atTen.equals(await rgba()));
  t.is(await page.textContent('#time'), '0:00.50 / 0:01.00');
  await press('n');
  t.is(await count(), 12, 'a step gives the game what it was given the first time');
  await press('p');
  await runTicks(2);
  t.is(await count(), 16);

  await press('t');
  await runTicks(2);
  t.deepEqual([await ticks(), await count()], [15, 18]);
  t.is(await page.textContent('#time'), '0:00.75 / 0:00.75');
});

browserTest('slow motion and fast forward change the ticks in a second', async (t) => {
  const { page, settle, ticks, press } = await openCounter(t);
  const ticksInASecond = async () => {
    const before = await ticks();
    for (let ms = 0; ms < 1000; ms += 25) {
      await page.clock.runFor(25);
      await settle();
    }
    return (await ticks()) - before;
  };
  await press('-');
  await press('-');
  t.is(await page.textContent('#speed'), '1/4×');
  t.true(Math.abs((await ticksInASecond()) - 5) <= 1);
  for (let step = 0; step < 4; step++) await press('=');
  t.is(await page.textContent('#speed'), '4×');
  t.true(Math.abs((await ticksInASecond()) - 80) <= 4);
  await press('k');
  t.true(Math.abs((await ticksInASecond()) - 20) <= 1);
});

browserTest('a score that was rewound and played over is gone from the disk', async (t) => {
  const update = 'if (hal.buttons.s2.pressed) hal.storage.write({ score: ticks });';
  const { runTicks, press, scrubTo, stop, cwd } = await openCounter(t, { update });
  const file = join(cwd, 'boostercade/mine.json');
  const saved = () => existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).data?.score;
  for (const tick of [5, 10]) {
    await runTicks(4);
    await press('Space');
    await runTicks(1);
    await until(() => saved() === tick);
  }
  await scrubTo(7);
  await press('t');
  await runTicks(10);
  await stop();
  t.is(saved(), 5);
});

browserTest('the panels show raw input, the palette and the cost of the link', async (t) => {
  // While S2 is held, every pixel changes on every tick.
  const draw = `lcd.setPalette([0xff0000, 0x0000ff]);
    for (let at = 0; at < 16384 && hal.buttons.s2.held; at++)
      lcd.fillRect(at & 127, at >> 7, 1, 1, Math.imul(at + ticks * 77, at + 40503) >>> 9 & 15);`;
  const { page, runTicks } = await openCounter(t, { draw });
  await page.keyboard.down('ArrowLeft');
  await runTicks(20);
  t.deepEqual([await page.textContent('#raw-x'), await page.textContent('#raw-y')], ['0', '8192']);
  const swatches = await page.$$eval('#palette li', (all) =>
    all.map((each) => getComputedStyle(each).backgroundColor),
  );
  t.deepEqual([swatches.length, ...swatches.slice(0, 2)], [16, 'rgb(255, 0, 0)', 'rgb(0, 0, 255)']);

  await page.selectOption('#link-baud', '115200 baud');
  t.regex(await page.textContent('#link-budget'), /^576\b/);
  t.regex(await page.textContent('#link-verdict'), /keeps up/);
  await page.keyboard.down('Space');
  await runTicks(20);
  t.regex(await page.textContent('#link-verdict'), /Falls behind/);
  await page.selectOption('#link-baud', '9600 baud');
  t.regex(await page.textContent('#link-budget'), /^48\b/);
});

browserTest('faults are switched in the panel, and the recording holds them', async (t) => {
  const update = 'count = (count * 31 + hal.joystick.x) % 1_000_003;';
  const args = ['--faults', 'off-centre', '--record', 'a.play'];
  const { page, runTicks, count, stop, cwd } = await openCounter(t, { update }, args);
  const readings = async () => {
    const seen = new Set();
    for (let tick = 0; tick < 6; tick++) {
      await runTicks(1);
      seen.add(await page.textContent('#raw-x'));
    }
    return [...seen];
  };
  t.true(await page.isChecked('#fault-off-centre'));
  const [rest, ...others] = await readings();
  t.deepEqual([rest === '8192', others], [false, []]);
  await page.check('#fault-noise');
  t.true((await readings()).length > 1);

  const last = await count();
  await stop();
  const { stdout } = await boostercade(['run', '.', '--script', 'a.play', '--json'], cwd);
  t.is(JSON.parse(stdout).state.count, last);
});

browserTest('a list that was opened and closed again leaves the arrows to the game', async (t) => {
  const { page, runTicks, samples } = await openCounter(t);
  const baud = await page.inputValue('#link-baud');
  await page.click('#link-baud');
  await page.keyboard.press('Escape');
  await page.keyboard.down('ArrowRight');
  await runTicks(1);
  t.deepEqual(
    [(await samples()).at(-1).stickX, await page.inputValue('#link-baud')],
    [16383, baud],
  );
});

browserTest('a long list in the state does not hide what comes after it', async (t) => {
  const top = 'const grid = Array.from({ length: 16 }, () => Array(16).fill(100));';
  const source = counterSource({ top }).replace("screen: 'game',", "screen: 'game', grid,");
  const { page, settle } = await openWindow(t, ['.'], { cwd: folderWith({ 'game.ts': source }) });
  await page.keyboard.press('k');
  await settle();
  t.like(await stateOf(page), { 'grid.length': '16', count: '0' });
  t.regex(await page.textContent('#state-note'), /^and \d+ more$/);
});

browserTest(
  'what a game logs reaches the terminal, and not again when it is rewound',
  async (t) => {
    const update = 'if (ticks === 2) console.log("at", { ticks });';
    const { runTicks, scrubTo, stop } = await openCounter(t, { update });
    await runTicks(6);
    await scrubTo(4);
    t.deepEqual((await stop()).stdout.match(/^at .*/gm), ['at {"ticks":2}']);
  },
);

browserTest('a warning is counted on the button and listed by line', async (t) => {
  const { page } = await openCounter(t, { update: 'if (Math.random() > 2) count++;' });
  t.is(await page.textContent('#warning-count'), '1');
  t.regex(await page.textContent('#warning-list'), /game\.ts:7.*Math\.random/s);
});

browserTest('"Save as test" writes a test that passes, and replays when dropped', async (t) => {
  const { page, runTicks, press, count, ticks, toast, cwd } = await openCounter(t);
  await runTicks(6);
  await page.keyboard.down('Space');
  await runTicks(4);
  await page.keyboard.up('Space');
  await page.click('#save-test');
  const [, file] = /Saved as (.*)/.exec(await toast(/Saved as/));
  const script = readFileSync(join(cwd, file), 'utf8');
  t.regex(script, /\nhold s2\nwait 4\n.*\nexpect count 14\n/s);
  t.regex((await boostercade(['test'], cwd)).stdout, /\n1 passed, 0 failed/);

  await press('Shift+R');
  await drop(page, 'saved.play', `\ufeff${script.replaceAll('\n', '\r\n')}`);
  await toast(/saved\.play: \d+ checks passed/);
  await runTicks(20);
  t.deepEqual([await ticks(), await count()], [10, 14]);
});

browserTest(
  'an earlier recording is watched by its own rules, and a reset goes back to the newest',
  async (t) => {
    const { page, runTicks, count, press, toast } = await openCounter(t, {
      update: 'count = hal.rules;',
    });
    await drop(page, 'old.play', 'version 1\nwait 4\nexpect count 1');
    await toast(/old\.play: 1 check passed/);
    await runTicks(4);
    t.is(await count(), 1);
    await press('Shift+R');
    await runTicks(2);
    t.is(await count(), 2);
  },
);

browserTest('a dropped file that fails, or is no script, is told of as text', async (t) => {
  const { page, runTicks, ticks, toast } = await openCounter(t);
  await runTicks(4);
  await drop(page, '<i>.play', 'wait 1\nprses s1');
  t.regex(await toast(/prses/), /^<i>\.play:2: .*did you mean "press"/);
  await drop(page, 'photo.png', '');
  await toast(/only a \.play file replays/);
  t.is(await ticks(), 4);

  await drop(page, 'wrong.play', 'wait 2\nexpect count 3');
  t.regex(await toast(/wanted/), /wrong\.play:2: at tick 2: wanted count 3, got 2/);
});

browserTest('G downloads the run as a GIF', async (t) => {
  const { page, runTicks } = await openCounter(t);
  await runTicks(12);
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('g')]);
  t.regex(download.suggestedFilename(), /^mine.*\.gif$/);
  const { frames } = decodeGif(readFileSync(await download.path()), 'download');
  t.deepEqual([frames.length, frames[0].width], [12, 384]);
});

browserTest('the picker goes to a built-in game and back to your own', async (t) => {
  const { page, runTicks, settle, ticks } = await openCounter(t);
  for (const [choice, screen] of [
    [{ label: 'ironman' }, 'intro'],
    [{ index: 0 }, 'game'],
  ]) {
    await Promise.all([page.waitForEvent('load'), page.selectOption('#picker', choice)]);
    await settle();
    await runTicks(2);
    t.is(await ticks(), 2);
    t.regex((await stateOf(page)).screen, new RegExp(screen));
  }
});

browserTest(
  'a game with no inspect() plays, and the State panel says how to fill it',
  async (t) => {
    const source = `import { defineGame } from 'boostercade';
    export default defineGame('bare', () => ({ update() {}, draw() {} }));`;
    const cwd = folderWith({ 'game.ts': source });
    const { page, settle, runTicks, ticks } = await openWindow(t, ['.'], { cwd });
    await page.keyboard.press('k');
    await settle();
    await runTicks(2);
    t.is(await ticks(), 2);
    t.regex(await page.textContent('#state-note'), /an inspect\(\)/);
  },
);
