import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { packageFile } from '../../../simulator/io/package-files.js';
import { encodePng, readPng } from '../../../simulator/io/png.js';
import { frameImage } from '../../../simulator/script/lcd-image.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { atMenu } from '../../support/ironman.js';

const MENU = 'game ironman\nwait 3s\nexpect frame menu.png\n';
const menuImage = (scale) => frameImage(atMenu().picture, scale);

test("the project's play scripts pass, the seven golden screens among them", async (t) => {
  const { status, stdout, stderr } = await boostercade(['test', 'test/plays'], packageFile());
  t.deepEqual([status, stderr], [0, '']);
  t.regex(stdout, /ok +test.plays.ironman.screens\.play/);
});

test('it finds every script, and a failure does not stop the rest', async (t) => {
  const cwd = folderWith({
    'a.play': 'game ironman\nexpect screen menu',
    'b.play': 'wait 1',
    'c.play': '\ngame ironmna',
    'deep/d.PLAY': 'game ironman\nexpect screen intro',
    'node_modules/e.play': 'nonsense',
  });
  const { status, stdout, stderr } = await boostercade(['test'], cwd);
  t.is(status, 1);
  t.regex(
    stdout,
    /^FAIL {2}a\.play\nFAIL {2}b\.play\nFAIL {2}c\.play\nok {4}deep.d\.PLAY \(1 check\)\n\n1 passed, 3 failed\n$/,
  );
  t.regex(
    stderr,
    /^a\.play:2: at tick 0: wanted screen "menu", got "intro"\nb\.play: it names no game.*\nc\.play:2: "ironmna"/,
  );
});

test('finding no script, or an empty one, is a failure', async (t) => {
  const empty = await boostercade(['test', '--game', 'ironman'], folderWith({ 'a.play': '' }));
  t.regex(empty.stderr, /^a\.play: it has nothing to run/);
  t.like(await boostercade(['test']), { status: 1, stdout: '' });
});

test("a script's game is found from the script, and --game replaces it", async (t) => {
  const game = (screen) =>
    `export default { name: 'x', create: () => ({ update() {}, draw() {}, inspect: () => ({ screen: '${screen}' }) }) };`;
  const cwd = folderWith({
    'good.js': game('right'),
    'bad.js': game('wrong'),
    'tests/a.play': 'game ../good.js\nexpect screen right',
  });
  t.is((await boostercade(['test'], cwd)).status, 0);
  t.regex((await boostercade(['test', '--game', 'bad.js'], cwd)).stderr, /got "wrong"/);
});

test('a missing golden picture fails until --update makes it', async (t) => {
  const cwd = folderWith({ 'a.play': MENU });
  t.regex(
    (await boostercade(['test'], cwd)).stderr,
    /a\.play:3: .*menu\.png does not exist.*--update/,
  );
  t.regex((await boostercade(['test', '--update', 'a.play'], cwd)).stdout, /1 frame updated/);
  t.true(readPng(join(cwd, 'menu.png')).data.equals(menuImage(1).data));
  t.regex((await boostercade(['test', '--update'], cwd)).stdout, /\(1 check\)/);
});

test('one wrong pixel fails, with a difference picture that marks it', async (t) => {
  const golden = menuImage(1);
  golden.data[(20 * 128 + 5) * 4] ^= 0x80;
  const cwd = folderWith({ 'a.play': MENU, 'menu.png': encodePng(golden) });
  const { status, stderr } = await boostercade(['test'], cwd);
  t.is(status, 1);
  t.regex(
    stderr,
    /^a\.play:3: at tick 60: wanted frame menu\.png, got one that differs in 1 pixel, first at \(5, 20\)\nsee menu\.diff\.png/,
  );

  const { width, data } = readPng(join(cwd, 'menu.diff.png'));
  const marked = [];
  for (let at = 0; at < data.length; at += 4)
    if (data.readUInt32BE(at) === 0xff00ffff) marked.push(at / 4);
  t.deepEqual(
    [marked.length, marked[0] % width, Math.floor(marked[0] / width)],
    [9, 2 * 392 + 5 * 3, 20 * 3],
  );

  writeFileSync(join(cwd, 'menu.png'), encodePng(menuImage(4)));
  t.is(
    (await boostercade(['test'], cwd)).status,
    0,
    'an enlarged screenshot serves as a golden picture',
  );
  t.false(existsSync(join(cwd, 'menu.diff.png')));
});

test('a wrong hash fails with a picture of the frame, and --update changes only the hashes', async (t) => {
  const script = (hash) =>
    `\ufeffgame ironman\r\nwait 3s\r\n\tEXPECT frame ${hash} # not deadbeef\r\nfinal frame ${hash}`;
  const cwd = folderWith({ 'a.play': script('00000000') });
  const { frame } = atMenu();
  t.regex(
    (await boostercade(['test'], cwd)).stderr,
    new RegExp(`wanted frame 00000000, got ${frame}\nsee a.line-3.got.png`),
  );
  t.is(readPng(join(cwd, 'a.line-3.got.png')).width, 384);
  t.is((await boostercade(['test', '--update'], cwd)).status, 0);
  t.is(readFileSync(join(cwd, 'a.play'), 'utf8'), script(frame));
});

test("a recording's different final frame fails", async (t) => {
  t.is(
    (await boostercade(['test'], folderWith({ 'a.play': 'game ironman\nfinal frame 00000000' })))
      .status,
    1,
  );
});

test('--update writes nothing for a script that fails, or that gives one name to two frames', async (t) => {
  const cwd = folderWith({
    'a.play': `${MENU}expect cursor 9`,
    'b.play': `${MENU}press stick\nexpect frame menu.png`,
  });
  const { stdout, stderr } = await boostercade(['test', '--update'], cwd);
  t.regex(stdout, /0 passed, 2 failed/);
  t.regex(stderr, /b\.play:5: .*menu\.png already stands for another frame/);
  t.deepEqual(readdirSync(cwd), ['a.play', 'b.play']);
});

test('--update does not replace a picture that is not the size of a frame', async (t) => {
  const art = readFileSync(packageFile('assets/ironman/hero.png'));
  const cwd = folderWith({ 'a.play': MENU, 'menu.png': art });
  t.regex((await boostercade(['test', '--update'], cwd)).stderr, /menu\.png is 92×70, not 128×128/);
  t.true(readFileSync(join(cwd, 'menu.png')).equals(art));
});

test('a game that cannot draw fails, checks or no checks', async (t) => {
  const cwd = folderWith({
    'game.js':
      "export default { name: 'x', create: () => ({ update() {}, draw: (lcd) => lcd.oops(), inspect: () => ({ screen: 'a' }) }) };",
    'a.play': 'game .\nwait 3',
  });
  t.regex((await boostercade(['test'], cwd)).stderr, /^x failed in draw\(\) at tick 0/);
});

test("a game's module variables start afresh for each script and each reset", async (t) => {
  const script = 'game GAME.TS\nwait 5\nexpect n 5\nreset\nexpect n 0';
  const cwd = folderWith({
    'GAME.TS':
      "let n: number = 0; export default { name: 'x', create: () => ({ update() { n++; }, draw() {}, inspect: () => ({ screen: 'a', n }) }) };",
    'a.play': script,
    'b.play': script,
  });
  t.like(await boostercade(['test'], cwd), { status: 0, stderr: '' });
});

test('--update does not replace a file that it cannot read as a picture', async (t) => {
  const cwd = folderWith({ 'a.play': MENU, 'menu.png': 'a photo in some other format' });
  t.regex(
    (await boostercade(['test', '--update'], cwd)).stderr,
    /^a\.play:3: .*it is not a PNG.*or delete it/,
  );
  t.is(readFileSync(join(cwd, 'menu.png'), 'utf8'), 'a photo in some other format');
});
