// Keyboard, mouse, touch and gamepad, in real Chromium.

import { IDLE_INPUT } from '../../../../hal/input-sample.js';
import { browserTest, openWindow } from '../../../support/browser.js';
import { fakeGamepad, middleOf } from '../../../support/page-probes.js';

/** Runs one tick, and gives what in its input was not at rest. */
async function nextInput(session) {
  await session.runTicks(1);
  const sample = (await session.samples()).at(-1);
  return Object.fromEntries(
    Object.entries(sample).filter(([name, value]) => value !== IDLE_INPUT[name]),
  );
}

browserTest('every key works its control, and a tap between ticks is seen once', async (t) => {
  const session = await openWindow(t);
  for (const [keys, wanted] of [
    [['ArrowLeft', 'KeyA'], { stickX: 0 }],
    [['ArrowRight', 'KeyD'], { stickX: 16383 }],
    [['ArrowUp', 'KeyW'], { stickY: 16383 }],
    [['ArrowDown', 'KeyS'], { stickY: 0 }],
    [['Escape', 'Digit1'], { pressed: 1 }],
    [['Space', 'Digit2'], { pressed: 2 }],
    [['Enter', 'NumpadEnter'], { pressed: 4 }],
    [['Control+KeyA'], {}],
  ]) {
    for (const key of keys) {
      await session.page.keyboard.press(key);
      t.deepEqual([await nextInput(session), await nextInput(session)], [wanted, {}], key);
    }
  }
});

browserTest('keys go by position, whatever letter the layout gives them', async (t) => {
  const session = await openWindow(t);
  await session.page.dispatchEvent('body', 'keydown', { code: 'KeyW', key: 'z' });
  t.deepEqual(await nextInput(session), { stickY: 16383 });
});

browserTest('losing focus releases every key, and auto-repeat presses nothing', async (t) => {
  const session = await openWindow(t);
  const { page } = session;
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.down(key);
  t.deepEqual(await nextInput(session), { stickX: 0, held: 2, pressed: 2 });
  await page.keyboard.down('Space');
  t.deepEqual(await nextInput(session), { stickX: 0, held: 2 });
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  t.deepEqual(await nextInput(session), {});
});

browserTest(
  'the mouse drags the stick, clicks it in, holds a button and points at the LCD',
  async (t) => {
    const session = await openWindow(t);
    const { page } = session;
    const knob = await middleOf(page, '#knob');
    await page.mouse.click(knob.x, knob.y);
    t.deepEqual(await nextInput(session), { pressed: 4 });

    await page.mouse.down();
    await page.mouse.move(knob.x + 300, knob.y - 17.5);
    t.deepEqual(await nextInput(session), { stickX: 16383, stickY: 12288 });
    t.true(await page.$eval('#knob', ({ style }) => Number(style.getPropertyValue('--x')) > 0.8));
    const s1 = await middleOf(page, '#button-s1');
    await page.mouse.move(s1.x, knob.y);
    await page.mouse.up();
    t.deepEqual(await nextInput(session), {});

    await page.mouse.move(s1.x, s1.y);
    await page.mouse.down();
    t.deepEqual(await nextInput(session), { held: 1, pressed: 1 });
    await page.mouse.up();

    const lcd = await middleOf(page, '#lcd');
    await page.mouse.click(lcd.x + 1, lcd.y - 1);
    t.deepEqual(await nextInput(session), { pointerX: 64, pointerY: 63, pressed: 8 });
    await page.mouse.move(0, 0);
    t.deepEqual(await nextInput(session), {});
  },
);

browserTest('two fingers, a key and a gamepad all work at once', async (t) => {
  const session = await openWindow(t, [], { context: { hasTouch: true }, beforeLoad: fakeGamepad });
  const { page } = session;
  const touchScreen = await page.context().newCDPSession(page);
  const stick = await middleOf(page, '#stick');
  const touchPoints = [
    { id: 1, x: stick.x - 55, y: stick.y },
    { id: 2, ...(await middleOf(page, '#button-s2')) },
  ];
  await touchScreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.keyboard.down('Escape');
  await page.clock.runFor(10);
  await page.evaluate(() => {
    window.pad.axes = [0.1, -1];
    window.pad.buttons[0].pressed = true;
  });
  t.deepEqual(await nextInput(session), { stickX: 0, stickY: 16383, held: 7, pressed: 7 });

  await touchScreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  t.deepEqual(await nextInput(session), { stickY: 16383, held: 5 });
  await page.evaluate(() => {
    window.pad = null;
  });
  t.deepEqual(await nextInput(session), { held: 1 });
});

browserTest('a gamepad tap between ticks is seen once', async (t) => {
  const session = await openWindow(t, [], { beforeLoad: fakeGamepad });
  for (const pressed of [true, false]) {
    await session.page.evaluate((button) => window.pad.buttons.splice(9, 1, button), { pressed });
    await session.page.clock.runFor(10);
  }
  t.deepEqual([await nextInput(session), await nextInput(session)], [{ pressed: 1 }, {}]);
});

browserTest(
  'a clicked toolbar button leaves Enter to the game, and a tabbed-to one takes it',
  async (t) => {
    const session = await openWindow(t);
    const { page } = session;
    await page.click('#mute');
    await page.keyboard.press('Enter');
    t.deepEqual(await nextInput(session), { pressed: 4 });
    t.is(await page.getAttribute('#mute', 'aria-pressed'), 'true');
    await page.focus('#mute');
    await page.keyboard.press('Enter');
    t.deepEqual(await nextInput(session), {});
    t.is(await page.getAttribute('#mute', 'aria-pressed'), 'false');
  },
);

browserTest("a finger's tap on the LCD, between two ticks, chooses a row of a menu", async (t) => {
  const { page, runTicks, rgba } = await openWindow(t, [], { context: { hasTouch: true } });
  await runTicks(60);
  const lcd = await page.locator('#lcd').boundingBox();
  await page.touchscreen.tap(lcd.x + lcd.width / 2, lcd.y + (lcd.height * 85) / 128);
  await runTicks(2);
  // Only a page has the red heading.
  const [red, green] = await rgba();
  t.true(red > 150 && green < 80, `${red}, ${green}`);
});

browserTest(
  'after Tab, a click on the console or a move of the stick takes Enter back',
  async (t) => {
    const session = await openWindow(t);
    const { page } = session;
    for (const takeBack of [
      () => page.click('#button-s1'),
      () => page.click('#lcd'),
      () => page.click('#stick'),
      () => page.click('#mute'),
      () => page.keyboard.press('ArrowUp'),
    ]) {
      await page.focus('#workbench');
      await page.keyboard.press('Tab');
      t.is(await page.evaluate(() => document.activeElement.id), 'reset');
      await takeBack();
      await session.runTicks(2);
      await page.keyboard.press('Enter');
      t.is((await nextInput(session)).pressed, 4, String(takeBack));
    }
    t.is(await session.ticks(), 15);
  },
);

browserTest('no key changes the game while its list is closed', async (t) => {
  const session = await openWindow(t);
  const { page } = session;
  for (const reach of [
    async () => {
      await page.click('#picker');
      await page.keyboard.press('Escape');
    },
    async () => {
      await page.focus('#reset');
      await page.keyboard.press('Tab');
    },
  ]) {
    await reach();
    t.is(await page.evaluate(() => document.activeElement.id), 'picker');
    const wasMuted = await page.getAttribute('#mute', 'aria-pressed');
    for (const key of ['m', 'c', 'End', 'ArrowRight']) await page.keyboard.press(key);
    t.deepEqual(await nextInput(session), { stickX: 16383 });
    await session.runTicks(1);
    t.is(await page.inputValue('#picker'), 'ironman');
    t.not(await page.getAttribute('#mute', 'aria-pressed'), wasMuted);
  }
});

browserTest('taps made while paused are kept for a step, and dropped on resuming', async (t) => {
  const session = await openWindow(t);
  const { page } = session;
  const tap = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tap('p', 'Escape', 'n');
  await session.settle();
  t.like((await session.samples()).at(-1), { pressed: 1 });

  await tap('Escape', 'ArrowDown', 'ArrowDown', 'Enter');
  await page.click('#lcd');
  await page.mouse.move(0, 0);
  await page.keyboard.down('ArrowLeft');
  await tap('p');
  t.deepEqual([await nextInput(session), await nextInput(session)], [{ stickX: 0 }, { stickX: 0 }]);
});

browserTest("the toolbar's letters work in other alphabets, and by letter in Latin", async (t) => {
  const { page, ticks, runTicks, settle } = await openWindow(t);
  const press = (code, key, shiftKey) =>
    page.dispatchEvent('body', 'keydown', { code, key, shiftKey });
  const isMuted = async () => (await page.getAttribute('#mute', 'aria-pressed')) === 'true';
  const changes = [];
  // Russian, Greek, Hindi, and then French, which has a comma there and M elsewhere.
  for (const [code, key] of [
    ['KeyM', 'ь'],
    ['KeyM', 'μ'],
    ['KeyM', 'स'],
    ['KeyM', ','],
    ['Semicolon', 'm'],
  ]) {
    const was = await isMuted();
    await press(code, key, false);
    changes.push(was !== (await isMuted()));
  }
  t.deepEqual(changes, [true, true, true, false, true]);

  await runTicks(2);
  await press('KeyR', 'к', false);
  await settle();
  t.is(await ticks(), 2);
  await press('KeyR', 'К', true);
  await settle();
  t.is(await ticks(), 0);
});

browserTest('another pad in the same slot is learnt afresh, and its hat is a D-pad', async (t) => {
  const session = await openWindow(t, [], { beforeLoad: fakeGamepad });
  const plugIn = (axes) =>
    session.page.evaluate(
      (now) => Object.assign(window.pad, { id: 'odd', mapping: '', axes: now }),
      axes,
    );
  await session.runTicks(1);
  await plugIn([-1, 0, 9 / 7]);
  t.deepEqual(await nextInput(session), {});
  await plugIn([-1, 0, -3 / 7]);
  t.deepEqual(await nextInput(session), { stickX: 16383 });
});
