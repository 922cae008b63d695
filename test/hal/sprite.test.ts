import test from 'ava';
import { Sprite, TRANSPARENT } from '../../hal/sprite.js';
import { spriteOf } from '../support/pictures.js';

test('a sprite refuses a bad size, a wrong count and a value that is no colour', (t) => {
  t.throws(() => new Sprite(0, 1, []), { message: /size must be whole and at least 1/ });
  t.throws(() => new Sprite(2, 2, [1]), { message: 'a 2×2 sprite has 4 pixels, not 1' });
  for (const bad of [16, -1, 1.5, NaN, 256]) {
    t.throws(() => new Sprite(2, 1, [0, bad]), { message: /sprite pixel 1 is/ });
  }
});

test('a sprite keeps its own copy of the pixels', (t) => {
  const pixels = Uint8Array.of(3);
  const sprite = new Sprite(1, 1, pixels);
  pixels[0] = 4;
  t.is(sprite.at(0, 0), 3);
});

test('outside a sprite is transparent, to at() and to crop()', (t) => {
  const sprite = spriteOf('123', '456');
  t.deepEqual([sprite.at(3, 0), sprite.at(-1, 1), sprite.at(0, NaN)], Array(3).fill(TRANSPARENT));
  t.deepEqual(sprite.crop(1, 1, 3, 2).pixels, spriteOf('56.', '...').pixels);
});
