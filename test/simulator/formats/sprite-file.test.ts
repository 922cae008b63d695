import test from 'ava';
import { decodeSprite, encodeSprite } from '../../../simulator/formats/sprite-file.js';
import { hex } from '../../support/art.js';

const read = (bytes, kind, warn = () => {}) => decodeSprite(bytes, kind, `a.${kind}`, warn);

test('sizes are big-endian, 31 is transparent, and both kinds are written back the same', (t) => {
  const tall = Buffer.concat([hex('0001 0102'), Buffer.alloc(258, 31)]);
  t.like(read(tall, 'sprite'), { width: 1, height: 258, fps: null });
  const moving = hex('0002 0001 00000003 0c  001f 0f01 0203');
  t.deepEqual(read(moving, 'anisprite'), {
    width: 2,
    height: 1,
    fps: 12,
    frames: ['001f', '0f01', '0203'].map(hex),
  });
  t.deepEqual(encodeSprite(read(tall, 'sprite'), 'sprite'), tall);
  t.deepEqual(encodeSprite(read(moving, 'anisprite'), 'anisprite'), moving);
});

test('an fps of 0, which the original tool wrote by default, loads with a warning', (t) => {
  const warnings = [];
  t.is(read(hex('0001 0001 00000001 00 05'), 'anisprite', (text) => warnings.push(text)).fps, 0);
  t.regex(warnings.join(), /^a\.anisprite: its fps is 0/);
});

for (const [fault, kind, bytes, message] of [
  ['no bytes', 'sprite', '', /0 bytes, too few for the 4-byte header/],
  ['half a header', 'anisprite', '0001 0001 00', /too few for the 9-byte header/],
  ['no width', 'sprite', '0000 0005', /it is 0×5, which is no pixels/],
  ['no frames', 'anisprite', '0001 0001 00000000 0a', /0 frames of 1×1, which is no pixels/],
  [
    'a missing pixel',
    'sprite',
    '0002 0002 000000',
    /takes 4 bytes, but 3 follow; it is cut short by 1 byte/,
  ],
  ['a byte too many', 'sprite', '0001 0001 0000', /1 byte too many/],
  [
    'missing frames and no fps',
    'anisprite',
    '0001 0001 00000004 00 0000',
    /its fps is 0; it is cut short by 2/,
  ],
  ['the old header', 'sprite', '0202 01010101', /a 2×2 sprite with the old 2-byte header/],
  ['the wrong ending', 'sprite', '0001 0001 00000002 0a 0101', /rename it to end in \.anisprite/],
  [
    'a pixel of 16',
    'anisprite',
    '0002 0001 00000002 0a 0000 0010',
    /pixel at \(1, 0\) of frame 1 is 16/,
  ],
  [
    'a claim of exabytes',
    'anisprite',
    'ffff ffff ffffffff 0a 00',
    /4294967295 frames of 65535×65535/,
  ],
]) {
  test(`a file with ${fault} is refused`, (t) => {
    t.throws(() => read(hex(bytes), kind), { name: 'InputError', message });
  });
}

test('too many frames are refused even when they are all there', (t) => {
  const bytes = Buffer.concat([hex('0001 0001 00001001 0a'), Buffer.alloc(4097)]);
  t.throws(() => read(bytes, 'anisprite'), { message: /the limit is 4096 frames/ });
});
