import { crc32 } from 'node:zlib';
import test from 'ava';
import { coloursToRgba, frameColours, frameHash } from '../../hal/frame.js';
import { fromRgb565, toRgb565 } from '../../hal/palette.js';

const frame = {
  pixels: Uint8Array.from({ length: 16384 }, (_, at) => at % 3),
  palette: Uint16Array.from({ length: 16 }, (_, slot) => [0xf800, 0x07e0, 0x1234][slot] ?? 0),
};

test("a frame's hash is zlib's CRC-32 of its pixels and its big-endian palette", (t) => {
  const bytes = Buffer.concat([frame.pixels, Buffer.from(frame.palette.slice().buffer).swap16()]);
  t.is(frameHash(frame), crc32(bytes).toString(16).padStart(8, '0'));
});

test('a frame becomes opaque RGBA', (t) => {
  t.deepEqual(
    [...coloursToRgba(frameColours(frame)).slice(0, 8)],
    [255, 0, 0, 255, 0, 255, 0, 255],
  );
});

test('every RGB565 colour survives being widened and cut again', (t) => {
  const all = Array.from({ length: 65536 }, (_, colour) => colour);
  t.true(all.every((colour) => toRgb565(fromRgb565(colour)) === colour));
  t.is(fromRgb565(0xffff), 0xffffff);
});

test("an RGB565 frame's hash is the CRC-32 of its big-endian pixels", (t) => {
  const pixels = frameColours(frame);
  const bytes = Buffer.from(pixels.slice().buffer).swap16();
  t.is(frameHash({ pixels }), crc32(bytes).toString(16).padStart(8, '0'));
});
