import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import test from 'ava';
import { readPngSprite } from '../../../simulator/formats/png-sprite.js';
import { encodePng } from '../../../simulator/io/png.js';
import { chunk } from '../../support/art.js';
import { folderWith } from '../../support/files.js';

const pngOf = (...rgba) =>
  encodePng({ width: rgba.length, height: 1, data: Buffer.from(rgba.join(''), 'hex') });
const read = (png, others = {}, warn = () => {}) =>
  readPngSprite(join(folderWith({ 'art.png': png, ...others }), 'art.png'), warn);

test('pixels become slots of the palette beside the picture', (t) => {
  const sprite = read(pngOf('00ff00ff', 'ff0000c0', '1234567f', 'f80000ff'), {
    'Palette.HEX': 'ff0000\n00ff00',
  });
  t.deepEqual([...sprite.pixels], [1, 0, 31, 0]);
});

test('with no palette beside it, a picture uses the default one', (t) => {
  t.deepEqual([...read(pngOf('f2f2f2ff', '0037daff')).pixels], [15, 1]);
});

test('colours that the palette lacks become the nearest, and the first is named with its place', (t) => {
  const warnings = [];
  const png = pngOf('ff0000ff', '123456ff', 'e01010ff');
  const sprite = read(png, { 'palette.hex': 'ff0000\n000080' }, (text) => warnings.push(text));
  t.deepEqual([...sprite.pixels], [0, 1, 0]);
  t.is(warnings.length, 1);
  t.regex(
    warnings[0],
    /art\.png: the pixel at \(1, 0\) is 123456, which palette\.hex lacks, so the nearest/,
  );
});

test('a file that is not a whole PNG is refused', (t) => {
  t.throws(() => read('GIF89a, or anything else that is long enough'), {
    message: /it is not a PNG/,
  });
  t.throws(() => read(pngOf('f2f2f2ff').subarray(0, 45)), { message: /the PNG is damaged/ });
});

test('a header that claims gigabytes is refused before decoding', (t) => {
  const png = pngOf('f2f2f2ff');
  png.writeUInt32BE(1_000_000, 16);
  t.throws(() => read(png), { message: /it is 1000000×1; make it 1 to 4096 px a side/ });
});

const header = (side, interlace) =>
  chunk('IHDR', Buffer.from([0, 0, side >> 8, side, 0, 0, side >> 8, side, 8, 6, 0, 0, interlace]));
const pngFrom = (headers, raw) =>
  Buffer.concat([
    pngOf('00000000').subarray(0, 8),
    ...headers,
    chunk('IDAT', deflateSync(raw)),
    chunk('IEND', Buffer.alloc(0)),
  ]);

test('an interlaced picture is read, unless its data unpacks to more than it could hold', (t) => {
  t.is(read(pngFrom([header(1, 1)], Buffer.from('00f2f2f2ff', 'hex'))).at(0, 0), 15);
  t.throws(() => read(pngFrom([header(1, 1)], Buffer.alloc(1_000_000))), {
    message: /more data than its size holds/,
  });
});

test('a second header cannot get round the size limit', (t) => {
  t.throws(() => read(pngFrom([header(1, 0), header(30_000, 0)], Buffer.alloc(5))), {
    message: /it is 30000×30000/,
  });
});
