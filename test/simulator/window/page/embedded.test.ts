// An exported game in another site's frame, and in browsers that hold something back.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import test from 'ava';
import { browserTest, newPage } from '../../../support/browser.js';
import { boostercade, startPlay } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { fakeGamepad, turns } from '../../../support/page-probes.js';
import { counterSource } from '../../../support/sources.js';

const [RED, GREEN] = ['255,0,0,255', '0,255,0,255'];
/** Green and humming while S2 is held. */
const SOURCE = counterSource({
  update: 'hal.buzzer.tone(hal.buttons.s2.held ? 880 : 0); count = +hal.buttons.s2.held;',
  draw: 'lcd.setPalette([count ? 0x00ff00 : 0xff0000]);',
});

let gameUrl: string;
let server: ReturnType<typeof createServer>;
test.before(async () => {
  const cwd = folderWith({ 'game.ts': SOURCE });
  await boostercade(['export', '.', '-o', 'game.html'], cwd);
  server = createServer(({ url }, response) => {
    const frame = new URL(url, gameUrl).searchParams.get('frame');
    const outer = `<body style="height: 3000px"><iframe src="${gameUrl}" width="640" height="360" ${frame}>`;
    response.setHeader('Content-Type', 'text/html');
    response.end(frame === null ? readFileSync(join(cwd, 'game.html')) : outer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  gameUrl = `http://127.0.0.1:${server.address().port}/`;
});
test.after.always(() => server.close().closeAllConnections());

/** The outer page has the server's other name, so it is another site. */
async function embed(t, attributes = '') {
  const page = await newPage(t);
  await page.goto(`${gameUrl.replace('127.0.0.1', 'localhost')}?frame=${attributes}`);
  return { page, frame: page.frames()[1] };
}

async function openAlone(t, ...initScripts) {
  const page = await newPage(t);
  for (const script of initScripts) await page.addInitScript(script);
  await page.goto(gameUrl);
  await page.waitForSelector('body[data-finish]');
  return page;
}

async function playsBySpace(page, frame) {
  await page.keyboard.down('Space');
  await turns(frame, GREEN);
  await page.keyboard.up('Space');
  return turns(frame, RED);
}

browserTest('a click on any part takes the keyboard from the page around', async (t) => {
  const { page, frame } = await embed(t, 'allowfullscreen');
  await turns(frame, RED);
  for (const parts of [
    ['#button-s1'],
    ['#stick'],
    ['#lcd'],
    ['#pause', '#pause'],
    ['#more', '#mute'],
  ]) {
    await page.mouse.click(900, 500);
    await frame.waitForSelector('#unfocused');
    for (const part of parts) await frame.click(part);
    t.false(await frame.isVisible('#unfocused'), String(parts));
    await playsBySpace(page, frame);
  }
  t.is(await page.evaluate(() => scrollY), 0);
  t.true(await frame.isVisible('#full-screen'));
});

for (const attributes of [`allow="gamepad 'none'"`, 'sandbox="allow-scripts"']) {
  browserTest(`it plays in a frame with ${attributes}, and offers no full screen`, async (t) => {
    const { page, frame } = await embed(t, attributes);
    await turns(frame, RED);
    await frame.click('#button-s1');
    await playsBySpace(page, frame);
    t.false(await frame.isVisible('#full-screen'));
  });
}

/** As a browser does that takes only a click or a key for the player's consent. */
function keepSilentUntilTouched() {
  let isTouched = false;
  addEventListener('keydown', () => (isTouched = true), { capture: true });
  window.resumes = 0;
  window.AudioContext = class extends AudioContext {
    get state() {
      return isTouched ? super.state : 'suspended';
    }

    resume() {
      window.resumes++;
      return super.resume();
    }
  };
}

browserTest(
  'a gamepad asks for sound, and if that is refused the player is told why',
  async (t) => {
    const page = await openAlone(t, fakeGamepad, keepSilentUntilTouched);
    await turns(page, RED);
    t.false(await page.isVisible('#soundless'));
    await page.evaluate(() => Object.assign(window.pad.buttons[1], { pressed: true }));
    await page.waitForSelector('#soundless');
    t.is(await page.evaluate(() => window.resumes), 1);
    await page.keyboard.press('1');
    t.false(await page.isVisible('#soundless'));
  },
);

browserTest('with no Web Audio it plays in silence', async (t) => {
  const page = await openAlone(t, () => delete window.AudioContext);
  t.true(await playsBySpace(page, page));
});

browserTest('a browser that is too old to unpack the page says so', async (t) => {
  const page = await newPage(t);
  page.removeAllListeners('pageerror');
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(gameUrl);
  t.regex(await page.innerText('#starting.failed'), /DecompressionStream.*newer browser/s);
});

browserTest('a frame that forbids scripts says so', async (t) => {
  const { frame } = await embed(t, 'sandbox');
  t.true(await frame.isVisible('#starting'));
  t.regex(
    await frame.innerText('#starting'),
    /JavaScript is switched off, or this frame forbids it/,
  );
});

browserTest('a worker that never answers gets a message, in time', async (t) => {
  const page = await openAlone(t, () => {
    Worker.prototype.postMessage = () => {};
  });
  t.false(await page.isVisible('#starting'));
  await page.$eval('#starting', (card) => card.getAnimations()[0].finish());
  t.regex(await page.innerText('#starting'), /has not started\s+Reload the page/);
});

for (const [failure, arrange, cause] of [
  [
    'is missing',
    (page) => page.route('**/page.js', (route) => route.abort()),
    /script did not load/,
  ],
  [
    'is too new for the browser',
    (page) =>
      page.route('**/page.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: 'let ?' }),
      ),
    /SyntaxError/,
  ],
  ['throws', (page) => page.addInitScript(() => delete window.Worker), /Worker is not defined/],
]) {
  browserTest(`a window whose script ${failure} says so`, async (t) => {
    const { url } = await startPlay(t, ['--no-open', '--http-port', '0']);
    const page = await newPage(t);
    page.removeAllListeners('pageerror');
    await arrange(page);
    await page.goto(url);
    t.regex(await page.locator('#starting.failed, #notice:visible').innerText(), cause);
  });
}
