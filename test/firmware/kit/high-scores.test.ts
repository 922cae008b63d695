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

const namesIn = (storage, size = 3) =>
  new HighScores(storage, size).entries.map(({ score, name }) => `${score}${name}`);

test('names stay with their scores, through ties and a reload', (t) => {
  const storage = storageWith({ scores: [7] });
  const scores = new HighScores(storage, 3);
  t.deepEqual([scores.placeFor(8), scores.placeFor(7)], [0, 1]);
  scores.add(7, 'ANA');
  scores.add(7, 'BOB');
  t.is(scores.placeFor(7), undefined);
  scores.add(9, 'CY');
  t.deepEqual(namesIn(storage), ['9CY', '7', '7ANA']);
  t.deepEqual(storage.read().scores, [9, 7, 7]);
});

test('names survive a list of scores that was changed without them', (t) => {
  const storage = storageWith(null);
  new HighScores(storage, 3).add(5, 'ANA');
  storage.write({ ...storage.read(), scores: [8, 5] });
  t.deepEqual(namesIn(storage), ['8', '5ANA']);
});

test('damaged names read as none, and those of a later version are left as they are', (t) => {
  for (const entries of [null, 5, [5, [5], [5, 6], ['5', 'X']]]) {
    const storage = storageWith({ scores: [5], scoreNames: { version: 1, entries } });
    t.deepEqual(namesIn(storage), ['5']);
  }
  const storage = storageWith({ scoreNames: { version: 2 } });
  new HighScores(storage, 3).add(5, 'ANA');
  t.deepEqual(storage.read(), { scores: [5], scoreNames: { version: 2 } });
});

test('what is not a number takes no place', (t) => {
  const storage = storageWith({ scores: [50, 40] });
  for (const score of [NaN, undefined, 'EVA']) new HighScores(storage, 2).add(score);
  t.deepEqual(storage.writes, []);
});

test("a subclass's own fields and methods leave the scores alone", (t) => {
  class Own extends HighScores {
    table = [];
    put(score) {
      this.add(score);
    }
  }
  const storage = storageWith({ scores: [50] });
  new Own(storage, 2).put(10);
  t.deepEqual(storage.read(), { scores: [50, 10] });
});
