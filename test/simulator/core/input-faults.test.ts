import test from 'ava';
import { STICK_CENTER, STICK_MAX } from '../../../hal/constants.js';
import { IDLE_INPUT } from '../../../hal/input-sample.js';
import { withFaults } from '../../../simulator/core/input-faults.js';
import { stickAt } from '../../support/samples.js';

const upTo = (count) => [...Array(count).keys()];
const overTicks = (sample, faults, { seed = 1, lastHeld = 0 } = {}) =>
  upTo(400).map((tick) => withFaults(sample, faults, { seed, tick, lastHeld }));

test('noise strays up to 600 counts either way, and is the same for the same seed', (t) => {
  const samples = overTicks(IDLE_INPUT, ['noise']);
  const errors = samples.flatMap(({ stickX, stickY }) => [stickX, stickY]);
  const [lowest, highest] = [Math.min(...errors), Math.max(...errors)];
  t.true(lowest >= STICK_CENTER - 600 && lowest < STICK_CENTER - 450);
  t.true(highest <= STICK_CENTER + 600 && highest > STICK_CENTER + 450);
  t.deepEqual(overTicks(IDLE_INPUT, ['noise']), samples);
  t.notDeepEqual(overTicks(IDLE_INPUT, ['noise'], { seed: 2 }), samples);
});

test('no fault takes a reading out of range', (t) => {
  const samples = overTicks(stickAt('up-left'), ['noise', 'off-centre']);
  t.true(samples.every(({ stickX, stickY }) => stickX >= 0 && stickY <= STICK_MAX));
});

test('an off-centre stick rests in one wrong place for a whole run, and reaches its ends', (t) => {
  const offsets = upTo(50).map((seed) => {
    const rests = new Set(overTicks(IDLE_INPUT, ['off-centre'], { seed }).map((s) => s.stickX));
    t.is(rests.size, 1);
    t.like(overTicks(stickAt('up-left'), ['off-centre'], { seed })[0], stickAt('up-left'));
    return [...rests][0] - STICK_CENTER;
  });
  t.true(offsets.every((offset) => Math.abs(offset) >= 600 && Math.abs(offset) <= 1200));
  t.true(offsets.some((offset) => offset < 0) && offsets.some((offset) => offset > 0));
});

test('chatter makes a false press of most releases, and of nothing else', (t) => {
  const presses = (sample, lastHeld) =>
    overTicks(sample, ['chatter'], { lastHeld }).filter(({ pressed }) => pressed === 1).length;
  const onRelease = presses(IDLE_INPUT, 1);
  t.true(onRelease > 260 && onRelease < 340);
  t.deepEqual([presses(IDLE_INPUT, 0), presses({ ...IDLE_INPUT, held: 1 }, 1)], [0, 0]);
});
