import test from 'ava';
import fc from 'fast-check';
import ironman from '../../../../firmware/games/ironman/index.js';
import { halCartridge } from '../../../../hal/hal-machine.js';
import { parseScript } from '../../../../simulator/script/parse.js';
import { performScript } from '../../../../simulator/script/perform.js';

const ticks = fc.integer({ min: 1, max: 30 });
const gesture = fc.oneof(
  fc
    .tuple(fc.constantFrom('up', 'down', 'left', 'right'), ticks, ticks)
    .map(
      ([direction, deflected, rested]) =>
        `stick ${direction}\nwait ${deflected}\nstick center\nwait ${rested}`,
    ),
  fc
    .tuple(fc.constantFrom('stick', 's1'), ticks, ticks)
    .map(([button, down, up]) => `hold ${button}\nwait ${down}\nrelease ${button}\nwait ${up}`),
);

function statesAfterEach(gestures, seed, faults) {
  return gestures.map((_, index) => {
    const script = parseScript(['wait 3s', ...gestures.slice(0, index + 1)].join('\n'), 'a.play');
    return performScript(script, halCartridge(ironman), { seed, faults }).inspect();
  });
}

for (const faults of [['noise'], ['off-centre'], ['chatter'], ['noise', 'off-centre', 'chatter']]) {
  test(`every menu does just what it is told, with ${faults.join(', ')}`, (t) => {
    const screens = new Set();
    const gestures = fc.array(gesture, { minLength: 8, maxLength: 16 });
    const property = fc.property(gestures, fc.nat(), (played, seed) => {
      const clean = statesAfterEach(played, seed, []);
      t.deepEqual(statesAfterEach(played, seed, faults), clean);
      for (const { screen } of clean) screens.add(screen);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
    t.is(screens.size, 6, 'all but the intro were visited');
  });
}
