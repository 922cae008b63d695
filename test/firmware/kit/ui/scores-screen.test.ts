import test from 'ava';
import { HighScores, initialsScreen, scoresScreen } from '../../../../firmware/index.js';
import { flick, screenNamed, tapAt, uiSim } from '../../../support/ui.js';

const [ERASE, OK] = [37, 38];

function typing(options) {
  const done = (name) => screenNamed(`done:${name}`);
  const sim = uiSim((ui) => initialsScreen(ui, { done, ...options }));
  sim.step(6);
  return sim;
}

const tapKey = (sim, key) => tapAt(sim, 11 + 15 * (key % 8), 53 + 14 * (key >> 3));

test('initials are typed with the stick, and the third goes to OK', (t) => {
  const sim = typing();
  sim.press('stick');
  flick(sim, 'down', 'right');
  sim.press('stick');
  sim.press('s1');
  sim.press('stick');
  flick(sim, 'up', 'up');
  sim.press('stick');
  t.is(sim.state.cursor, OK);
  sim.press('stick');
  t.is(sim.state.screen, 'done:AJ7');
});

test('or by touch, where a letter replaces what was offered', (t) => {
  const sim = typing({ offer: 'OLD' });
  for (const key of [25, 1, ERASE, 14, OK + 1]) tapKey(sim, key);
  t.is(sim.state.screen, 'done:ZO');
});

test('one press accepts an offer, but not one that was meant for the game', (t) => {
  const sim = uiSim((ui) => initialsScreen(ui, { done: screenNamed, offer: 'EVA' }));
  for (let presses = 0; presses < 3; presses++) sim.press('stick');
  t.is(sim.state.screen, 'initials');
  sim.press('stick');
  t.is(sim.state.screen, 'EVA');
});

test('a held stick repeats, and the cursor passes over places with no key', (t) => {
  const sim = typing({ letters: 'abc' });
  sim.stick('right');
  const visited = Array.from({ length: 14 }, () => {
    sim.step();
    return sim.state.cursor;
  });
  t.deepEqual(visited, [1, 1, 1, 1, 1, 1, 1, 2, 2, ERASE, ERASE, OK, OK, 0]);
  sim.stick('center');
  sim.step();
  flick(sim, 'down');
  t.is(sim.state.cursor, 0);
  t.throws(() => typing({ letters: 'x'.repeat(38) }), { message: /1 to 37 letters, not 38/ });
  t.throws(() => typing({ length: 9 }), { message: /length is 1 to 8, not 9/ });
});

function afterRound(score, storage) {
  const back = () => screenNamed('title');
  return uiSim((ui, hal) => scoresScreen(ui, new HighScores(hal.storage, 3), back, score), {
    storage,
  });
}

test('a score is stored before its initials are typed, and then shown with them', (t) => {
  const sim = afterRound(50, { scores: [90, 50, 10] });
  t.deepEqual([sim.state.screen, sim.storage], ['initials', { scores: [90, 50, 50] }]);
  sim.step(6);
  for (const key of [4, 21, 0, OK]) tapKey(sim, key);
  t.regex(sim.text, /^HIGH SCORES\n1\. 90\n2\. 50\n3\. EVA 50\n/);
  tapAt(sim, 5, 5);
  t.is(sim.state.screen, 'title');
  t.regex(afterRound(99, sim.storage).text, /^NEW BEST: 99\nE ?V ?A\n/);
});

test('a score that earns no place, or is 0, only shows the table', (t) => {
  t.is(afterRound(10, { scores: [90, 50, 10] }).state.screen, 'scores');
  const sim = afterRound(0, null);
  t.deepEqual([sim.state.screen, sim.storage], ['scores', null]);
});
