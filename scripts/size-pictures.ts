// The manual's picture of an exported page in frames of several shapes, on a touch screen.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { makeTemporaryFolder, removeTemporaryFolder } from '../simulator/io/temporary-folder.js';
import { findChromium } from '../simulator/window/find-browser.js';

const VIEWPORT = { width: 1100, height: 690 };
/** In px: left, top, width and height. */
const FRAMES = [
  [0, 0, 690, 290],
  [0, 306, 384, 384],
  [404, 356, 284, 284],
  [706, 0, 394, 690],
];

const folder = makeTemporaryFolder();
execFileSync(process.execPath, [
  'dist/cli.js',
  'export',
  'ironman',
  '-o',
  join(folder, 'game.html'),
]);
const frames = FRAMES.map(
  ([left, top, width, height]) =>
    `<iframe src="game.html" width="${width}" height="${height}" allow="fullscreen *"
      style="position: fixed; left: ${left}px; top: ${top}px; border: 0; border-radius: 10px"></iframe>`,
);
writeFileSync(join(folder, 'frames.html'), frames.join(''));

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: VIEWPORT, hasTouch: true });
// Stopped, so that the picture is always the same.
await page.clock.install({ time: 0 });
await page.clock.pauseAt(1000);
await page.goto(pathToFileURL(join(folder, 'frames.html')).href);
for (const frame of page.frames().slice(1))
  await frame.waitForSelector('#seed:not(:empty)', { state: 'attached' });
await page.screenshot({ path: 'docs/pictures/sizes.png', omitBackground: true });
await browser.close();
removeTemporaryFolder(folder);
