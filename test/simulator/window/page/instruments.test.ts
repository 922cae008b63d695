// The parts of the window that only an image has, in real Chromium, on a stand-in for the emulator.

import { browserTest, openWindow } from '../../../support/browser.js';
import { folderWith } from '../../../support/files.js';
import { laidOut } from '../../../support/layout-audit.js';
import { middleOf } from '../../../support/page-probes.js';

/** It echoes, prints 100 lines a tick while S2 is held, warns on S1, and dims LED1 by the light. */
const STAND_IN = `
const dark = { red: 0, green: 0, blue: 0 };
function boot() {
  const brightness = { boosterPack: dark, led1: 0, led2: dark };
  const outputs = { serial: '', printedLength: 0, warnings: [], brightness };
  let lines = 0;
  return {
    ticks: 0, led: {}, toneHz: 0, stored: null, storageWrites: 0, chipOutputs: outputs,
    inspect: () => ({}),
    frame: () => ({ pixels: new Uint16Array(128 * 128) }),
    tick({ held, pressed, sensors, sent = '' }) {
      this.ticks++;
      outputs.serial += sent;
      for (let left = held & 2 ? 100 : 0; left > 0; left--) outputs.serial += ++lines + '\\r\\n';
      outputs.printedLength = outputs.serial.length;
      if (pressed & 1) outputs.warnings = ['<i>AES256</i> is not modelled'];
      brightness.led1 = (sensors?.lux ?? 0) / 1000;
    },
  };
}
const cartridge = { name: 'chip', chip: 'msp432', boot };
export default { name: 'chip', create() {}, [Symbol.for('boostercade.cartridge')]: cartridge };
`;

const open = (t, context) =>
  openWindow(t, ['.'], { cwd: folderWith({ 'game.js': STAND_IN }), context });
const linesOf = (page) => page.locator('#serial-text > div').allTextContents();

browserTest('a HAL game has none of these parts, and none of their keys', async (t) => {
  const { page, runTicks, samples } = await openWindow(t);
  await page.keyboard.press('3');
  await page.keyboard.press('Shift+ArrowLeft');
  await runTicks(1);
  t.is(await page.locator('.for-images:visible').count(), 0);
  t.like(await samples(), [{ stickX: 0, pressed: 0, sensors: undefined }]);
});

browserTest('typing goes to the UART alone, by the key or by the line', async (t) => {
  const { page, runTicks, samples } = await open(t);
  await page.click('#serial-text');
  await page.keyboard.type('p3 wR<b>');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await runTicks(1);
  await page.uncheck('#serial-each-key');
  await page.selectOption('#serial-ending', 'CR LF');
  await page.click('#serial-input');
  await page.keyboard.type('<i>go</i>');
  await runTicks(1);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await runTicks(1);
  await page.keyboard.press('3');
  await runTicks(1);
  t.deepEqual(
    (await samples()).map(({ sent, pressed, stickY }) => [sent, pressed, stickY]),
    [
      ['p3 wR<b>\b\r', 0, 8192],
      [undefined, 0, 8192],
      ['<i>go</i>\r\n', 0, 8192],
      [undefined, 16, 8192],
    ],
  );
  t.deepEqual(await linesOf(page), ['p3 wR<b', '<i>go</i>', '']);
});

browserTest('the monitor is bounded, follows its end unless scrolled, and rewinds', async (t) => {
  const { page, runTicks, settle } = await open(t);
  const scrollTo = (top) => page.$eval('#serial-text', (box, at) => box.scrollTo(0, at), top);
  const gapPx = () =>
    page.$eval('#serial-text', (box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await page.keyboard.down('Space');
  await runTicks(2);
  t.is(await gapPx(), 0);
  await scrollTo(160);
  await runTicks(2);
  t.is(await page.$eval('#serial-text', (box) => box.scrollTop), 160);
  await scrollTo(1e6);
  await runTicks(10);
  await page.keyboard.up('Space');
  const lines = await linesOf(page);
  t.deepEqual([lines.length, lines.at(-2), await gapPx()], [1000, '1400', 0]);

  await page.keyboard.press('k');
  await page.locator('#scrubber').fill('1');
  await settle();
  t.deepEqual((await linesOf(page)).slice(98), ['99', '100', '']);
  await page.keyboard.press('Shift+R');
  await settle();
  t.deepEqual(await linesOf(page), []);
});

browserTest('the ball tilts by drag and by keys, and springs back', async (t) => {
  const { page, runTicks, samples } = await open(t);
  const { x, y } = await middleOf(page, '#tilt');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 200);
  await runTicks(1);
  t.is(await page.textContent('#tilt-y'), '1.00');
  await page.mouse.up();
  await runTicks(1);
  await page.keyboard.down('Shift');
  await page.keyboard.down('ArrowRight');
  await runTicks(2);
  await page.keyboard.up('Shift');
  await page.keyboard.up('ArrowRight');
  await runTicks(1);
  const given = await samples();
  t.deepEqual(
    given.map(({ sensors }) => sensors?.tilt),
    [[0, 1, 0], undefined, [0.15, 0, 0.989], [0.3, 0, 0.954], undefined],
  );
  t.true(given.every(({ stickX }) => stickX === 8192));
});

browserTest('the light is set within its range, and 5% of PWM is dim but lit', async (t) => {
  const { page, runTicks, samples } = await open(t);
  await page.locator('#celsius-slider').fill('-40');
  await page.fill('#lux', '999999');
  await page.keyboard.press('Enter');
  await runTicks(1);
  await page.locator('#noiseCounts-slider').fill('1');
  await page.fill('#lux', '50');
  await page.keyboard.press('Enter');
  await runTicks(1);
  t.like(await samples(), [
    { sensors: { lux: 83_865, celsius: -40, noiseCounts: 0 }, pressed: 0 },
    { sensors: { lux: 50, celsius: -40, noiseCounts: 9 }, pressed: 0 },
  ]);
  t.is(await page.getAttribute('#led1.lit', 'aria-label'), 'LED1: red 5%');
  t.regex(await page.getAttribute('#led1', 'style'), /--glow: 0\.25/);
  await page.keyboard.press('b');
  await page.locator('#ticks:text-is("1")').waitFor();
  t.is(await page.inputValue('#lux'), '83865');
});

browserTest('a warning shows once in the window and in the terminal, as text', async (t) => {
  const { page, runTicks, settle, stop } = await open(t);
  t.true(await page.isHidden('#chip-warnings'));
  for (let runs = 0; runs < 2; runs++) {
    await page.keyboard.press('1');
    await runTicks(4);
    await page.keyboard.press('Shift+R');
    await settle();
  }
  const warning = '<i>AES256</i> is not modelled';
  t.deepEqual(await page.locator('#chip-warnings li:visible').allTextContents(), [warning]);
  await page.click('#chip-warnings button');
  t.is(await page.textContent('#notice:visible #notice-detail'), warning);
  await page.click('#notice-close');
  t.true(await page.isHidden('#notice'));
  t.is((await stop()).stderr, `warning: ${warning}\n`);
});

browserTest('at each size the LCD is the most of what shows, and nothing sticks out', async (t) => {
  const { page } = await open(t);
  const measure = () => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    // What is scrolled out of sight takes no room from the LCD.
    const area = (selector) => {
      const { width, top, bottom } = box(selector);
      return width * (Math.min(bottom, innerHeight) - top);
    };
    const { scrollWidth, clientWidth } = document.documentElement;
    return {
      fitsWidth: scrollWidth <= clientWidth,
      holdsButton: box('#button-lp2').right < box('#launchpad').right,
      showsBoards: box('#launchpad').bottom <= innerHeight,
      isLcdLargest: area('#lcd') > Math.max(area('#serial-text'), area('#sensors')),
    };
  };
  const good = { fitsWidth: true, holdsButton: true, showsBoards: true, isLcdLargest: true };
  for (const size of [
    '1920x1000',
    '1190x740',
    '1020x650',
    '800x900',
    '600x900',
    '900x430',
    '360x740',
  ]) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await laidOut(page);
    t.deepEqual(await page.evaluate(measure), good, size);
  }
});
