import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IDLE_INPUT } from '../../../../hal/input-sample.js';
import { findChromium } from '../../../../simulator/window/find-browser.js';
import { browserTest, newPage } from '../../../support/browser.js';
import { boostercade, startPlay, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { colourAt } from '../../../support/page-probes.js';
import { hasSocat, plugIn } from '../../../support/pty.js';
import { counterSource } from '../../../support/sources.js';
import { testNeeding } from '../../../support/tools.js';

async function openBoard(t, args, game = 'selftest', cwd = folderWith()) {
  const play = await startPlay(t, [game, '--no-open', '--http-port', '0', ...args], { cwd });
  const page = await newPage(t);
  await page.goto(play.url);
  const ticks = async () => Number(await page.textContent('#ticks'));
  await until(async () => (await ticks()) > 0);
  return { ...play, page, ticks };
}

const openGame = (t, source, args = []) =>
  openBoard(t, ['--board', 'emulated:msp432', ...args], '.', folderWith({ 'game.ts': source }));

const [RED, GREEN, BLUE] = ['255,0,0,255', '0,255,0,255', '0,0,255,255'];

browserTest('an emulated board is played from the window, which shows its own panel', async (t) => {
  const args = ['--board', 'emulated:uno', '--lcd-order', 'rgb', '--record', 'a.play'];
  const { page, ticks, stop, cwd } = await openBoard(t, args);
  t.is(await page.textContent('#game'), 'selftest on an emulated uno');
  t.is(await colourAt(page, 8, 18), BLUE, 'the red bar, on a panel that was told the wrong order');

  await page.keyboard.down('Space');
  await until(async () => (await colourAt(page, 48, 99)) === GREEN);
  await page.locator('#led[aria-label="LED: green"]').waitFor();
  await page.locator('#buzzer.sounding').waitFor();
  await page.keyboard.up('Space');
  await page.locator('#led[aria-label="LED: off"]').waitFor();

  await until(async () => (await ticks()) > 20);
  await page.keyboard.press('p');
  await page.keyboard.press('Shift+R');
  await page.locator('#ticks:text-is("0")').waitFor();
  await page.keyboard.press('n');
  await page.keyboard.press('n');
  await page.locator('#ticks:text-is("2")').waitFor();

  t.like(await stop(), { status: 0, stderr: '' });
  t.regex(
    readFileSync(join(cwd, 'a.play'), 'utf8'),
    /hold s2.*release s2.*reset \d+\nwait 2\nfinal/s,
  );
  t.is((await boostercade(['test', 'a.play'], cwd)).status, 0);
});

browserTest('a game that throws on an emulated board can be rewound, and reset', async (t) => {
  const source = counterSource({
    update: 'if (hal.buttons.s2.pressed) throw new Error("oops");',
    draw: 'lcd.setPalette([0x00ff00]); lcd.clear(0);',
  });
  const { page, ticks } = await openGame(t, source);
  async function recovers() {
    await page.locator('#notice').waitFor({ state: 'hidden' });
    await until(async () => (await colourAt(page, 64, 64)) === GREEN);
  }
  await page.keyboard.press('Space');
  await page.locator('#notice-place:text-is("game.ts:7")').waitFor();
  const failedAt = await ticks();

  await page.keyboard.press('b');
  await recovers();
  t.is(await ticks(), failedAt - 1);
  await page.keyboard.press('n');
  await page.locator('#notice').waitFor();

  await page.keyboard.press('Shift+R');
  await recovers();
  t.is(await ticks(), 0);
  await page.keyboard.press('p');
  await until(async () => (await ticks()) > failedAt);
  t.true(await page.isHidden('#notice'));
});

browserTest('Reset does not wait for a game that hangs on an emulated board', async (t) => {
  const source = counterSource({
    update: 'if (hal.buttons.s2.pressed) for (console.log("hung");;);',
  });
  const { page, ticks, output } = await openGame(t, source, ['--time-limit', '0']);
  const seed = await page.textContent('#seed');
  await page.keyboard.press('Space');
  await until(() => output.stdout.includes('hung'));
  await page.keyboard.press('Shift+R');
  await until(async () => (await page.textContent('#seed')) !== seed);
  t.true(await until(async () => (await ticks()) > 2));
});

browserTest('a save while paused is painted whole, even at the slowest rate', async (t) => {
  const { page, cwd } = await openGame(t, counterSource(), ['--baud', '9600']);
  await page.keyboard.press('p');
  await page.locator('#paused').waitFor();
  const draw = `lcd.setPalette(Array.from({ length: 16 }, (_, slot) => slot === 2 ? 0x0000ff : slot << 12));
    for (let at = 0; at < 50 * 128; at++) lcd.drawPixel(at & 127, at >> 7, (at * at * 7919 >>> 7) % 16);
    lcd.fillRect(0, 50, 128, 1, 2);`;
  writeFileSync(join(cwd, 'game.ts'), counterSource({ draw }));
  t.true(await until(async () => (await colourAt(page, 127, 50)) === BLUE));
});

testNeeding({ Chromium: findChromium(), socat: hasSocat })(
  "a mirror shows the board's game and controls, takes no keys, and says when the board is lost",
  async (t) => {
    const { path, board, unplug } = await plugIn(t, 'msp432');
    const { page, ticks, stop } = await openBoard(t, ['--board', path, '--mirror']);
    t.is(await page.inputValue('#picker'), 'selftest');
    t.is(await page.textContent('#game'), 'on msp432');
    t.is(await page.getAttribute('#mute', 'aria-pressed'), 'true');

    await page.keyboard.down('Space');
    board.applyInput({ ...IDLE_INPUT, stickX: 0, held: 1 });
    await until(async () => (await colourAt(page, 8, 99)) === RED);
    await page.locator('#button-s1.down').waitFor();
    t.is(await page.locator('#knob').evaluate((knob) => knob.style.getPropertyValue('--x')), '-1');
    t.is(await page.locator('#button-s2.down').count(), 0);
    t.not(await colourAt(page, 48, 99), GREEN);

    await unplug();
    await page.locator('#notice-heading:text-is("Board lost")').waitFor();
    t.true((await ticks()) > 0);
    t.is((await stop()).status, 0);
  },
);
