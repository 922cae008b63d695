import test from 'ava';
import { spritesTouch } from '../../../firmware/kit/collision.js';
import { spriteOf } from '../../support/pictures.js';

const ring = spriteOf('111', '1.1', '111');
const dot = spriteOf('0');

test('only opaque pixels on the same spot touch', (t) => {
  const around = [9, 10, 11, 12, 13];
  const map = around.map((y) =>
    around.map((x) => (spritesTouch(ring, 10, 10, dot, x, y) ? 'x' : '.')).join(''),
  );
  t.deepEqual(map, ['.....', '.xxx.', '.x.x.', '.xxx.', '.....']);
  t.true(spritesTouch(dot, 12, 12, ring, 10, 10));
});

test('positions are rounded as the LCD rounds them, and NaN touches nothing', (t) => {
  t.true(spritesTouch(dot, 5.9, 0, dot, 5.1, 0));
  t.false(spritesTouch(dot, 5.9, 0, dot, 6, 0));
  t.false(spritesTouch(dot, NaN, 0, dot, 0, 0));
});
