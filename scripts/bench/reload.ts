// Times a save in the real window, against starting a new process to get to the same tick.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { TICK_MS } from '../../hal/constants.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { findChromium } from '../../simulator/window/find-browser.js';
import { type IronmanState, steer } from '../../test/bots/ironman.js';
import { loadBuiltLibrary } from '../built-library.js';
import { amount } from './quick.js';
import { median, printRow, verdict, whole } from './table.js';

const TICKS = amount((10 * 60_000) / TICK_MS, 200);
const SAVES = amount(15, 1);
const MAX_RELOAD_MS = 300;
/** Between saves, so that each meets a watcher at rest. */
const REST_MS = 1000;
const CLI = packageFile('dist/cli.js');

/** Ironman as someone's own game, with a corner whose colour tells which save is showing. */
const sourceOf = (save: number): string => `
  import ironman from './firmware/games/ironman/index.js';
  export default {
    name: 'mine',
    create(hal) {
      const game = ironman.create(hal);
      return { ...game, draw: (lcd) => (game.draw(lcd), lcd.fillRect(0, 0, 1, 1, ${save % 16})) };
    },
  };`;

async function tenMinutesOfPlay(): Promise<string> {
  const { loadGame, Simulator } = await loadBuiltLibrary();
  const sim = new Simulator(await loadGame<IronmanState>('ironman'));
  sim.step(60);
  sim.press('stick');
  const lines = ['wait 60', 'press stick'];
  while (sim.ticks < TICKS) {
    const move = steer(sim.state);
    sim.stick(move);
    sim.step();
    lines.push(`stick ${move}`, 'wait 1');
  }
  return [...lines, 'expect screen game'].join('\n');
}

/** Has the page note the time whenever the LCD's corner changes colour. */
const WATCH_CORNER = `{
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let corner;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
    putImageData.call(this, image, ...place);
    const colour = image.data.slice(0, 3).join();
    if (colour !== corner) window.onCorner?.(Date.now());
    corner = colour;
  };
}`;

let saves = 0;

async function timeSaves(page: Page, folder: string): Promise<number[]> {
  const times: number[] = [];
  while (times.length < SAVES) {
    const shown = page.evaluate<number>('new Promise((resolve) => (window.onCorner = resolve))');
    await sleep(REST_MS + times.length * 7);
    const savedAtMs = Date.now();
    writeFileSync(join(folder, 'game.ts'), sourceOf(++saves));
    times.push((await shown) - savedAtMs);
    if (Number(await page.textContent('#ticks')) !== TICKS) throw new Error('the place was lost');
  }
  return times;
}

function timeRestart(folder: string): number {
  const startMs = performance.now();
  execFileSync(process.execPath, [CLI, 'run', '.', '--script', 'long.play'], { cwd: folder });
  return performance.now() - startMs;
}

async function measure(executablePath: string, folder: string): Promise<void> {
  for (const part of ['firmware', 'hal', 'assets/ironman', 'assets/kit']) {
    cpSync(packageFile(part), join(folder, part), { recursive: true });
  }
  writeFileSync(join(folder, 'game.ts'), sourceOf(saves));
  writeFileSync(join(folder, 'long.play'), await tenMinutesOfPlay());
  const restartMs = median(Array.from({ length: amount(5, 1) }, () => timeRestart(folder)));

  const browser = await chromium.launch({ executablePath });
  const flags = ['--no-open', '--http-port', '0', '--data-dir', 'saves'];
  const play = spawn(process.execPath, [CLI, 'play', '.', ...flags], { cwd: folder });
  try {
    const url = /http\S+/.exec(String(await once(play.stdout, 'data')))?.[0] ?? '';
    const page = await browser.newPage();
    await page.addInitScript(WATCH_CORNER);
    await page.goto(url);
    await page.locator('#seed:not(:empty)').waitFor();
    await page.setInputFiles('#script-file', join(folder, 'long.play'));
    await page.locator(`#scrubber[max="${TICKS}"]`).fill(String(TICKS));
    await page.locator(`#ticks:text-is("${TICKS}")`).waitFor();

    const open = await timeSaves(page, folder);
    await page.click('#workbench');
    const closed = await timeSaves(page, folder);
    console.log(`\nFrom a save to the same tick, ${whole(TICKS)} ticks into Ironman\n`);
    printRow('', 'median ms', 'worst ms', '× restart');
    printRow('Restart: run with the same inputs', whole(restartMs), '', '1.00');
    for (const [label, times] of [
      ['Reload', closed],
      ['Reload, with the panels open', open],
    ] as const) {
      const ratio = (median(times) / restartMs).toFixed(2);
      printRow(label, whole(median(times)), whole(Math.max(...times)), ratio);
    }
    const isMet = Math.max(...open, ...closed) <= MAX_RELOAD_MS;
    console.log(`\nEvery reload within ${MAX_RELOAD_MS} ms: ${verdict(isMet)}`);
  } finally {
    play.kill();
    await Promise.all([once(play, 'close'), browser.close()]);
  }
}

const executablePath = findChromium();
if (executablePath === undefined) {
  console.log('\nReloading was not measured: it needs a Chromium-family browser.');
  if (process.env.BOOSTERCADE_REQUIRE_TOOLS) process.exitCode = 1;
} else {
  const folder = mkdtempSync(join(tmpdir(), 'boostercade-'));
  await measure(executablePath, folder).finally(() => rmSync(folder, { recursive: true }));
}
