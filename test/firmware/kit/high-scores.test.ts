import test from 'ava';
import { HighScores } from '../../../firmware/kit/high-scores.js';

function storageWith(value) {
  const writes = [];
  return { writes, read: () => writes.at(-1) ?? value, write: (next) => writes.push(next) };
}

test('scores are ranked as numbers, and stored only when they earn a place', (t) => {
  const storage = storageWith(null);
  const scores = new HighScores(storage, 2);
  for (const score of [9, 100, 9, 1, 20]) scores.add(score);
  t.deepEqual(storage.writes, [{ scores: [9] }, { scores: [100, 9] }, { scores: [100, 20] }]);
  t.is(scores.best, 100);
});

test("the game's other stored keys are kept", (t) => {
  const storage = storageWith({ level: 3 });
  new HighScores(storage, 3).add(5);
  t.deepEqual(storage.read(), { level: 3, scores: [5] });
});

test('storage of any other shape reads as the scores that can be found in it', (t) => {
  for (const value of [null, 'text', [5], { scores: 5 }])
    t.deepEqual(new HighScores(storageWith(value), 3).list, []);
  t.deepEqual(new HighScores(storageWith({ scores: [1, 'x', 7, null] }), 3).list, [7, 1]);
});

test('storage that is not an object is moved under a key, not lost', (t) => {
  const storage = storageWith([1, 2]);
  new HighScores(storage, 3).add(5);
  t.deepEqual(storage.read(), { previous: [1, 2], scores: [5] });
});
