import test from 'ava';
import {
  begin,
  beginMatch,
  click,
  giveUp,
  isBesideStranger,
  pilot,
  start,
} from '../../../support/crossy.js';

// The places of things on the LCD.
const PLAY = [34, 66];
const MIDDLE = [64, 50];
const [LEFT_HINT, RIGHT_HINT] = [
  [30, 123],
  [100, 123],
];
const CORNER = [20, 6];
const PAUSE_SIGN = [123, 5];

const visit = (sim, ...places) => places.map((place) => click(sim, ...place));

test('each tab shows its map, and starts nothing', (t) => {
  const sim = start({ experience: 100 });
  visit(sim, PLAY, MIDDLE);
  for (const tab of [1, 1, 6, 0, 3, 2, 5, 4]) {
    for (const x of [6 + tab * 17, 20 + tab * 17]) {
      t.deepEqual([click(sim, x, 108), sim.state.cursor], ['maps', tab]);
    }
  }
  visit(sim, [30, 108], LEFT_HINT);
  t.like(sim.state, { screen: 'game', map: 'city' });
});

test("a match's tabs have no Random", (t) => {
  const sim = start({ map: 'random' });
  visit(sim, [80, 66], MIDDLE, MIDDLE);
  t.like(sim.state, { screen: 'maps', cursor: 0 });
  t.deepEqual(
    [38, 106, 125].map((x) => click(sim, x, 108) && sim.state.cursor),
    [1, 5, 5],
  );
  visit(sim, [124, 6]);
  t.is(sim.state.cursor, 0);
});

test('each arrow goes its own way', (t) => {
  const sim = start();
  visit(sim, PLAY, [5, 45]);
  t.is(sim.state.cursor, 5);
  visit(sim, [122, 45], MIDDLE, [5, 6]);
  t.like(sim.state, { screen: 'maps', cursor: 6 });

  const settings = start();
  visit(settings, [60, 95], [72, 25], [120, 41]);
  t.deepEqual(settings.storage.settings, { difficulty: 'hard', minutes: 5 });
  visit(settings, LEFT_HINT);
  t.is(settings.storage.settings.minutes, 10);
});

test('hints do what they say, and lead back from every page', (t) => {
  const sim = start();
  for (const [row, name] of ['instructions', 'settings', 'credits'].entries()) {
    t.deepEqual(visit(sim, [60, 80 + row * 14], RIGHT_HINT), [name, 'menu']);
  }
  t.deepEqual(visit(sim, PLAY, RIGHT_HINT, LEFT_HINT), [
    'characters',
    'character-info',
    'characters',
  ]);
  t.deepEqual(visit(sim, LEFT_HINT, RIGHT_HINT, CORNER), ['maps', 'characters', 'menu']);
  // A locked character and a locked map have "S1: back" alone, in the middle.
  t.is(visit(sim, PLAY, [122, 45], [50, 123]).at(-1), 'menu');
  t.is(visit(sim, PLAY, MIDDLE, [124, 6], [50, 123]).at(-1), 'characters');
});

test('the pointer pauses a run, ends it, and leaves a result that has a new map', (t) => {
  const sim = begin(start({ experience: 99 }));
  pilot(sim, ({ score }) => score >= 1);
  t.deepEqual(visit(sim, PAUSE_SIGN, [64, 86]), ['pause', 'result']);
  t.is(click(sim, ...RIGHT_HINT), 'result', 'the hint does not show yet');
  t.is(click(sim, ...RIGHT_HINT), 'menu');
});

test('the power bar, and a line that names a button, are that button', (t) => {
  for (const place of [
    [64, 120],
    [84, 5],
    [60, 5],
  ]) {
    const sim = begin(start());
    click(sim, 64, 120);
    t.is(sim.state.run.skill, null);
    pilot(sim, ({ power }) => power === 100);
    click(sim, ...place);
    t.is(sim.state.run.skill, 'heal');
  }

  const sim = begin(start({ experience: 100, map: 'city', settings: { difficulty: 'hard' } }));
  pilot(sim, isBesideStranger);
  t.deepEqual(visit(sim, [64, 120], [80, 96], [64, 120]), ['dialogue', 'game', 'dialogue']);
  t.is(visit(sim, ...Array(6).fill(MIDDLE)).at(-1), 'unlocked');
  t.is(visit(sim, MIDDLE, MIDDLE).at(-1), 'game');
});

test('the pointer leads into a match, back out of its choices, and out of its hand-over', (t) => {
  const sim = start();
  t.deepEqual(visit(sim, [80, 66], MIDDLE, MIDDLE, MIDDLE), [
    'characters',
    'characters',
    'maps',
    'handover',
  ]);
  t.deepEqual(visit(sim, RIGHT_HINT, RIGHT_HINT, CORNER, CORNER), [
    'maps',
    'characters',
    'characters',
    'menu',
  ]);

  const between = beginMatch(start());
  giveUp(between);
  between.step(20);
  t.deepEqual(visit(between, RIGHT_HINT, [64, 65], RIGHT_HINT, [64, 79]), [
    'pause',
    'handover',
    'pause',
    'menu',
  ]);
});
