import test from 'ava';
import { Particles } from '../../../firmware/kit/particles.js';
import { drawn } from '../../support/pictures.js';

/** On each tick, the lit pixels as { x, y, slot }. */
function watch(burst, seed) {
  const particles = new Particles(seed);
  particles.emit(64, 64, burst);
  const ticks = [];
  for (particles.update(); particles.count > 0; particles.update()) {
    const pixels = [...drawn((lcd) => particles.draw(lcd))];
    ticks.push(pixels.flatMap((slot, at) => (slot ? { x: at % 128, y: at >> 7, slot } : [])));
  }
  return ticks;
}

test('a particle goes through its colours, shrinks to a pixel, and dies', (t) => {
  const ticks = watch({ colours: [1, 2, 3], count: 1, ticks: 12, size: 3 });
  t.true(ticks.length >= 6 && ticks.length <= 12);
  t.regex(ticks.map(([{ slot }]) => slot).join(''), /^1+2+3+$/);
  t.deepEqual([ticks[0].length, ticks.at(-1).length], [9, 1]);
});

test('a burst stays within its fan, until gravity brings it down', (t) => {
  const fountain = { colours: [1], count: 30, degrees: -90, spread: 60, speed: 3, ticks: 30 };
  const rising = watch(fountain)[9];
  t.true(rising.every(({ x, y }) => y < 56 && Math.abs(x - 64) <= 0.6 * (64 - y) + 1));
  t.true(watch({ ...fountain, gravity: 0.5 })[13].every(({ y }) => y > 64));
});

test('the seed alone decides a burst', (t) => {
  const burst = { colours: [1] };
  t.deepEqual(watch(burst, 5), watch(burst, 5));
  t.notDeepEqual(watch(burst, 5), watch(burst, 6));
});

test('there are never more than a thousand, and a burst needs colours', (t) => {
  const particles = new Particles();
  for (const count of [600, 600, Infinity]) particles.emit(0, 0, { colours: [1], count });
  t.is(particles.count, 1000);
  t.throws(() => particles.emit(0, 0, {}), { message: /needs colours/ });
});
