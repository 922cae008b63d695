import test from 'ava';
import { decodePicture } from '../../../../simulator/formats/pictures/read-picture.js';
import { opaque, pixelsOf } from '../../../support/art.js';
import { bmpOf } from '../../../support/bmp.js';

const palette = [0xff0000, 0x0000ff];
const [R, B, W] = [...palette, 0xffffff].map(opaque);
const fileOf = (spec) => bmpOf({ width: 2, height: 1, ...spec });
const decode = (bytes) => pixelsOf(decodePicture(bytes, 'a.bmp', () => {}).frames[0]);
const RLE = { depth: 8, compression: 1, palette, pixels: '0100 0101 0001' };
const ARGB = [0xff0000, 0xff00, 0xff, 0xff000000];

test('every depth is read, and is opaque unless it has alpha', (t) => {
  for (const spec of [
    { depth: 1, palette, pixels: '40000000' },
    { depth: 4, palette, pixels: '01000000' },
    { depth: 8, palette, pixels: '00010000' },
    RLE,
    { depth: 4, compression: 2, palette, pixels: '0201 0001' },
    { depth: 16, pixels: '007c 1f00' },
    { depth: 16, compression: 3, masks: [0xf800, 0x7e0, 0x1f], pixels: '00f8 1f00' },
    { depth: 24, pixels: '0000ff ff0000 0000' },
    { depth: 32, pixels: '0000ff00 ff000007' },
    { depth: 32, headerBytes: 124, pixels: '0000ff00 ff000000' },
    { depth: 32, headerBytes: 108, compression: 3, masks: ARGB, pixels: '0000ff00 ff000000' },
  ]) {
    t.deepEqual(decode(fileOf(spec)), [R, B], JSON.stringify(spec));
  }
});

test('alpha is kept, however few its bits', (t) => {
  const masked = { headerBytes: 56, compression: 3 };
  t.deepEqual(decode(fileOf({ ...masked, depth: 32, masks: ARGB, pixels: 'ffffffff ff000000' })), [
    W,
    0,
  ]);
  const masks = [0x7c00, 0x3e0, 0x1f, 0x8000];
  t.deepEqual(decode(fileOf({ ...masked, depth: 16, masks, pixels: 'ffff 1f00' })), [W, 0]);
});

test('rows go up, unless the height is negative', (t) => {
  const column = (height) =>
    decode(fileOf({ width: 1, height, depth: 24, pixels: '0000ff00 ff000000' }));
  t.deepEqual(
    [column(2), column(-2)],
    [
      [B, R],
      [R, B],
    ],
  );
});

test('one that is damaged, too large or of a rare kind is refused by name', (t) => {
  const plain = { depth: 24, pixels: '0000ff ff0000 0000' };
  for (const [bytes, message] of [
    [fileOf(plain).subarray(0, 57), /^a\.bmp: the BMP is damaged \(it is cut short\)/],
    [fileOf(plain).subarray(0, 20), /cut short/],
    [fileOf(RLE).subarray(0, -2), /cut short/],
    [fileOf({ ...RLE, pixels: '0900 0001' }), /a row is longer than its width/],
    [fileOf(RLE).fill(0x7f, 46, 50), /more colours than it holds/],
    [fileOf({ ...plain, width: 1e6 }), /it is 1000000×1, and the limit/],
    [fileOf({ ...plain, headerBytes: 64 }), /an OS\/2 BMP, which is not read/],
    [fileOf({ ...plain, depth: 2 }), /a BMP of 2 bits a pixel/],
    [fileOf({ ...plain, compression: 4 }), /a JPEG inside a BMP/],
    [
      fileOf({ ...plain, depth: 32, compression: 3, masks: [0xffe00000, 0x1ffc00, 0x3ff] }),
      /over 8 bits/,
    ],
  ]) {
    t.throws(() => decode(bytes), { name: 'InputError', message });
  }
});
