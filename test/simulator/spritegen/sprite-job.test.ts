import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { findChecker } from '../../../simulator/formats/identify.js';
import { readPalette } from '../../../simulator/formats/palette-file.js';
import { SpriteJob } from '../../../simulator/spritegen/sprite-job.js';
import { opaque, pngOf } from '../../support/art.js';
import { asepriteOf, sheetDataOf } from '../../support/aseprite.js';
import { bmpOf } from '../../support/bmp.js';
import { folderWith } from '../../support/files.js';

const COLOURS = [0xffffff, 0xff0000, 0x000000];
const FILES = {
  'hero.png': pngOf(3, 1, (x) => opaque(COLOURS[x])),
  'hero.json': JSON.stringify(sheetDataOf(3, 1)),
  'hero.aseprite': asepriteOf({
    width: 1,
    height: 1,
    palette: [0x123456, ...COLOURS],
    frames: [3, 1, 2].map((index, at) => ({ pixels: [index], durationMs: at ? 100 : 200 })),
    tags: [{ name: 'run', from: 1, to: 2, direction: 'reverse' }],
  }),
  'red.bmp': bmpOf({ width: 1, height: 1, depth: 24, pixels: '0000ff00' }),
  'two.txt': ';two\nFFff0000\nFF00ff00',
};

/** Each option that is text names a file. */
function run(source, options) {
  const folder = folderWith(FILES);
  const inFolder = (value) => (typeof value === 'string' ? join(folder, value) : value);
  const placed = Object.entries(options).map(([name, value]) => [name, inFolder(value)]);
  const terminal = { print() {}, warn() {} };
  const picture = new SpriteJob(inFolder(source), Object.fromEntries(placed), terminal).run();
  return { ...picture, slots: picture?.frames.join(''), path: inFolder };
}

test('Aseprite files, JSON sheets and BMPs convert, with any kind of palette', (t) => {
  t.like(run('hero.aseprite', { paletteFile: 'hero.png' }), { slots: '2201', fps: 10 });
  t.like(run('hero.json', { paletteFile: 'hero.aseprite' }), { slots: '122333', fps: 20 });
  t.like(run('red.bmp', { paletteFile: 'two.txt' }), { slots: '0', fps: null });
});

test("--keep-order makes a palette in the picture's order, or in that of its own table", (t) => {
  const made = (source, keepsOrder) =>
    readPalette(run(source, { newPaletteFile: 'p.gpl', keepsOrder }).path('p.gpl'));
  t.deepEqual(made('hero.png', false), COLOURS.toReversed());
  t.deepEqual([made('hero.png', true), made('hero.aseprite', true)], [COLOURS, COLOURS]);
  t.throws(() => run('hero.png', { keepsOrder: true }), { message: /add --make-palette/ });
});

test('a palette converts to any other kind, and a picture gives its own', (t) => {
  const converted = (source, output) => readPalette(run(source, { output }).path(output));
  t.deepEqual(converted('two.txt', 'p.png'), [0xff0000, 0x00ff00]);
  t.deepEqual(converted('hero.png', 'p.pal'), COLOURS);
  const { path } = run('hero.aseprite', { output: 'p.hex' });
  t.is(readFileSync(path('p.hex'), 'utf8'), '123456\nffffff\nff0000\n000000\n');
});

test("no output replaces a JSON sheet's picture, or another output", (t) => {
  t.throws(() => run('hero.json', { output: 'hero.png' }), { message: /would be lost/ });
  t.throws(() => run('red.bmp', { output: 'a.png', newPaletteFile: 'a.png' }), {
    message: /the same file/,
  });
});

test('check knows each of these kinds', async (t) => {
  const folder = folderWith(FILES);
  async function check(name) {
    const { kind, check } = await findChecker(join(folder, name));
    return { kind, ...check(join(folder, name), t.fail).facts };
  }
  t.like(await check('hero.aseprite'), {
    kind: 'aseprite',
    colours: ['123456', 'ffffff', 'ff0000', '000000'],
    durationsMs: [200, 100, 100],
    actions: { DEFAULT: [0, 1, 2], RUN: [2, 1] },
  });
  t.like(await check('hero.json'), { kind: 'aseprite-sheet', frames: 3 });
  t.like(await check('hero.png'), { kind: 'png', colours: ['ffffff', 'ff0000', '000000'] });
  t.like(await check('red.bmp'), { kind: 'bmp', width: 1, transparent: 0 });
  t.like(await check('two.txt'), { kind: 'palette', colours: ['ff0000', '00ff00'] });
});
