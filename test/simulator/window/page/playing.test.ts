// Whole sessions in real Chromium: playing, saving, recording and leaving.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { coloursToRgba, frameColours, frameHash } from '../../../../hal/frame.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { SaveFile } from '../../../../simulator/session/save-file.js';
import { browserTest, newPage, openWindow } from '../../../support/browser.js';
import { boostercade, startPlay, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { atMenu, flick } from '../../../support/ironman.js';

const pictureOf = (sim) => Buffer.from(coloursToRgba(frameColours(sim.picture)));

browserTest(
  'a round played in the window is saved, and replays in Node to the same frame',
  async (t) => {
    const { page, runTicks, rgba, stop, cwd } = await openWindow(t, [
      '--seed',
      '7',
      '--record',
      'my round.play',
    ]);
    const twin = atMenu({ seed: 7 });
    await runTicks(60);
    await page.keyboard.press('Enter');
    await runTicks(2);
    twin.press('stick');
    await page.keyboard.down('ArrowLeft');
    twin.stick('left');
    while (twin.state.screen === 'game') twin.step();
    await runTicks(twin.ticks - 62);
    t.true(pictureOf(twin).equals(await rgba()));
    t.is(await page.getAttribute('#led', 'aria-label'), 'LED: red');

    const saved = () => new SaveFile(join(cwd, 'boostercade'), 'ironman', t.fail).data;
    await until(saved);
    t.deepEqual(saved(), { scores: [2] });
    t.like(await stop(), { status: 0, stderr: '' });
    await page.getByText('Switched off').waitFor();
    const replay = await boostercade(
      ['run', 'ironman', '--script', 'my round.play', '--json'],
      cwd,
    );
    t.is(replay.stderr, '');
    t.deepEqual(JSON.parse(replay.stdout), {
      ticks: twin.ticks,
      state: twin.state,
      frame: frameHash(twin.picture),
    });

    const next = await openWindow(t, [], { cwd });
    const restarted = atMenu({ storage: { scores: [2] } });
    await next.runTicks(60);
    for (const key of ['ArrowUp', 'Enter']) await next.page.keyboard.press(key);
    await next.runTicks(1);
    flick(restarted, 'up');
    restarted.press('stick');
    t.true(pictureOf(restarted).equals(await next.rgba()));
  },
);

browserTest('a recording replays to the same frame in the browser as in Node', async (t) => {
  const recording = packageFile('test/fixtures/recordings/version-1.play');
  const { outputFiles } = await build({
    stdin: {
      resolveDir: packageFile(),
      contents: `
        import game from './dist/games/ironman.js';
        import { frameHash } from './hal/frame.ts';
        import { halCartridge } from './hal/hal-machine.ts';
        import { parseScript } from './simulator/script/parse.ts';
        import { performScript } from './simulator/script/perform.ts';
        window.replay = (text) => {
          const machine = performScript(parseScript(text, ''), halCartridge(game));
          return { ticks: machine.ticks, state: machine.inspect(), frame: frameHash(machine.frame()) };
        };`,
    },
    bundle: true,
    write: false,
  });
  const page = await newPage(t);
  await page.addScriptTag({ content: outputFiles[0].text });
  const inBrowser = await page.evaluate(
    (text) => window.replay(text),
    readFileSync(recording, 'utf8'),
  );
  const inNode = await boostercade(['run', 'ironman', '--script', recording, '--json']);
  t.deepEqual(inBrowser, JSON.parse(inNode.stdout));
});

browserTest(
  'in real time, a reload keeps the process and the recording; closing ends both well',
  async (t) => {
    const { url, ended, cwd } = await startPlay(t, [
      '--no-open',
      '--http-port',
      '0',
      '--record',
      'a.play',
    ]);
    const page = await newPage(t);
    const reachTick = (tick) =>
      page.waitForFunction(
        (least) => Number(document.querySelector('#ticks').textContent) >= least,
        tick,
      );
    await page.goto(url);
    await reachTick(5);
    await page.reload();
    await reachTick(62);
    await page.keyboard.press('ArrowDown');
    await reachTick(Number(await page.textContent('#ticks')) + 6);
    await page.close();

    const { status, stdout } = await ended;
    t.is(status, 0);
    t.regex(stdout, /Recorded to a\.play/);
    t.regex(readFileSync(join(cwd, 'a.play'), 'utf8'), /^reset \d+$/m);
    t.like(await boostercade(['test'], cwd), { status: 0, stderr: '' });
    const { state } = JSON.parse(
      (await boostercade(['run', 'ironman', '--script', 'a.play', '--json'], cwd)).stdout,
    );
    t.like(state, { screen: 'menu', cursor: 1 });
  },
);

browserTest('a second window takes over, and the first says so', async (t) => {
  const { page, url } = await openWindow(t);
  await (await newPage(t)).goto(url);
  await page.getByText('Playing elsewhere').waitFor();
  t.true(await page.isDisabled('#reset'));
});

const gameThat = (code) =>
  folderWith({
    'game.ts': `import { defineGame } from 'boostercade';
      export default defineGame('mine', (hal) => ({
        update() { if (hal.buttons.s1.pressed) ${code} },
        draw() {},
        inspect: () => ({ screen: 'only' }),
      }));`,
  });

browserTest("a game's exception is shown as text, and its recording reproduces it", async (t) => {
  const cwd = gameThat("throw new Error('<b>boom</b>');");
  const { page, runTicks, stop, output } = await openWindow(t, ['.', '--record', 'a.play'], {
    cwd,
  });
  await runTicks(2);
  await page.keyboard.press('Escape');
  await runTicks(1);
  const message = 'mine failed in update() at tick 3: <b>boom</b>';
  t.is(await page.textContent('#notice-detail'), message);
  await until(() => output.stderr.includes(message));
  t.is((await stop()).status, 1);
  t.true((await boostercade(['test'], cwd)).stderr.startsWith(message));
});

browserTest('an endless loop does not freeze the window, and Reset gets out of it', async (t) => {
  const { page, runTicks, ticks, settle } = await openWindow(t, ['.'], {
    cwd: gameThat('for (;;);'),
  });
  await runTicks(4);
  await page.keyboard.press('Escape');
  await page.clock.runFor(1000);
  t.is(await ticks(), 4);
  await page.click('#reset');
  await settle();
  await runTicks(2);
  t.is(await ticks(), 2);
});
