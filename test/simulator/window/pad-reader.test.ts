import test from 'ava';
import { PadReader } from '../../../simulator/window/pad-reader.js';

/** Polls one pad with each list of axes in turn, and gives the last reading. */
function plugIn(mapping = '') {
  const reader = new PadReader();
  return (...polls) => {
    const { stick, tilt, down } = polls
      .map((axes) => reader.read({ mapping, axes, buttons: [] }))
      .at(-1);
    return { stick: [stick.x, stick.y], tilt: [tilt.x, tilt.y], down: [...down].sort().join() };
  };
}
const AT_REST = { stick: [0, 0], tilt: [0, 0], down: '' };

test('a standard pad has a stick and a tilt, each with a dead zone', (t) => {
  const poll = plugIn('standard');
  t.deepEqual(poll([0.1, -0.1, 0, 0]), AT_REST);
  t.deepEqual(poll([0.5, -1, -1, 1]), { stick: [0.5, 1], tilt: [-1, -1], down: '' });
});

for (const mapping of ['standard', '']) {
  test(`with mapping "${mapping}", an axis that rests at an end does nothing, even once worked`, (t) => {
    const poll = plugIn(mapping);
    t.deepEqual(poll([-1, 1, -1, -1]), AT_REST);
    const sweep = Array.from({ length: 41 }, (_, step) => Array(4).fill(step / 20 - 1));
    t.deepEqual(poll(...sweep, ...sweep.toReversed()), AT_REST);
  });
}

test('a stick that was held as the pad appeared works once it has been let go', (t) => {
  const poll = plugIn();
  t.like(poll([-1, 0], ...Array(5).fill([0.05, 0]), [-1, 0]), { stick: [-1, 0] });
});

test('a hat on one axis is the D-pad, in all eight directions', (t) => {
  const poll = plugIn();
  const withHat = (hat) => [0, 0, 0, 0, 0, 0, 0, 0, 0, hat];
  t.deepEqual(poll(withHat(0), withHat(9 / 7)), AT_REST);
  t.deepEqual(
    [-7, -5, -3, -1, 1, 3, 5, 7, 9, 23].map((sevenths) => poll(withHat(sevenths / 7)).down),
    ['up', 'right,up', 'right', 'down,right', 'down', 'down,left', 'left', 'left,up', '', ''],
  );
});

test('so are the last two axes, and triggers at rest neither tilt nor move', (t) => {
  const poll = plugIn();
  t.deepEqual(poll(Array(8).fill(0), [0, 0, -1, 0, 0, -1, 0, 0]), AT_REST);
  t.deepEqual(poll([0, 0, -1, 0, 0, -1, 1, -1]), { ...AT_REST, down: 'right,up' });
  t.deepEqual(poll([0, 0, -1, 0, 0, -1, -1, 1]), { ...AT_REST, down: 'down,left' });
});

test('triggers that come last, and read 0 until they are first pulled, are no D-pad', (t) => {
  const poll = plugIn();
  t.deepEqual(poll([0, 0, 0, 0, 0, 0], [0, 0, 0, 0, -0.8, 0], [0, 0, 0, 0, -1, 0]), AT_REST);
});

test('a pad with only two axes does not have them read twice', (t) => {
  t.deepEqual(plugIn()([0, 0], [1, 0]), { ...AT_REST, stick: [1, 0] });
});

test('a pedal that reads 0 until it is first worked lets go of the stick in time, and for good', (t) => {
  const poll = plugIn();
  const resting = [0, -1, 0, 0, 0, -1];
  const worked = [0.05, 0.5, 1, 0.5, 0, -0.5].map((y) => [0, y, 0, 0, 0, Math.sign(y)]);
  poll(...Array(50).fill(Array(6).fill(0)), ...worked);
  t.deepEqual(poll(...Array(400).fill(resting)), AT_REST);
  t.deepEqual(poll(...worked, resting), AT_REST);
});

test("a stick that has once sprung back can be held for ever, as a standard pad's always can", (t) => {
  const [centre, held] = [Array(6).fill([0, 0]), Array(1000).fill([1, 0])];
  t.like(plugIn()(...centre, [1, 0], ...centre, ...held), { stick: [1, 0] });
  t.like(plugIn('standard')(...centre, ...held), { stick: [1, 0] });
});
