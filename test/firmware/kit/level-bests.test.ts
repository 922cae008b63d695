import test from 'ava';
import { LevelBests } from '../../../firmware/kit/level-bests.js';
import { Peripherals } from '../../../hal/peripherals.js';

const bestsIn = (storage) =>
  new LevelBests(storage, {
    gameplayDataOf: (level) => level,
    isBetter: (result, best) => result > best,
    pinned: ['mended'],
    formerOf: (level) => (level === 'mended' ? 'former' : undefined),
  });

test("a mended level has its former self's best, until that is beaten", (t) => {
  const { storage } = new Peripherals(1, null, null).hal;
  bestsIn(storage).add('former', 50);
  const bests = bestsIn(storage);
  t.deepEqual([bests.of('mended'), bests.of('other')], [50, undefined]);
  t.deepEqual([bests.add('mended', 40), bests.add('mended', 60)], [false, true]);
  t.deepEqual([bestsIn(storage).of('mended'), bestsIn(storage).of('former')], [60, 50]);
});

test('a full list does not drop a best that a pinned level carries', (t) => {
  const { storage } = new Peripherals(1, null, null).hal;
  const bests = bestsIn(storage);
  bests.add('former', 50);
  for (let level = 0; level < 600; level++) bests.add(level, 1);
  t.deepEqual([bests.of('mended'), bests.of(0), bests.of(1)], [50, undefined, 1]);
});
