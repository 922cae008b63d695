import test from 'ava';
import { Random } from '../../../firmware/kit/random.js';

const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
const draw = (random, count, next) => Array.from({ length: count }, () => next(random));

test('the sequence never changes, since recordings depend on it', (t) => {
  t.deepEqual(
    draw(new Random(1), 4, (random) => random.int(0, 0xffffffff)),
    [1348811757, 3428229867, 2634278455, 325254931],
  );
});

test('a range that does not divide 2^32 is still fair', (t) => {
  // A plain remainder would put half of these, not a third, in the lowest third.
  const values = draw(new Random(3), 9000, (random) => random.int(0, 3 * 2 ** 30 - 1));
  const lowest = values.filter((value) => value < 2 ** 30).length;
  t.true(Math.abs(lowest - 3000) < 150, `${lowest}`);
});

test('int() includes both ends, and fraction() spreads from 0 to 1', (t) => {
  t.deepEqual(distinct(draw(new Random(0), 100, (random) => random.int(-1, 1))), [-1, 0, 1]);
  const tenths = draw(new Random(0), 500, (random) => Math.floor(random.fraction() * 10));
  t.deepEqual(distinct(tenths), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('int() refuses an empty or fractional range', (t) => {
  t.throws(() => new Random(1).int(3, 2), { instanceOf: RangeError });
  t.throws(() => new Random(1).int(0, 1.5), { instanceOf: RangeError });
});

test('a forgotten seed is refused', (t) => {
  t.throws(() => new Random(), { message: /such as hal\.seed/ });
});
