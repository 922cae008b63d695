import test from 'ava';
import { Commentary } from '../../../../firmware/games/crossy/commentary.js';
import { HAZARD_TEXTS } from '../../../../firmware/games/crossy/texts.js';
import { textWidth } from '../../../../firmware/index.js';
import { mapOf, runOf, SKILL, STILL, UP } from '../../../support/crossy.js';

/** `hear` runs some ticks, and gives each line that shows during them. */
function listenTo(options) {
  const run = runOf(options);
  const commentary = new Commentary(run, { play() {} });
  function hear(move, ticks) {
    const lines = new Set();
    for (let tick = 0; tick < ticks && !run.ending; tick++) {
      run.update(move);
      commentary.update();
      lines.add(commentary.notice?.text);
    }
    return [...lines].filter(Boolean);
  }
  return { run, hear };
}

test('random mode says "Stage up", with the new map if there is one', (t) => {
  const stageLine = (...ids) =>
    listenTo({ course: { randomMaps: ids.map(mapOf) } }).hear(UP, 280)[1];
  t.regex(stageLine('city', 'space'), /^Stage up! (City|Space)$/);
  t.is(stageLine('forest'), 'Stage up!');
});

test('a full bar, a skill and an item are announced', (t) => {
  const { run, hear } = listenTo({});
  t.deepEqual(hear(UP, 290), ['Bend up to cross', 'Full power: press S2']);
  t.deepEqual(hear(SKILL, 1), ['Five hearts!']);
  run.item = { kind: 'speed', x: 60, lane: 33 };
  t.is(hear(UP, 10).at(-1), 'Faster!');
});

test('no announcement hides a countdown, and a flare is no time to call for S2', (t) => {
  const { run, hear } = listenTo({ map: 'space' });
  hear(STILL, 519);
  run.item = { kind: 'speed', x: 60, lane: 1 };
  t.deepEqual(
    hear(STILL, 80),
    [4, 3, 2, 1].map((seconds) => `Flare in ${seconds}: skills end`),
  );
  hear(STILL, 1);
  run.item = { kind: 'power', x: 60, lane: 1 };
  t.deepEqual(hear(STILL, 60), ['Full power!', 'Flare: no skills']);
});

test('one who walks straight up is told of a stranger, and how to talk', (t) => {
  const { hear } = listenTo({ course: { map: mapOf('city'), meetingScore: 10 } });
  t.deepEqual(hear(UP, 150).slice(1), ['Someone is waiting!', 'Press the stick to talk']);
});

test('one who is being left behind is told so', (t) => {
  const { hear } = listenTo({ difficulty: 'hard' });
  hear(UP, 20);
  t.deepEqual(hear(STILL, 100), ['Keep up!']);
});

test("each hazard's lines fit the LCD", (t) => {
  for (const { name, effect, advice } of Object.values(HAZARD_TEXTS)) {
    for (const line of [`${name} in 4: ${advice}`, `${name}: ${effect}`])
      t.true(textWidth(line) <= 122, line);
  }
});
