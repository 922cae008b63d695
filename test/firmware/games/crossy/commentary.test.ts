import test from 'ava';
import { Commentary } from '../../../../firmware/games/crossy/commentary.js';
import { CHARACTERS } from '../../../../firmware/games/crossy/model/roster.js';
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
      for (const { text } of commentary.notices) lines.add(text);
    }
    return [...lines];
  }
  /** For how many of those ticks each line shows. */
  function count(move, ticks) {
    const counts = {};
    for (let tick = 0; tick < ticks; tick++) {
      for (const line of hear(move, 1)) counts[line] = (counts[line] ?? 0) + 1;
    }
    return counts;
  }
  return { run, hear, count };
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

test('a full bar leaves "Stage up" its two seconds', (t) => {
  const { count } = listenTo({ course: { randomMaps: [mapOf('forest')] } });
  t.like(count(UP, 340), { 'Stage up!': 40, 'Full power: press S2': 40 });
});

test('news waits its turn behind a countdown and other news, and none is lost', (t) => {
  const { run, hear, count } = listenTo({ difficulty: 'auto', map: 'manor' });
  hear(STILL, 70);
  hear(UP, 445);
  // Empties the bar, so that its filling is news again.
  run.power.spendOn('dizzy');
  run.power.end();
  hear(UP, 12);
  run.item = { kind: 'speed', x: 60, lane: 51 };
  run.power.fill();
  t.like(count(UP, 200), {
    'Blackout in 3: go slowly': 20,
    'Blackout in 1: go slowly': 20,
    'Difficulty: Normal': 40,
    'Faster!': 40,
    'Full power: press S2': 40,
  });
});

test('S2 in vain says why, even in a countdown, and a flare is no time to call for it', (t) => {
  const { run, hear } = listenTo({ map: 'space' });
  t.deepEqual(hear(SKILL, 1), ['Power bar is not full yet']);
  run.power.fill();
  t.deepEqual(hear(SKILL, 2), ['Five hearts!', 'Your skill is still on']);
  hear(STILL, 520);
  t.deepEqual(hear(SKILL, 1), ['Flare in 4: skills end', 'Power bar is not full yet']);
  hear(STILL, 76);
  run.item = { kind: 'power', x: 60, lane: 1 };
  t.deepEqual(hear(STILL, 60), ['Flare: no skills', 'Full power!']);
  t.deepEqual(hear(SKILL, 1), ['Flare: no skills', 'The flare blocks your skill']);
  t.is(hear(STILL, 140).at(-1), 'Full power: press S2');
});

test('an item that adds nothing says so', (t) => {
  const { run, hear } = listenTo({});
  const take = (kind) => {
    run.item = { kind, x: 60, lane: 1 };
    return hear(STILL, 1)[0];
  };
  run.fullHealth = 2;
  run.speed = 95;
  hear(STILL, 1);
  t.deepEqual(['health', 'health', 'speed', 'speed'].map(take), [
    'A heart!',
    'Hearts full already',
    'Faster!',
    'Top speed already',
  ]);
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

test('"Keep up" is not said while the view stands still', (t) => {
  const { run, hear } = listenTo({ difficulty: 'hard', character: 'prickle' });
  hear(UP, 20);
  t.deepEqual(hear(STILL, 60), ['Keep up!']);
  run.power.fill();
  t.deepEqual(hear(SKILL, 1), ['Time stands still!']);
});

test("each hazard's words are true of each character and skill, and fit the LCD", (t) => {
  for (const hazard of mapOf('casino').hazards) {
    for (const { id, skills } of CHARACTERS) {
      for (const skill of [undefined, 'unspent', ...skills]) {
        const { run, hear } = listenTo({ character: id, course: { map: { hazards: [hazard] } } });
        run.hazard.ticks = 519;
        hear(STILL, 70);
        if (skill === 'unspent') run.power.fill();
        else if (skill) run.power.spendOn(skill);
        const lines = hear(STILL, 20);
        const says = (words) => lines.some((line) => line.includes(words));
        const where = `${id}, ${skill}: ${lines}`;
        t.true(
          lines.every((line) => textWidth(line) <= 122),
          where,
        );
        if (skill === 'calm') continue;
        t.is(says('no skills') || says('skills end'), run.isSkillBlocked, where);
        t.is(says('S2 ends it'), hazard === 'flare' && run.canUseSkill, where);
        t.is(says('one heart only'), hazard === 'smog' && run.health === 1, where);
        const isGuarded = ['heal', 'shield', 'phase'].includes(skill);
        t.is(says('one hit kills'), hazard === 'smog' && !isGuarded, where);
        t.is(says('you see far'), hazard === 'dark' && id === 'wisp', where);
      }
    }
  }
});
