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

test('bytes are checked wherever they are, although most are read four at a time', (t) => {
  for (let at = 0; at < 10; at++) {
    for (let value = 0; value < 256; value++) {
      const pixels = Uint8Array.from({ length: 10 }, (_, each) => (each % 3 ? 15 : 31));
      pixels[at] = value;
      const make = () => new Sprite(5, 2, pixels);
      if (value < 16 || value === 31) t.deepEqual(make().pixels, pixels);
      else t.throws(make, { message: new RegExp(`pixel ${at} is ${value};`) });
    }
  }
});
