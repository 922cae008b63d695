// What a game gets by importing each of the artists' files, and what it is told if it cannot.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { encode as encodeJpeg } from 'jpeg-js';
import { AssetCache } from '../../../simulator/loader/asset-cache.js';
import { bundleGame } from '../../../simulator/loader/bundle-game.js';
import { gifOf, imageOf, opaque, pngOf } from '../../support/art.js';
import { asepriteOf, sheetDataOf } from '../../support/aseprite.js';
import { bmpOf } from '../../support/bmp.js';
import { folderWith } from '../../support/files.js';

const COLOURS = [0x000000, 0xff0000, 0x00ff00, 0x0000ff];
const SHEET = sheetDataOf(3, 1, { frameTags: [{ name: 'run', from: 1, to: 2 }] });
const FILES = {
  'palette.gpl': 'GIMP Palette\n0 0 0\n255 0 0\n0 255 0\n0 0 255',
  'art/hero.png': pngOf(3, 1, (x) => opaque(COLOURS[x + 1])),
  'art/hero.json': JSON.stringify(SHEET),
  'art/hero.aseprite': asepriteOf({
    width: 1,
    height: 1,
    palette: COLOURS,
    frames: [1, 2, 3].map((index) => ({ pixels: [index], durationMs: 50 * index })),
    tags: [
      { name: 'run', from: 1, to: 2 },
      { name: '"}); \\die\n', from: 0, to: 1, repeat: 1 },
    ],
  }),
};
const PLAYED = `const played = (animation) =>
  Array.from({ length: 8 }, (_, ticks) => animation.frameAt(ticks).at(0, 0)).join('');`;

async function exportOf({ code }) {
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default();
}

/** The default export of this module. */
async function evaluate(t, source, files = {}) {
  const folder = folderWith({ ...FILES, ...files, 'game.js': `${PLAYED}\n${source}` });
  const bundle = await bundleGame(join(folder, 'game.js'));
  t.deepEqual(bundle.warnings, []);
  return exportOf(bundle);
}

test('an Aseprite file, and its JSON sheet with or without a suffix, is an AnimationSet', async (t) => {
  const source = `
    import { AnimationSet } from 'boostercade';
    import a from './art/hero.aseprite';
    import b from './art/hero.json';
    import c from './art/hero.json?animations';
    export default [
      [a, b, c].map((set) => [played(set.get('Run')), played(set.get()), set.has('run'), set.actions[1]]),
      [a instanceof AnimationSet, c instanceof AnimationSet, played(a.get(a.actions[2]))],
    ];`;
  t.deepEqual(await evaluate(t, source), [
    Array(3).fill(['22333223', '12233312', true, 'RUN']),
    [true, true, '12222222'],
  ]);
});

test('a JSON sheet is still its data, however it is imported, and any other JSON is only that', async (t) => {
  const source = `
    import sheet, { meta } from './art/hero.json';
    import typed from './art/hero.json' with { type: 'json' };
    import own from './own.json';
    import other from './other.json';
    const keys = Object.keys(sheet);
    sheet.actions = 'mine';
    export default [keys, sheet, meta, typed, own.actions, other, 'get' in other];`;
  const files = {
    'own.json': JSON.stringify({ ...SHEET, actions: 7 }),
    'other.json': '{"frames":[1],"meta":{}}',
  };
  t.deepEqual(await evaluate(t, source, files), [
    ['frames', 'meta'],
    { ...SHEET, actions: 'mine' },
    SHEET.meta,
    SHEET,
    7,
    { frames: [1], meta: {} },
    false,
  ]);
  const asserted = "import a from './art/hero.json' assert { type: 'json' }; export default a;";
  t.deepEqual(await evaluate(t, asserted), SHEET);
});

test("a fault in a JSON sheet's art stops only a game that asks for the art", async (t) => {
  const files = { 'lone.json': JSON.stringify(SHEET) };
  const message = /lone\.json: its sheet "hero\.png" is not there/;
  const sheet = await evaluate(t, "export { default } from './lone.json';", files);
  t.deepEqual(sheet, SHEET);
  t.throws(() => sheet.get('run'), { message });
  await t.throwsAsync(evaluate(t, "export { default } from './lone.json?animations';", files), {
    message,
  });
});

test('a GIF is an Animation with its own delays, and a JPEG or a BMP is a Sprite', async (t) => {
  const files = {
    'a.gif': gifOf(1, 1, COLOURS, [
      [0, 0, 1, 1, [3], { delay: 15 }],
      [0, 0, 1, 1, [1], { delay: 5 }],
    ]),
    'still.GIF': gifOf(1, 1, COLOURS, [[0, 0, 1, 1, [2]]]),
    'a.jpg': encodeJpeg(
      imageOf(8, 8, () => opaque(0xff0000)),
      100,
    ).data,
    'a.bmp': bmpOf({ width: 1, height: 1, depth: 24, pixels: 'ff000000' }),
  };
  const source = `
    import gif from './a.gif'; import still from './still.GIF';
    import jpeg from './a.jpg'; import bmp from './a.bmp';
    export default [played(gif), played(still), jpeg.at(7, 7), bmp.at(0, 0)];`;
  t.deepEqual(await evaluate(t, source, files), ['33313331', '22222222', 1, 3]);
});

test('palettes are lists, ?palette makes one of a picture, and other text stays text', async (t) => {
  const files = {
    'two.txt': ';two\nFFff0000\nFF00ff00',
    'two.pal': 'JASC-PAL\n0100\n1\n1 2 3',
    'dates.txt': '; births\n20240101\n19991231',
    'plain.txt': 'ff0000',
  };
  const imports = [
    ...['two.txt', 'two.pal', 'dates.txt', 'plain.txt', 'plain.txt?palette', 'palette.gpl'],
    ...['art/hero.aseprite?palette', 'art/hero.png?palette', 'art/hero.png'],
  ].map((path, at) => `import v${at} from './${path}';`);
  const source = `${imports.join('')} import text from './two.txt' with { type: 'text' };
    export default [v0, v1, v2, v3, v4, v5, v6, v7, v8.width, text];`;
  t.deepEqual(await evaluate(t, source, files), [
    [0xff0000, 0x00ff00],
    [0x010203],
    files['dates.txt'],
    'ff0000',
    [0xff0000],
    COLOURS,
    COLOURS,
    COLOURS.slice(1),
    3,
    files['two.txt'],
  ]);
});

test('a palette that appears above a picture is watched for, and used by the next build', async (t) => {
  const folder = folderWith({
    'art/deep/a.png': pngOf(1, 1, () => opaque(0xff0000)),
    'game.js': "import a from './art/deep/a.png'; export default a.at(0, 0);",
  });
  const assets = new AssetCache();
  async function build() {
    const inputs = { files: new Set(), folders: new Set(), assets };
    return { slot: await exportOf(await bundleGame(join(folder, 'game.js'), inputs)), ...inputs };
  }
  let last = await build();
  for (const [name, text, slot] of [
    ['palette.txt', 'FF000000\nFFFF0000', 1],
    ['art/palette.hex', 'ff0000', 0],
  ]) {
    t.true(last.files.has(join(folder, name)), name);
    writeFileSync(join(folder, name), text);
    last = await build();
    t.is(last.slot, slot);
  }
});

test('an import that a game cannot have is refused at its line, with a cure', async (t) => {
  const files = { 'a.wav': 'x', 'a.webp': 'x', 'a.css': '', 'a.xyz': 'x' };
  for (const [path, problem] of [
    [
      './a.xyz',
      /"a\.xyz" is of a kind that cannot be imported; import code, or .*\.png, .*\.aseprite/,
    ],
    ['./a.webp', /"a\.webp" is of a kind .*; export it as PNG$/],
    ['./a.wav', /"a\.wav" is of a kind .*; the buzzer plays no recorded sound/],
    ['./a.css', /"a\.css" is of a kind/],
    ['./art/hero.json?palette', /\?palette is for \.hex, /],
    [
      'boostercade/kit/menu.js',
      /"boostercade\/kit\/menu\.js" is inside the package, .* from "boostercade"$/,
    ],
    ['boostercade/dist/index.js', /"boostercade\/dist\/index\.js" is inside the package/],
    ['boostercade/simulator', /"boostercade\/simulator" runs games in tests/],
  ]) {
    const message = new RegExp(`game\\.js:3: ${problem.source}`);
    await t.throwsAsync(evaluate(t, `import a from '${path}'; export default a;`, files), {
      name: 'InputError',
      message,
    });
  }
});

test('a tileset is refused with its cure, and a mistyped name of the kit is warned of', async (t) => {
  const files = { 'a.tsx': '<?xml version="1.0"?>\n<tileset/>', 'a.tsj': '{}' };
  for (const name of Object.keys(files)) {
    await t.throwsAsync(evaluate(t, `export { default } from './${name}';`, files), {
      message: /; import the map that uses it$/,
    });
  }
  const folder = folderWith({
    'game.js': "import * as kit from 'boostercade';\nexport default kit.drawTxt;",
  });
  const { warnings } = await bundleGame(join(folder, 'game.js'));
  t.regex(warnings.join(), /game\.js:2: "drawTxt" is not exported there; check its spelling$/);
});
