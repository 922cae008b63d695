import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import test from 'ava';
import { readAni } from '../../../simulator/formats/ani-file.js';
import { readPalette } from '../../../simulator/formats/palette-file.js';
import { encodePalette } from '../../../simulator/formats/palettes/write-palette.js';
import {
  decodeSprite,
  encodeSprite,
  spriteKindOf,
} from '../../../simulator/formats/sprite-file.js';
import { packageFile } from '../../../simulator/io/package-files.js';
import { encodePng } from '../../../simulator/io/png.js';
import { gifOf, hex, opaque, pngOf } from '../../support/art.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';

const lines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const GOOD = {
  'a.sprite': hex('0002 0001 1f 03'),
  'b.ANISPRITE': hex('0001 0002 00000002 0c 1f1f 001f'),
  'c.hex': 'FF8800\r\n#000000',
  'd.palette': hex('ffd8ff'.repeat(16)),
  'e.ani': 'sprite_sheet = sheet.png\n1;2\nJUMP = 1\nDEFAULT = 0;1',
  'f.play': 'game ironman\nwait 1\npress s1',
  'really a gif.png': gifOf(
    1,
    1,
    [0, 0xffffff],
    [0, 1].map((index) => [0, 0, 1, 1, [index], { delay: 20, disposal: 2, transparent: 1 }]),
  ),
  'sheet.png': pngOf(4, 1, (x) => (x === 3 ? 0 : opaque(0xf2f2f2))),
};

test('it says what each file is, a line of JSON each', async (t) => {
  const result = await boostercade(['check', '--json', ...Object.keys(GOOD)], folderWith(GOOD));
  t.like(result, { status: 0, stderr: '' });
  const image = (width, height, frames, fps, transparent) => ({
    width,
    height,
    frames,
    fps,
    transparent,
  });
  t.deepEqual(lines(result), [
    { file: 'a.sprite', kind: 'sprite', ...image(2, 1, 1, null, 1) },
    { file: 'b.ANISPRITE', kind: 'anisprite', ...image(1, 2, 2, 12, 3) },
    { file: 'c.hex', kind: 'palette', colours: ['ff8800', '000000'] },
    { file: 'd.palette', kind: 'palette', colours: Array(16).fill('ffd8ff') },
    {
      ...{
        file: 'e.ani',
        kind: 'ani',
        ...image(2, 1, 2, 5, 1),
        sheet: 'sheet.png',
        rows: 1,
        columns: 2,
      },
      ...{ cell: { width: 2, height: 1 }, actions: { JUMP: [1], DEFAULT: [0, 1] } },
    },
    { file: 'f.play', kind: 'play', game: 'ironman', steps: 2 },
    { file: 'really a gif.png', kind: 'gif', ...image(1, 1, 2, 5, 1) },
    { file: 'sheet.png', kind: 'png', ...image(4, 1, 1, null, 1) },
  ]);
});

test('a bad file is told on stderr and fails the command, and the rest are still checked', async (t) => {
  const cwd = folderWith({
    'art/bad.hex': '\nred',
    'art/deep/a.sprite': GOOD['a.sprite'],
    'art/notes.txt': 'x',
    'a.wav': 'x',
    'art/package.json': '{}',
  });
  t.deepEqual(await boostercade(['check', 'art'], cwd), {
    status: 1,
    stdout: `${normalize('art/deep/a.sprite')}: sprite, 2×1, 1 transparent pixel\n`,
    stderr: `${normalize('art/bad.hex')}:2: "red" is not a colour; write six hex digits, like ff8800\n`,
  });
  const results = lines(
    await boostercade(['check', '--json', 'art/bad.hex', 'art/notes.txt', 'none', 'a.wav'], cwd),
  );
  t.deepEqual(
    results.map(({ kind }) => kind),
    ['palette', 'unknown', 'unknown', 'unknown'],
  );
  t.regex(
    results.map(({ error }) => error).join('\n'),
    /not a colour.*\n.*neither a paint\.net palette.*\n.*cannot read it.*\n.*must end in .*\.sprite/,
  );
  t.is((await boostercade(['check'])).status, 2);
});

test('a game imports each kind, and entities share one copy of each frame', async (t) => {
  const game = `
    import { Colour, defineGame } from 'boostercade';
    import still from './a.sprite';
    import glyphs from './g.font';
    import moving from './b.ANISPRITE';
    import text from './c.hex';
    import binary from './d.palette';
    import actions from './e.ani';
    import photo from './photo.png';
    export default defineGame('imports', () => ({
      update() {},
      draw: (lcd) => lcd.drawSprite(moving.frameAt(2).flipY(), 0, 0),
      inspect: () => ({
        screen: 'all',
        slots: [still.at(1, 0), moving.frameAt(2).at(0, 0), actions.get('walk').frameAt(4).at(1, 0)],
        facts: [glyphs.height, moving.fps, text[0], binary.length, photo.at(0, 0) === Colour.red],
        isShared: actions.get('jump').frames[0] === actions.get().frames[1],
      }),
    }));`;
  const cwd = folderWith({
    ...GOOD,
    'photo.png': pngOf(1, 1, () => opaque(0xd01010)),
    'g.font': GOOD['a.sprite'],
    'game.ts': game,
  });
  const result = await boostercade(['run', 'game.ts', '--json'], cwd);
  t.deepEqual(lines(result)[0].state, {
    screen: 'all',
    slots: [3, 0, 31],
    facts: [1, 12, 0xff8800, 16, true],
    isShared: true,
  });
  t.regex(
    result.stderr,
    /^warning: photo\.png: the pixel at \(0, 0\) is d01010, which the default palette lacks/,
  );

  const broken = await boostercade(
    ['run', 'game.ts'],
    folderWith({
      ...GOOD,
      'photo.png': GOOD['sheet.png'],
      'a.sprite': 'x',
      'g.font': GOOD['a.sprite'],
      'game.ts': game,
    }),
  );
  t.like(broken, { status: 1, stdout: '' });
  t.regex(broken.stderr, /^a\.sprite: it has 1 bytes?, too few/);
});

// Other people's files, which are not part of this project. All that they cover is tested above too.
const SAMPLES = packageFile('../shared/samples');
const sampleTest = existsSync(SAMPLES) ? test : test.skip;

sampleTest(
  "CrossyRoady's files are as expected, and are written back the same (needs the samples)",
  async (t) => {
    const cwd = join(SAMPLES, 'sprites');
    const { images, palettes, invalid } = JSON.parse(
      readFileSync(join(cwd, 'expected.json'), 'utf8'),
    );
    const results = Object.fromEntries(
      lines(await boostercade(['check', '--json', '.'], cwd)).map((line) => [line.file, line]),
    );
    for (const [file, { bytes: _bytes, source: _source, ...facts }] of Object.entries(images)) {
      t.like(results[file], facts);
      const bytes = readFileSync(join(cwd, file));
      t.deepEqual(
        encodeSprite(decodeSprite(bytes, spriteKindOf(file), file), spriteKindOf(file)),
        bytes,
      );
    }
    for (const [file, { colours }] of Object.entries(palettes))
      t.deepEqual(results[file].colours, colours);
    for (const file of ['temp.palette', 'title.hex']) {
      t.deepEqual(encodePalette(readPalette(join(cwd, file)), file), readFileSync(join(cwd, file)));
    }
    for (const [file, { pixelBytesNeeded, pixelBytesPresent }] of Object.entries(invalid)) {
      t.regex(
        results[file].error,
        new RegExp(`takes ${pixelBytesNeeded} bytes, but ${pixelBytesPresent} follow`),
      );
    }
  },
);

sampleTest(
  "Kusinta's files give the frame sizes that their notes list (needs the samples)",
  (t) => {
    const folder = join(SAMPLES, 'ani');
    const rows = [
      ...readFileSync(join(folder, 'README.md'), 'utf8').matchAll(
        /^\| `(.+\.ani)` \|.+?\| (\d+)×(\d+) \| (\d+)×(\d+) \|(.*)/gm,
      ),
    ];
    t.is(rows.length, readdirSync(folder).filter((name) => name.endsWith('.ani')).length);
    for (const [, name, width, height, cellWidth, cellHeight, notes] of rows) {
      const text = readFileSync(join(folder, name), 'utf8');
      const blank = () =>
        encodePng({ width: +width, height: +height, data: new Uint8Array(width * height * 4) });
      const root = notes.includes('sheet included')
        ? folder
        : folderWith({ [name]: text, [/= (.+)/.exec(text)[1]]: blank() });
      t.deepEqual(
        readAni(join(root, name), () => {}).cell,
        { width: +cellWidth, height: +cellHeight },
        name,
      );
    }
  },
);
