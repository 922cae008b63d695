// Remakes the manual's pictures from the product itself. Needs a Chromium-family browser.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { LCD_PIXELS } from '../hal/constants.js';
import { toRgb565 } from '../hal/palette.js';
import { encodePng, readPng } from '../simulator/io/png.js';
import { lcdImage } from '../simulator/script/lcd-image.js';
import { SaveFile } from '../simulator/session/save-file.js';
import { findChromium } from '../simulator/window/find-browser.js';
import { type IronmanState, steer } from '../test/bots/ironman.js';
import { handIn, type MistakeName, RUBRIC } from '../test/bots/mistakes.js';
import { loadBuiltLibrary } from './built-library.js';
import { writeStrip } from './screen-strip.js';
import './recipe-pictures.js';
import './size-pictures.js';
import './text-pictures.js';

const SCREENS_BY_GAME = {
  ironman: ['intro', 'menu', 'instructions', 'scores', 'game', 'pause', 'game-over'],
  'make-it-hit': ['menu', 'theme-castle', 'card', 'game', 'win'],
  mission: ['title', 'game', 'canyon', 'tower', 'ending'],
  'two-worlds': ['title', 'land', 'long-cave', 'selector', 'cast'],
  crossy: ['menu', 'characters', 'maps', 'finish-line', 'dialogue'],
};
const SEED = 7;
const STORAGE = { scores: [12, 5, 2] };
const TICKS_INTO_ROUND = 365;
const REWOUND_TO_TICK = 150;

/** A PNG of the LCD, as RGB565. */
function readScreen(file: string): Uint16Array {
  const rgba = Buffer.from(readPng(file).data);
  return Uint16Array.from({ length: LCD_PIXELS }, (_, at) => toRgb565(rgba.readUIntBE(at * 4, 3)));
}

/** A game's golden frames in a row. */
function drawScreens(game: string, goldens: readonly string[], name = game): void {
  const screens = goldens.map((golden) => readScreen(`test/plays/${game}/${golden}.png`));
  writeStrip(name, screens, 1);
}

/** What a board shows with no host, and with the self-test, at twice their size. */
function drawBoardScreens(): void {
  const waiting = readScreen('assets/boards/waiting.png');
  writeFileSync('docs/pictures/waiting.png', encodePng(lcdImage(waiting, 2)));
  const flags = ['--screenshot', 'docs/pictures/selftest.png', '--scale', '2'];
  execFileSync(process.execPath, ['dist/cli.js', 'run', 'selftest', ...flags]);
}

function reach(page: Page, tick: number): Promise<void> {
  return page.locator(`#ticks:text-is("${tick}")`).waitFor();
}

/** Plays a game in the real window, and hands that over with its clock stopped at tick 0. */
async function inWindow(game: string, photograph: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const dataFolder = mkdtempSync(join(tmpdir(), 'boostercade-'));
  new SaveFile(dataFolder, 'ironman', console.error).save(STORAGE);
  const flags = ['--no-open', '--seed', String(SEED), '--data-dir', dataFolder];
  const play = spawn(process.execPath, ['dist/cli.js', 'play', game, ...flags]);
  try {
    const url = /http\S+/.exec(String(await once(play.stdout, 'data')))?.[0] ?? '';
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator('#seed:not(:empty)').waitFor();
    await page.keyboard.press('p');
    await page.keyboard.press('Shift+R');
    await page.waitForTimeout(1000);
    await photograph(page);
  } finally {
    await browser.close();
    play.kill();
    rmSync(dataFolder, { recursive: true });
  }
}

/** Steps the real window through a round, with the bot's moves taken from a twin in Node. */
async function photographGame(page: Page): Promise<void> {
  const { loadGame, Simulator } = await loadBuiltLibrary();
  const twin = new Simulator(await loadGame<IronmanState>('ironman'), {
    seed: SEED,
    storage: STORAGE,
  });
  await page.setViewportSize({ width: 1010, height: 676 });
  while (twin.ticks < 60 + TICKS_INTO_ROUND) {
    const move = steer(twin.state);
    twin.stick(move);
    await page.keyboard[move === 'left' ? 'down' : 'up']('ArrowLeft');
    await page.keyboard[move === 'right' ? 'down' : 'up']('ArrowRight');
    if (twin.ticks === 60) {
      twin.hold('stick');
      await page.keyboard.press('Enter');
    }
    twin.step();
    await page.keyboard.press('n');
    await reach(page, twin.ticks);
  }
  await page.keyboard.press('p');
  await page.screenshot({ path: 'docs/pictures/window.png' });

  await page.setViewportSize({ width: 1130, height: 730 });
  await page.keyboard.press('k');
  await page.locator('#scrubber').fill(String(REWOUND_TO_TICK));
  await reach(page, REWOUND_TO_TICK);
  await page.keyboard.press('n');
  await reach(page, REWOUND_TO_TICK + 1);
  await page.locator('#scrubber').blur();
  await page.screenshot({ path: 'docs/pictures/workbench.png' });
}

/** Works each kind of an image's controls, and holds some of them. */
async function photographImage(page: Page): Promise<void> {
  let ticks = 0;
  async function step(count: number): Promise<void> {
    for (let left = count; left > 0; left--) {
      await page.$eval('#step', (button) => button.click());
      await reach(page, ++ticks);
    }
  }
  await page.setViewportSize({ width: 1170, height: 720 });
  await step(20);
  for (let presses = 0; presses < 3; presses++) {
    await page.keyboard.press('Space');
    await step(3);
  }
  await page.fill('#lux', '1200');
  await page.click('#serial-input');
  await step(8);
  await page.keyboard.type('Typed here, and echoed\n');
  await page.keyboard.press('Escape');
  for (const key of ['3', '4', 'Enter']) await page.keyboard.down(key);
  await page.hover('#tilt', { position: { x: 68, y: 34 } });
  await page.mouse.down();
  await step(8);
  // The clock is stepped only so that the picture is always the same.
  await page.$eval('#paused', (label) => label.remove());
  await page.$eval('#pause', (button) => button.setAttribute('aria-pressed', 'false'));
  await page.screenshot({ path: 'docs/pictures/firmware.png', animations: 'disabled' });
}

/** Plays the C starter into a round, and goes back a little. */
async function photographStarter(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1366, height: 740 });
  await page.keyboard.press('k');
  for (let ticks = 1; ticks <= 130; ticks++) {
    if (ticks === 20) await page.keyboard.press('Enter');
    if (ticks > 30 && ticks < 36) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('n');
    await reach(page, ticks);
  }
  for (const ticks of [106, 105]) {
    await page.locator('#scrubber').fill(String(ticks));
    await reach(page, ticks);
  }
  await page.locator('#scrubber').blur();
  await page.screenshot({ path: 'docs/pictures/debugging.png', animations: 'disabled' });
}

/** The report on a small class, each with mistakes of their own. */
async function photographReport(folder: string): Promise<void> {
  const mistakes: MistakeName[][] = [
    [],
    ['short-intro', 'no-wrap'],
    ['auto-repeat', 'too-fast', 'lowest-first', 'no-best'],
    ['no-wrap', 'quit-keeps-score'],
    [],
  ];
  const names = mistakes.map((planted, at) => handIn(join(folder, `student-${at + 1}`), planted));
  const report = join(folder, 'report.html');
  const missing = join(folder, `student-${names.length + 1}`);
  execFileSync(process.execPath, [
    'dist/cli.js',
    'grade',
    relative('', RUBRIC),
    ...names,
    missing,
    '--html',
    report,
  ]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 1200, height: 590 } });
  await page.goto(pathToFileURL(report).href);
  await page.screenshot({ path: 'docs/pictures/grading.png' });
  await browser.close();
}

for (const [game, screens] of Object.entries(SCREENS_BY_GAME)) drawScreens(game, screens);
// As wide as the other games' rows, for the README.
drawScreens('ironman', ['intro', 'menu', 'game', 'game-over', 'scores'], 'ironman-five');
drawBoardScreens();
await inWindow('ironman', photographGame);
await inWindow('test/fixtures/images/console-O2.elf', photographImage);
const scratch = mkdtempSync(join(tmpdir(), 'boostercade-'));
execFileSync(process.execPath, ['dist/cli.js', 'new', join(scratch, 'catch'), '--c']);
await inWindow(join(scratch, 'catch'), photographStarter);
await photographReport(scratch);
rmSync(scratch, { recursive: true });
