import test from 'ava';
import fc from 'fast-check';
import { Random } from '../../firmware/kit/random.js';
import { maskSprite } from '../../hal/masked-sprite.js';
import { Sprite, TRANSPARENT } from '../../hal/sprite.js';
import { drawn } from '../support/pictures.js';

test('a masked sprite draws as a packed one, at any size, density and place', (t) => {
  const backdrop = new Sprite(
    128,
    128,
    new Uint8Array(128 * 128).map((_, at) => at % 13),
  );
  const densities = new Set();
  const property = fc.property(
    fc.oneof(fc.constant(128), fc.integer({ min: 1, max: 128 })),
    fc.integer({ min: 1, max: 70 }),
    fc.constantFrom(1, 5, 70),
    fc.nat(),
    (width, height, percent, seed) => {
      const random = new Random(seed);
      const pixels = new Uint8Array(width * height).map((_, at) =>
        at > 0 && random.int(0, 99) < percent ? random.int(0, 15) : TRANSPARENT,
      );
      const [packed, masked] = [0, 1].map(() => new Sprite(width, height, pixels));
      masked.masked = maskSprite(pixels, width);
      densities.add(masked.masked.denseColumns > 0);
      const [x, y] = [random.int(-width, 128), random.int(-height, 128)];
      const [one, other] = [packed, masked].map((sprite) =>
        drawn((lcd) => {
          lcd.drawSprite(backdrop, 0, 0);
          lcd.drawSprite(sprite, x, y);
        }),
      );
      return Buffer.compare(one, other) === 0;
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 600 }));
  t.is(densities.size, 2);
});

test('a sprite wider than the LCD has no masked form', (t) => {
  t.is(maskSprite(new Uint8Array(129), 129), undefined);
});
