// Compiled images on the emulator, in real Chromium.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encodeSave } from '../../../../simulator/formats/save-format.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { browserTest, newPage, openWindow } from '../../../support/browser.js';
import { boostercade, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { colourAt } from '../../../support/page-probes.js';

const GOLD = /^255,20\d,0,255$/;
/** Long enough for the LCD's start-up, and the first readings. */
const START_TICKS = 20;

const fixture = (name) => packageFile('test/fixtures/images', `${name}.elf`);
const projectWith = (name) => folderWith({ 'lab.elf': readFileSync(fixture(name)) });
const printed = async (page) =>
  (await page.locator('#serial-text > div').allTextContents()).join('\n');
const ledsOf = (page) => page.$$eval('.led', (leds) => leds.map((led) => led.ariaLabel));

async function openImage(t, name, flags = []) {
  const session = await openWindow(t, ['lab.elf', ...flags], { cwd: projectWith(name) });
  await session.runTicks(START_TICKS);
  return session;
}

browserTest('all that a player does reaches the firmware, and replays in Node', async (t) => {
  const { page, runTicks, settle, stop, cwd } = await openImage(t, 'console-O2', [
    '--record',
    'a.play',
  ]);
  t.regex(await printed(page), /^Hello from the MSP432\npresses 0\n/);
  t.deepEqual(await ledsOf(page), ['LED: off', 'LED1: off', 'LED2: off']);
  await page.keyboard.press('Space');
  await runTicks(4);
  await page.fill('#lux', '1200');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+R');
  await settle();
  await runTicks(START_TICKS);
  t.regex(await printed(page), /^Hello from the MSP432\npresses 1\n.*light 1200 lux/s);

  await page.keyboard.down('3');
  await page.keyboard.down('Enter');
  await page.hover('#button-lp2');
  await page.mouse.down();
  await runTicks(4);
  t.regex((await ledsOf(page)).join(), /^LED: green 2\d%,LED1: red,LED2: blue$/);
  await page.mouse.up();
  await page.keyboard.up('3');
  await page.keyboard.up('Enter');

  t.regex(await colourAt(page, 58, 64), GOLD);
  await page.keyboard.down('Shift');
  await page.keyboard.down('ArrowRight');
  await runTicks(10);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.up('Shift');
  t.notRegex(await colourAt(page, 58, 64), GOLD);
  t.regex(await colourAt(page, 105, 64), GOLD);

  await page.locator('#celsius-slider').fill('30');
  await runTicks(8);
  await page.click('#serial-input');
  await page.keyboard.type('café "1"');
  await runTicks(2);
  const text = await printed(page);
  t.regex(text, /temperature 30 C\ncafé "1"$/);

  await page.keyboard.press('Escape');
  await page.keyboard.press('k');
  await settle();
  t.regex(await page.innerText('#state'), /^received\s/m);
  await page.click('#save-test');
  await page.locator('#toast:text("Saved as lab-1.play")').waitFor();
  t.like(await stop(), { status: 0, stderr: '' });
  t.regex(readFileSync(join(cwd, 'a.play'), 'utf8'), /\nfinal frame \w{8}\n$/);
  const tested = await boostercade(['test', '--verify-determinism'], cwd);
  t.regex(tested.stdout + tested.stderr, /\n2 passed, 0 failed/);
  const { stdout } = await boostercade(['run', 'lab.elf', '--script', 'a.play', '--json'], cwd);
  t.true(JSON.parse(stdout).serial.replaceAll('\r', '').endsWith(text));
});

browserTest('a save of nearly all the flash is kept, recorded and replayed', async (t) => {
  const data = Buffer.alloc(4096).toString('base64');
  const sectors = Array.from({ length: 63 }, (_, at) => ({ address: at * 4096, over: '', data }));
  const cwd = projectWith('console-O2');
  writeFileSync(join(cwd, 'lab.json'), encodeSave('lab', { flash: 1, sectors }));
  const flags = ['--data-dir', '.', '--record', 'a.play'];
  const { page, runTicks, stop } = await openWindow(t, ['lab.elf', ...flags], { cwd });
  const saved = () => JSON.parse(readFileSync(join(cwd, 'lab.json'), 'utf8')).data;
  await runTicks(START_TICKS);
  await page.keyboard.press('Space');
  await runTicks(4);
  await until(() => saved().sectors.length === 64);
  t.like(await stop(), { status: 0, stderr: '' });
  t.true(readFileSync(join(cwd, 'a.play')).length > 340_000);
  t.like(await boostercade(['test', 'a.play'], cwd), { status: 0, stderr: '' });
});

browserTest('a crash shows with what was printed, and a new build goes on from it', async (t) => {
  const { page, runTicks, ticks, stop, cwd } = await openImage(t, 'crash-O2');
  await page.keyboard.press('1');
  await runTicks(4);
  const message = await page.textContent('#notice:visible #notice-detail');
  t.regex(message, /^lab crashed at tick 21: bus fault at 0x\w{8} in add_points: /);
  t.is(await printed(page), 'Press S1\nScoring\n');

  copyFileSync(fixture('console-O2'), join(cwd, 'lab.elf'));
  await page.locator('#notice').waitFor({ state: 'hidden' });
  t.regex(await printed(page), /^Hello from the MSP432\n/);
  t.is(await ticks(), 21);
  const { status, stdout, stderr } = await stop();
  t.deepEqual([status, stderr.includes(`${message}; look for a bad pointer`)], [0, true]);
  t.regex(stderr, /\n {4}at add_points \(crash\.c:9\)\n {4}at main \(crash\.c:19\)\n$/);
  t.regex(stdout, /Reloaded lab\./);
});

browserTest("a crash shows its source, and any call's on a click", async (t) => {
  const source = (name) => readFileSync(packageFile('test/boards/emulator/programs', name), 'utf8');
  const cwd = folderWith({
    'lab.elf': readFileSync(fixture('crash-O2')),
    'crash.c': source('crash.c').replace('*score += points;', '*score += points; /* <b> */'),
    'secret.c': 'not one of its files',
  });
  const { page, runTicks } = await openWindow(t, ['lab.elf'], { cwd });
  const request = page.waitForRequest('**/excerpt');
  await runTicks(START_TICKS);
  await page.keyboard.press('1');
  await runTicks(2);
  t.regex(await page.textContent('#notice mark'), /\*score \+= points; \/\* <b> \*\//);
  t.is(await page.textContent('#notice-advice'), 'look for a bad pointer or index');
  t.deepEqual(await page.locator('#notice-calls li').allTextContents(), [
    'add_points crash.c:9',
    'main crash.c:19',
  ]);
  await page.click('#notice-calls li:last-child button');
  t.regex(await page.textContent('#notice mark[data-line="19"]'), /add_points\(10\)/);

  // With the workbench open there is still room for all of the card.
  await page.keyboard.press('k');
  t.true(await page.$eval('#notice', (box) => box.scrollHeight <= box.clientHeight));

  const body = JSON.stringify({ ...(await request).postDataJSON(), file: 'secret.c', line: 1 });
  const ask = (body) => fetch('/excerpt', { method: 'POST', body }).then((reply) => reply.json());
  t.deepEqual(await page.evaluate(ask, body), []);
});

browserTest('an exported image plays with no network, and keeps its flash', async (t) => {
  const cwd = projectWith('console-O2');
  t.like(await boostercade(['export', 'lab.elf'], cwd), { status: 0, stderr: '' });
  const page = await newPage(t, { offline: true });
  const prints = (text) => until(async () => (await printed(page)).includes(text));
  await page.goto(pathToFileURL(join(cwd, 'lab.html')).href);
  await prints('temperature 22 C');
  await page.keyboard.press('Space');
  await prints('presses 1');
  await page.click('#serial-input');
  await page.keyboard.type('ping');
  await prints('ping');
  await page.reload();
  await prints('MSP432\npresses 1');
  t.true(await page.isVisible('#launchpad'));
});
