import test from 'ava';
import { encodePalette, readPalette } from '../../../simulator/formats/palette-file.js';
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
