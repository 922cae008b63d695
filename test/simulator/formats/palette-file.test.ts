import { deflateSync } from 'node:zlib';
import test from 'ava';
import { readPalette } from '../../../simulator/formats/palette-file.js';
import { encodePalette } from '../../../simulator/formats/palettes/write-palette.js';
import { chunk, hex, opaque, pngOf } from '../../support/art.js';
import { asepriteOf } from '../../support/aseprite.js';
import { fileWith } from '../../support/files.js';

const read = (text) => readPalette(fileWith('palette.hex', text));

test('a palette reads the same however it was saved', (t) => {
  for (const text of [
    'ff8800\n00aabb',
    '\ufeffFF8800\r\n\r\n\t#00AABB  \r\n',
    '0xff8800 orange\r00aabb ; sea\r',
  ]) {
    t.deepEqual(read(text), [0xff8800, 0x00aabb]);
  }
});

test('a bad palette is refused with its line', (t) => {
  t.throws(() => read('ff8800\n\nff88'), { message: /palette\.hex:3: "ff88" is not a colour/ });
  t.throws(() => read('ff8800ff'), { message: /palette\.hex:1: "ff8800ff" is not a colour/ });
  t.throws(() => read('000000\n'.repeat(17)), {
    message: /palette\.hex:17: the LCD has 16 colours/,
  });
  t.throws(() => read('\n'), { message: /it has no colours/ });
});

test('a .palette is 48 bytes of red, green and blue, and is written back the same', (t) => {
  const bytes = Buffer.from(Array.from({ length: 48 }, (_, at) => 5 * at));
  const palette = readPalette(fileWith('a.PALETTE', bytes));
  t.deepEqual([palette[0], palette[15]], [0x00050a, 0xe1e6eb]);
  t.deepEqual(encodePalette(palette, 'b.palette'), bytes);
  for (const length of [0, 47, 49]) {
    t.throws(() => readPalette(fileWith('a.palette', Buffer.alloc(length))), {
      message: new RegExp(`it has ${length} bytes, and a .palette has 48`),
    });
  }
});

test('a short palette is written short as text, and filled from the default as bytes', (t) => {
  t.is(String(encodePalette([0xff8800, 0xb], 'a.hex')), 'ff8800\n00000b\n');
  t.is(encodePalette([0xff8800], 'a.palette').toString('hex', 0, 9), 'ff88000037da13a10e');
});

const readAs = (name, content) => readPalette(fileWith(name, content));
const THREE = [0xffffff, 0xff8800, 0x000000];
const SIXTEEN = Array.from({ length: 16 }, (_, at) => 0xf0f0f0 - at * 0x0f0701);
const levels = (colours) => colours.map((rgb) => `${rgb >> 16} ${(rgb >> 8) & 255} ${rgb & 255}`);
const jasc = (colours) => ['JASC-PAL', '0100', colours.length, ...levels(colours)].join('\r\n');
const paintNet = (colours) => colours.map((rgb) => (0xff000000 + rgb).toString(16)).join('\n');

test('GIMP, JASC and paint.net palettes are read in their own order', (t) => {
  for (const [name, text] of [
    [
      'a.gpl',
      'GIMP Palette\nName: Été\nColumns: 4\n#\n255 255 255\tWhite\n255 136   0 0\n  0   0   0',
    ],
    [
      'a.gpl',
      '\ufeffGIMP Palette\r\nChannels: RGBA\r\n255 255 255 255 a\r\n255 136 0 255\r\n0 0 0 0\r\n',
    ],
    ['a.PAL', `${jasc(THREE)}\r\n\r\n`],
    ['a.txt', ';paint.net Palette File\n;Colors: 3\nFFffffff\n80FF8800 ; half\n000000\n'],
    ['a.txt', 'ffffff\nff8800\n000000'],
    ['a.txt', jasc(THREE)],
  ]) {
    t.deepEqual(readAs(name, text), THREE, text);
  }
});

test('padding is dropped, and a transparent entry only if it takes a slot that is needed', (t) => {
  t.deepEqual(readAs('a.pal', jasc([...SIXTEEN, ...Array(240).fill(0)])), SIXTEEN);
  t.deepEqual(readAs('a.txt', paintNet([1, 2, ...Array(94).fill(0xffffff)])), [
    1,
    2,
    ...Array(14).fill(0xffffff),
  ]);
  t.deepEqual(readAs('a.txt', `00000000\n${paintNet(SIXTEEN)}`), SIXTEEN);
  const sprite = (palette) => asepriteOf({ width: 1, height: 1, palette, frames: [{}] });
  t.deepEqual(readAs('a.aseprite', sprite([7, ...SIXTEEN])), SIXTEEN);
  t.deepEqual(readAs('a.ase', sprite(THREE)), THREE);
});

/** A 2×2 indexed PNG. */
const indexedPng = (colours, rows) =>
  Buffer.concat([
    pngOf(1, 1, () => 0).subarray(0, 8),
    chunk('IHDR', hex('00000002 00000002 0803000000')),
    chunk('PLTE', hex(colours.map((rgb) => rgb.toString(16).padStart(6, '0')).join(''))),
    chunk('IDAT', deflateSync(hex(rows))),
    chunk('IEND', hex('')),
  ]);

test('a PNG strip of any scale keeps its order and its repeats, and other pictures their own order', (t) => {
  const colours = [5, 5, ...THREE];
  for (const side of [1, 8, 32]) {
    const swatch = (along) => opaque(colours[Math.floor(along / side)]);
    t.deepEqual(readAs('a.png', pngOf(5 * side, side, swatch)), colours);
    t.deepEqual(
      readAs(
        'a.png',
        pngOf(side, 5 * side, (_, y) => swatch(y)),
      ),
      colours,
    );
  }
  t.deepEqual(
    readAs(
      'a.png',
      pngOf(9, 4, (x) => opaque(THREE[Math.floor(x / 3)])),
    ),
    THREE,
  );
  t.deepEqual(
    readAs(
      'a.png',
      pngOf(2, 2, (x, y) => (x & y ? 0 : opaque(THREE[2 * y + x]))),
    ),
    THREE,
  );
  t.deepEqual(readAs('a.png', indexedPng(THREE, '000201 000102')), THREE);
  t.deepEqual(readAs('a.png', indexedPng(THREE, '000201 000201')), [0, 0xff8800], 'a strip');
});

test('each kind that is written reads back the same', (t) => {
  for (const name of ['a.hex', 'a.gpl', 'a.pal', 'a.TXT', 'a.png']) {
    for (const palette of [[0xb], [0, 0, 0xff8800], SIXTEEN]) {
      t.deepEqual(readAs(name, encodePalette(palette, name)), palette);
    }
  }
});

test("other editors' bad palettes are refused with their line, or by name", (t) => {
  for (const [name, content, message] of [
    ['a.gpl', 'GIMP Palette\n#\n1 2 256', /a\.gpl:3: "1 2 256" is not a colour/],
    ['a.gpl', 'GIMP Palette\n#', /a\.gpl: it has no colours/],
    ['a.gpl', '1 2 3', /a\.gpl:1: it does not start with "GIMP Palette"/],
    ['a.pal', jasc([...SIXTEEN, 1]), /a\.pal:20: it has 17 colours, and the LCD has 16/],
    ['a.pal', jasc(THREE).replace('\n3', '\n4'), /a\.pal:3: it says "4", and has 3 colours/],
    ['a.pal', 'JASC-PAL\n3\n1 2 3', /a\.pal:2: the header is wrong/],
    ['a.pal', 'RIFF\x10\0\0\0PAL data', /a Microsoft RIFF palette/],
    ['a.txt', '; mine\nFF00FF0', /a\.txt:2: "FF00FF0" is not a colour/],
    ['a.ase', 'ASEF\0\x01\0\0', /an Adobe swatch file/],
    ['a.png', pngOf(17, 1, (x) => opaque(x)), /a\.png: it has more than the LCD's 16 colours/],
    ['a.png', pngOf(2, 1, () => 0), /a\.png: it has no colours/],
  ]) {
    t.throws(() => readAs(name, content), { name: 'InputError', message });
  }
});
