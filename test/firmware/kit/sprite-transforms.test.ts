import test from 'ava';
import { RotatedSprite } from '../../../firmware/kit/rotated-sprite.js';
import { Sprite, TRANSPARENT } from '../../../hal/sprite.js';

const rowsOf = (sprite) =>
  Array.from({ length: sprite.height }, (_, y) =>
    Array.from({ length: sprite.width }, (_, x) => sprite.at(x, y))
      .filter((slot) => slot !== TRANSPARENT)
      .join(''),
  ).filter(Boolean);

test('it rotates about its centre, and keeps its top up when it points left', (t) => {
  const turned = new RotatedSprite(new Sprite(4, 2, [1, 2, 3, 4, 5, 6, 7, 8]));
  t.deepEqual(rowsOf(turned.toward(1, 0.01)), ['1234', '5678']);
  t.deepEqual(rowsOf(turned.toward(-9, 0)), ['4321', '8765']);
  t.deepEqual(rowsOf(turned.toward(0, 1)), ['51', '62', '73', '84']);
});
