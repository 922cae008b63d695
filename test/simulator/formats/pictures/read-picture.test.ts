import { deflateSync } from 'node:zlib';
import test from 'ava';
import { encode as encodeJpeg } from 'jpeg-js';
import { Random } from '../../../../firmware/index.js';
import {
  decodePicture,
  readFrameFolder,
} from '../../../../simulator/formats/pictures/read-picture.js';
import { chunk, gifOf, grey, hex, imageOf, opaque, pixelsOf, pngOf } from '../../../support/art.js';
import { asepriteOf } from '../../../support/aseprite.js';
import { folderWith } from '../../../support/files.js';

const decode = (bytes, warn = () => {}) => decodePicture(Buffer.from(bytes), 'a', warn);
const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const [R, G, B, W] = [RED, GREEN, BLUE, WHITE].map(opaque);

const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** An 11×9 PNG written from the specification, so that pngjs is not checked against itself. */
function rawPng(colourType, depth, isInterlaced, samplesAt, extraChunks = []) {
  const rows = [];
  for (const [left, top, across, down] of isInterlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < 9; y += down) {
      let bits = '';
      for (let x = left; x < 11; x += across) {
        for (const sample of samplesAt(x, y)) bits += sample.toString(2).padStart(depth, '0');
      }
      rows.push(0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
    }
  }
  return Buffer.concat([
    hex('89504e470d0a1a0a'),
    chunk(
      'IHDR',
      Buffer.from([0, 0, 0, 11, 0, 0, 0, 9, depth, colourType, 0, 0, Number(isInterlaced)]),
    ),
    ...extraChunks,
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

test('a PNG of every colour type and depth, interlaced or not, gives the same picture', (t) => {
  const isOn = (x, y) => (x * 3 + y * 5) % 7 < 3;
  const types = [
    [0, [1, 2, 4, 8, 16], (on, full) => [on ? full : 0], [W, opaque(0)]],
    [2, [8, 16], (on, full) => (on ? [full, 0, 0] : [0, 0, full]), [R, B]],
    [
      3,
      [1, 2, 4, 8],
      (on) => [Number(on)],
      [G, 0],
      [chunk('PLTE', hex('123456 00ff00')), chunk('tRNS', hex('00'))],
    ],
    [4, [8, 16], (on, full) => [full, on ? full : 0], [W, 0]],
    [6, [8, 16], (on, full) => [0, full, 0, on ? full : 0], [G, 0]],
    [0, [1, 4, 16], (on, full) => [on ? full : 0], [W, 0], [chunk('tRNS', hex('0000'))]],
    [
      2,
      [8, 16],
      (on, full) => [on ? full : 0, 0, 0],
      [R, 0],
      [chunk('tRNS', hex('0000 0000 0000'))],
    ],
  ];
  for (const [colourType, depths, samples, [on, off], extra] of types) {
    const wanted = pixelsOf(imageOf(11, 9, (x, y) => (isOn(x, y) ? on : off)));
    for (const depth of depths) {
      for (const isInterlaced of [false, true]) {
        const png = rawPng(
          colourType,
          depth,
          isInterlaced,
          (x, y) => samples(isOn(x, y), 2 ** depth - 1),
          extra,
        );
        t.deepEqual(pixelsOf(decode(png).frames[0]), wanted, `type ${colourType}, ${depth} bits`);
      }
    }
  }
});

test('bytes after a PNG are ignored, and an animated one is warned of', (t) => {
  t.deepEqual(pixelsOf(decode(Buffer.concat([pngOf(1, 1, () => R), hex('0a00')])).frames[0]), [R]);
  const warnings = [];
  decode(
    rawPng(0, 8, false, () => [0], [chunk('acTL', Buffer.alloc(8))]),
    (text) => warnings.push(text),
  );
  t.regex(warnings.join(), /only the first picture of an animated PNG/);
});

/** 32×16, with a different grey in each corner. */
const corners = imageOf(32, 16, (x, y) => grey(60 * (Number(x >= 16) + 2 * Number(y >= 8))));
const JPEG = encodeJpeg(corners, 95).data;

test("a JPEG is turned upright by each of EXIF's orientations, in either byte order", (t) => {
  const upright = ['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'];
  for (const [index, wanted] of upright.entries()) {
    const tiff =
      index % 2
        ? `4d4d 002a 00000008 0001 0112 0003 00000001 000${index + 1} 0000`
        : `4949 2a00 08000000 0100 1201 0300 01000000 0${index + 1}00 0000`;
    const jpeg = Buffer.concat([
      JPEG.subarray(0, 2),
      hex(`ffe1 001e 457869660000 ${tiff}`),
      JPEG.subarray(2),
    ]);
    const { width, height, data } = decode(jpeg).frames[0];
    const at = [0, width - 1, (height - 1) * width, height * width - 1];
    t.is(
      at.map((pixel) => Math.round(data[pixel * 4] / 60)).join(''),
      wanted,
      `orientation ${index + 1}`,
    );
    t.is(width, index < 4 ? 32 : 16);
  }
});

const COLOURS = [RED, GREEN, BLUE, WHITE];

test("a GIF's partial frames, transparency and three disposals come out as a browser shows them", (t) => {
  const { frames, delaysMs } = decode(
    gifOf(3, 1, COLOURS, [
      [0, 0, 3, 1, [0, 0, 0], { delay: 5, disposal: 1 }],
      [1, 0, 2, 1, [1, 3], { delay: 20, disposal: 3, transparent: 3 }],
      [2, 0, 1, 1, [2], { disposal: 2 }],
      [0, 0, 1, 1, [1], { delay: 1, palette: [0, WHITE] }],
    ]),
  );
  t.deepEqual(frames.map(pixelsOf), [
    [R, R, R],
    [R, G, R],
    [R, R, B],
    [W, R, 0],
  ]);
  t.deepEqual(delaysMs, [50, 200, 100, 100]);
});

test('an interlaced GIF of any height has its rows put back', (t) => {
  const palette = Array.from({ length: 16 }, (_, index) => index * 0x010101);
  for (const order of [[0], [0, 1], [0, 2, 1], [0, 4, 2, 1, 3], [0, 8, 4, 2, 6, 1, 3, 5, 7, 9]]) {
    const gif = gifOf(1, order.length, palette, [[0, 0, 1, order.length, order]]);
    gif[gif.indexOf(0x2c, 13 + 48) + 9] |= 0x40;
    t.deepEqual(
      pixelsOf(decode(gif).frames[0]),
      order.map((_, y) => grey(y)),
    );
  }
});

test('GIF codes of every width unpack, through a full table and long runs', (t) => {
  const random = new Random(1);
  for (const colourCount of [2, 4, 32, 256]) {
    const palette = Array.from({ length: colourCount }, (_, index) => index * 0x010101);
    const indices = Array.from({ length: 250 * 250 }, (_, at) =>
      at < 9000 ? 1 : random.int(0, colourCount - 1),
    );
    const { data } = decode(gifOf(250, 250, palette, [[0, 0, 250, 250, indices]])).frames[0];
    t.true(indices.every((index, at) => data[at * 4] === index));
  }
});

const GIF = gifOf(
  4,
  4,
  COLOURS,
  [0, 1].map((n) => [
    0,
    0,
    4,
    4,
    Array.from({ length: 16 }, (_, at) => (at + n) % 4),
    { delay: 9 },
  ]),
);
const WHOLE = { png: pngOf(9, 9, (x, y) => grey(x * y)), jpeg: JPEG, gif: GIF };

for (const [kind, bytes] of Object.entries(WHOLE)) {
  test(`a ${kind} that is cut short anywhere is refused`, (t) => {
    t.is(decode(bytes).frames.length, kind === 'gif' ? 2 : 1);
    for (let length = 0; length < bytes.length; length++) {
      t.throws(() => decode(bytes.subarray(0, length)), { name: 'InputError' }, `${length} bytes`);
    }
  });

  test(`a ${kind} with damaged bytes gives a picture or a plain error`, (t) => {
    const random = new Random(2);
    let refused = 0;
    for (let round = 0; round < 1000; round++) {
      const damaged = Buffer.from(bytes);
      for (let n = random.int(1, 3); n > 0; n--)
        damaged[random.int(10, bytes.length - 1)] = random.int(0, 255);
      try {
        const [{ width, height, data }] = decode(damaged).frames;
        if (data.length !== width * height * 4)
          t.fail(`round ${round} gave the wrong amount of pixels`);
      } catch (error) {
        if (error.name !== 'InputError') throw error;
        refused++;
      }
    }
    t.true(refused > 100);
  });
}

test('a header that claims more than the limit is refused for that', (t) => {
  const png = Buffer.from(WHOLE.png);
  png.set(hex('00004000 00004000'), 16);
  const jpeg = Buffer.from(JPEG);
  jpeg.set(hex('ffff ffff'), jpeg.indexOf(hex('ffc0')) + 5);
  const gif = Buffer.from(GIF);
  gif.set(hex('8813 8813'), 6);
  t.throws(() => decode(png), { message: /16384×16384, and the limit is 32 million pixels/ });
  t.throws(() => decode(jpeg), { message: /65535×65535, and the limit is 16384 px a side/ });
  t.throws(() => decode(gif), { message: /at least 2 frames of 5000×5000, and the limit/ });
  jpeg.set(hex('1388 1388'), jpeg.indexOf(hex('ffc0')) + 5);
  t.throws(
    () => decode(jpeg),
    { message: /cut short/ },
    'within the limit, but far more than its bytes could hold',
  );
});

test("a folder's pictures are frames in natural order, whatever else is there", (t) => {
  const frame = (level) => pngOf(1, 1, () => grey(level));
  const folder = folderWith({
    ...{
      'Walk 10.png': frame(4),
      'walk 2.PNG': frame(2),
      'walk 1.png': frame(1),
      'walk 03': frame(3),
    },
    ...{
      '._walk 1.png': 'x',
      'walk 1.png~': frame(9),
      'Thumbs.db': 'x',
      'palette.hex': '000000',
      'old/0.png': frame(9),
    },
  });
  t.deepEqual(readFrameFolder(folder).frames.flatMap(pixelsOf), [1, 2, 3, 4].map(grey));
  for (const [files, message] of [
    [{ 'notes.txt': 'x' }, /this folder has no PNG, JPEG, GIF or BMP/],
    [
      { '1.png': frame(1), '2.png': pngOf(2, 1, () => R) },
      /2\.png: it is 2×1, and .*1\.png is 1×1/,
    ],
    [{ '1.png': frame(1), '2.png': '' }, /2\.png: it is empty/],
  ]) {
    t.throws(() => readFrameFolder(folderWith(files)), { message });
  }
});

test("a folder's pictures that are left out, in whole or in part, are warned of", (t) => {
  const warnings = [];
  const folder = folderWith({
    'walk.gif': GIF,
    'walk (2).png': pngOf(4, 4, () => W),
    'walk3.tga': '',
    'walk.aseprite': asepriteOf({ width: 1, height: 1, frames: [{}] }),
    'palette.png': pngOf(2, 1, () => W),
  });
  const { frames } = readFrameFolder(folder, (text) => warnings.push(text));
  t.deepEqual(
    frames.map((frame) => pixelsOf(frame)[0]),
    [R, W],
  );
  t.regex(
    warnings.join('\n'),
    /walk3\.tga: it is left out.*\n.*walk\.gif: only the first of its 2 frames/,
  );
});

test('a PNG with good checksums is refused if its data is not the size that its header says', (t) => {
  const claiming = (at, value) => {
    const png = rawPng(2, 8, false, () => [1, 2, 3]);
    return Buffer.concat([
      png.subarray(0, 8),
      chunk('IHDR', Buffer.from(png.subarray(16, 29).with(at, value))),
      png.subarray(33),
    ]);
  };
  t.throws(() => decode(claiming(7, 10)), { message: /less data than its size needs/ });
  t.throws(() => decode(claiming(7, 8)), { message: /more data than its size holds/ });
  t.throws(() => decode(claiming(8, 2)), { message: /no such colour type and depth/ });
  const crowded = rawPng(0, 8, false, () => [0], [
    Buffer.concat(Array(100_000).fill(chunk('IDAT', Buffer.alloc(0)))),
  ]);
  t.throws(() => decode(crowded), { message: /over 100000 chunks/ });
});

test('stray bytes in a JPEG are harmless, and do not hide that it lacks its last rows', (t) => {
  const scan = JPEG.indexOf(hex('ffda'));
  const stray = Buffer.concat([JPEG.subarray(0, scan), hex('0102'), JPEG.subarray(scan)]);
  t.deepEqual(pixelsOf(decode(stray).frames[0]), pixelsOf(decode(JPEG).frames[0]));
  t.throws(() => decode(Buffer.concat([stray.subarray(0, -20), hex('ffd9')])), {
    message: /premature end/,
  });
});

test('a GIF with a comment in a million pieces is read', (t) => {
  const comment = Buffer.concat([hex('21fe'), Buffer.alloc(2_000_000, 1), hex('00')]);
  t.is(decode(Buffer.concat([GIF.subarray(0, -1), comment, hex('3b')])).frames.length, 2);
});
