import {
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { encode as encodeJpeg } from 'jpeg-js';
import { GifReader } from 'omggif';
import { DEFAULT_PALETTE } from '../../../hal/palette.js';
import { readPng } from '../../../simulator/io/png.js';
import { gifOf, grey, hex, imageOf, opaque, pixelsOf, pngOf } from '../../support/art.js';
import { browserTest, newPage } from '../../support/browser.js';
import { boostercade, spawnPlay, startPlay, until } from '../../support/cli.js';
import { folderWith, slashed } from '../../support/files.js';
import { hasSocat, plugIn } from '../../support/pty.js';
import { canLink, testNeeding } from '../../support/tools.js';

const slot = (index) => opaque(DEFAULT_PALETTE[index]);
const flat = (index, side = 1) => pngOf(side, side, () => slot(index));

function project(files) {
  const cwd = folderWith(files);
  return {
    cwd,
    spritegen: (args) =>
      boostercade(['spritegen', ...(Array.isArray(args) ? args : args.split(' '))], cwd),
    read: (name) => readFileSync(join(cwd, name)),
    write: (name, content) => writeFileSync(join(cwd, name), content),
  };
}

test.serial(
  'with no options it keeps the size, uses the default palette and names the output',
  async (t) => {
    const { spritegen, read } = project({
      'my art/héro.v2.png': pngOf(3, 1, (x) => [slot(4), 0, slot(0)][x]),
    });
    t.deepEqual(await spritegen(['my art/héro.v2.png']), {
      status: 0,
      stdout: `Wrote ${join('my art', 'héro.v2.sprite')}: 3×1, 1 transparent pixel\n`,
      stderr: '',
    });
    t.deepEqual(read('my art/héro.v2.sprite'), hex('0003 0001 04 1f 00'));
  },
);

test.serial(
  '-w, -h, -a and -c do as they say, and a JPEG is known whatever its name',
  async (t) => {
    const { spritegen, read } = project({
      'photo.png': encodeJpeg(
        imageOf(32, 16, (x) => grey(x < 16 ? 0 : 255)),
        90,
      ).data,
      'stripes.png': pngOf(8, 8, (x) => grey(x % 2 ? 255 : 0)),
      'three.hex': 'ffffff\r\n808080\r\n000000\r\n',
    });
    await spritegen('photo.png -h 1 -c three.hex');
    t.deepEqual(read('photo.sprite'), hex('0002 0001 02 00'));
    await spritegen('stripes.png -w 2 -h 1 -c three.hex');
    t.deepEqual(read('stripes.sprite'), hex('0002 0001 01 01'));
    await spritegen('stripes.png -w 2 -h 1 -c three.hex -a nearestneighbor');
    t.deepEqual(read('stripes.sprite'), hex('0002 0001 02 02'));
  },
);

test.serial(
  '--make-palette keeps colours that the default palette would merge; --dither mixes',
  async (t) => {
    const { spritegen, read } = project({
      'a.png': pngOf(2, 1, (x) => opaque([0xff0000, 0xe00000][x])),
      'grey.png': pngOf(8, 8, () => grey(160)),
    });
    t.regex(
      (await spritegen('a.png')).stderr,
      /^warning: a\.png: 2 colours were merged into 1: .*ff0000 and e00000/,
    );
    t.like(await spritegen('a.png --make-palette own.hex'), { status: 0, stderr: '' });
    t.deepEqual(
      [String(read('own.hex')), read('a.sprite')],
      ['e00000\nff0000\n', hex('0002 0001 01 00')],
    );
    await spritegen('own.hex -o own.palette');
    await spritegen('a.png -c own.palette -o b.sprite');
    t.deepEqual(read('b.sprite'), read('a.sprite'));

    await spritegen('grey.png --dither');
    t.deepEqual([...new Set(read('grey.sprite').subarray(4))].sort(), [7, 8]);
  },
);

test.serial(
  'a GIF or a folder becomes an .anisprite, at its own pace unless --fps is given',
  async (t) => {
    const gif = gifOf(
      1,
      1,
      DEFAULT_PALETTE,
      [10, 30].map((delay, index) => [0, 0, 1, 1, [index + 1], { delay }]),
    );
    const { spritegen, read } = project({
      'a.gif': gif,
      'run/10.png': flat(3),
      'run/9.png': flat(2),
    });
    for (const [args, file, bytes] of [
      ['a.gif', 'a.anisprite', '00000004 0a 01 020202'],
      ['a.gif --fps 7', 'a.anisprite', '00000002 07 01 02'],
      ['a.gif -o a.sprite', 'a.sprite', '01'],
      ['run/', 'run.anisprite', '00000002 0a 02 03'],
      ['run --fps 255 -o new/b.anisprite', 'new/b.anisprite', '00000002 ff 02 03'],
    ]) {
      const { stderr } = await spritegen(args);
      t.deepEqual(read(file), hex(`0001 0001 ${bytes}`), args);
      t.is(/only the first of 2 frames/.test(stderr), file === 'a.sprite');
    }
  },
);

test.serial('a sprite goes to a PNG or a GIF and comes back the same', async (t) => {
  const still = hex('0002 0002 00 1f 0f 07');
  const moving = hex('0002 0001 00000003 0c  041f 1f05 0606');
  const { spritegen, read, cwd } = project({ 'a.sprite': still, 'b.anisprite': moving });
  for (const [from, through, original] of [
    ['a.sprite', 'png', still],
    ['a.sprite', 'gif', still],
    ['b.anisprite', 'gif', moving],
  ]) {
    await spritegen(`${from} -o x.${through}`);
    await spritegen(`x.${through} -o back-${from}`);
    t.deepEqual(read(`back-${from}`), original);
  }
  const gif = new GifReader(read('x.gif'));
  t.deepEqual(
    [0, 1, 2].map((index) => gif.frameInfo(index).delay),
    [8, 9, 8],
  );
  await spritegen('b.anisprite -o sheet.png');
  t.deepEqual(pixelsOf(readPng(join(cwd, 'sheet.png'))), [
    slot(4),
    0,
    0,
    slot(5),
    slot(6),
    slot(6),
  ]);
});

test.serial('a sprite keeps its slots, even those that share a colour', async (t) => {
  const { spritegen, read } = project({
    'a.sprite': hex('0002 0001 00 01'),
    'same.hex': '555555\n555555',
  });
  await spritegen('a.sprite -c same.hex -o b.sprite');
  await spritegen('a.sprite -c same.hex -o c.sprite -w 4 -h 1 -a NearestNeighbor');
  await spritegen('a.sprite -o d.sprite -w 4 -h 1');
  t.deepEqual(read('d.sprite'), read('c.sprite'));
  t.deepEqual([read('b.sprite'), read('c.sprite')], [read('a.sprite'), hex('0004 0001 0000 0101')]);
});

test.serial(
  'bad input and bad usage each get a cure, and nothing is written or lost',
  async (t) => {
    const files = {
      'a.png': flat(1),
      'cut.png': flat(1).subarray(0, 50),
      'clear.png': pngOf(1, 1, () => 0),
      'a.sprite': hex('0001 0001 05'),
      'bad.hex': 'red',
      'run/1.png': flat(1),
    };
    const { spritegen, read, cwd } = project(files);
    // A hard link needs no special right on Windows.
    (canLink() ? symlinkSync : linkSync)(join(cwd, 'a.png'), join(cwd, 'link.png'));
    for (const [args, status, message] of [
      ['none.png', 1, /^none\.png: cannot read it/],
      ['none.png -l', 1, /^none\.png: cannot read it/],
      ['cut.png -o a.sprite', 1, /^cut\.png: the PNG is damaged \(it is cut short\)/],
      ['a.png -c bad.hex', 1, /^bad\.hex:1: "red" is not a colour/],
      ['a.png -w 16384', 1, /the result would be 16384×16384, and the limit/],
      ['a.png -o link.png', 1, /^link\.png: it is the file that is being converted/],
      ['run -o run/1.png', 1, /it would replace a frame/],
      ['a.png --make-palette a.png/p.hex', 1, /cannot write it/],
      ['clear.png --make-palette p.hex', 1, /it is all transparent/],
      ['a.png -w 0', 2, /--width must be a whole number from 1/],
      ['a.png -h', 2, /-h takes a height in pixels; for help/],
      ['a.png -a cubic', 2, /one of NearestNeighbor, Bilinear, Bicubic/],
      ['a.png -o a.bmp', 2, /-o must end in one of \.sprite, \.anisprite, \.png, \.gif/],
      ['a.png -c bad.hex --make-palette p.hex', 2, /use either/],
      ['a.png --make-palette a.png', 1, /it is the file that is being converted/],
      ['a.png --make-palette p.gif', 2, /end its name in one of \.hex, \.palette, \.gpl/],
      ['a.png --board auto', 2, /add --preview/],
      ['a.png -l -o a.png', 1, /it is the file that is being converted/],
      ['bad.hex -o p.palette -w 4', 2, /give it just -o/],
      ['a.ani', 2, /name its sheet/],
      ['a.sprite', 2, /it is a sprite already/],
      ['--dither', 2, /name a picture/],
    ]) {
      const result = await spritegen(args);
      t.like(result, { status, stdout: '' }, args);
      t.regex(result.stderr, message);
    }
    t.deepEqual(
      readdirSync(cwd, { recursive: true }).map(slashed).sort(),
      [...Object.keys(files), 'link.png', 'run'].sort(),
    );
    for (const [name, content] of Object.entries(files))
      t.deepEqual(read(name), Buffer.from(content));
  },
);

test.serial(
  '-l converts each save, through renames, deletion, half a file and a new palette',
  async (t) => {
    const { cwd, read, write } = project({
      'a.png': flat(1),
      'p.palette': Buffer.from(DEFAULT_PALETTE.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb])),
    });
    const { output, stop } = spawnPlay(t, ['a.png', '-l', '-c', 'p.palette'], {
      cwd,
      command: 'spritegen',
    });
    await until(() => output.stdout.includes('Watching'));
    const converted = (index) => until(() => read('a.sprite')[4] === index);

    write('new.tmp', flat(2));
    renameSync(join(cwd, 'new.tmp'), join(cwd, 'a.png'));
    await converted(2);
    rmSync(join(cwd, 'a.png'));
    await until(() => output.stderr.includes('cannot read it'));
    write('a.png', flat(3).subarray(0, 40));
    await until(() => output.stderr.includes('cut short'));
    t.deepEqual(read('a.sprite'), hex('0001 0001 02'));
    write('a.png', flat(3));
    await converted(3);
    write('p.palette', Buffer.concat([hex('3a96dd'), Buffer.alloc(45)]));
    await converted(0);
    const { status, stdout } = await stop();
    t.deepEqual([status, stdout.match(/^Wrote/gm).length], [0, 4]);
  },
);

test.serial('-l on a folder sees a new frame, and not its own output', async (t) => {
  const { cwd, read, write } = project({ '1.png': flat(1) });
  const { output, stop } = spawnPlay(t, ['.', '-l', '-o', 'all.anisprite'], {
    cwd,
    command: 'spritegen',
  });
  await until(() => output.stdout.includes('Watching'));
  for (const frames of [2, 3]) {
    write(`${frames}.png`, flat(frames));
    await until(() => read('all.anisprite')[7] === frames);
  }
  t.is((await stop()).stdout.match(/^Wrote/gm).length, 3);
});

for (const place of [[], ['--board', 'emulated:msp432']]) {
  browserTest(
    `--preview ${place.join(' ')} shows each save in the window, paused or not`,
    async (t) => {
      const { cwd, write } = project({ 'a.png': flat(4, 8), 'p.hex': 'ff0000\n0000ff' });
      const args = ['a.png', '-c', 'p.hex', '--preview', '--no-open', '--http-port', '0', ...place];
      const { url, stop } = await startPlay(t, args, { cwd, command: 'spritegen' });
      const page = await newPage(t);
      await page.goto(url);
      const shows = (rgba) =>
        page.waitForFunction(
          (wanted) =>
            document
              .querySelector('#lcd')
              .getContext('2d')
              .getImageData(64, 64, 1, 1)
              .data.join() === wanted,
          rgba,
        );
      await shows('255,0,0,255');
      write('a.png', flat(1, 8));
      await shows('0,0,255,255');

      await page.keyboard.press('p');
      await page.locator('#paused').waitFor();
      write('a.png', flat(4, 8));
      await shows('255,0,0,255');
      t.true(await page.isVisible('#paused'));
      t.like(await stop(), { status: 0, stderr: '' });
    },
  );
}

testNeeding({ socat: hasSocat })('--preview shows each save on a board', async (t) => {
  const { cwd, write } = project({
    'a.sprite': hex('0002 0002 00000000'),
    'p.hex': 'ff0000\n0000ff',
  });
  const { path, board } = await plugIn(t, 'msp432');
  const { stop } = spawnPlay(t, ['a.sprite', '-c', 'p.hex', '--preview', '--board', path], {
    cwd,
    command: 'spritegen',
  });
  await until(() => board.lcd.picture()[64 * 128 + 64] === 0xf800);
  write('a.sprite', hex('0002 0002 01010101'));
  await until(() => board.lcd.picture()[64 * 128 + 64] === 0x001f);
  t.is((await stop()).status, 0);
  t.deepEqual(readdirSync(cwd).sort(), ['a.sprite', 'p.hex']);
});

test.serial(
  'a picture or a palette that is replaced is kept, unless it is the same again',
  async (t) => {
    const files = { 'hero.png': pngOf(4, 4, (x) => grey(60 * x)), 'palette.hex': 'abcdef\n' };
    const { spritegen, read, cwd } = project(files);
    t.regex(
      (await spritegen('hero.png -w 2 --make-palette palette.hex')).stdout,
      /kept as palette\.hex\.old-1/,
    );
    for (const _ of [1, 2]) await spritegen('hero.sprite -o hero.png');
    for (const [name, content] of Object.entries(files))
      t.deepEqual(read(`${name}.old-1`), Buffer.from(content));
    t.is(readdirSync(cwd).length, 5);
  },
);

test.serial(
  'a long delay in a GIF is warned of where it multiplies frames, and only there',
  async (t) => {
    const gif = gifOf(
      1,
      1,
      DEFAULT_PALETTE,
      [10, 300].map((delay, index) => [0, 0, 1, 1, [index], { delay }]),
    );
    const { spritegen, cwd } = project({ 'a.gif': gif });
    t.regex((await spritegen('a.gif')).stderr, /turns 2 frames into 31; with --fps/);
    t.is((await spritegen('a.gif -o a.png')).stderr, '');
    t.is(readPng(join(cwd, 'a.png')).width, 2);
  },
);
