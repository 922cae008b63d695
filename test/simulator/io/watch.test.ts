import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import test from 'ava';
import { ChangeDetector } from '../../../simulator/io/watch.js';
import { fileWith } from '../../support/files.js';

test('a change is told once, when it has stopped: a write, a rename, a deletion or a return', (t) => {
  const file = fileWith('a.png', 'one');
  const detector = new ChangeDetector(() => [file]);
  const polls = () => [detector.poll(), detector.poll(), detector.poll()];
  t.deepEqual(polls(), [false, false, false]);

  for (const more of ['a', 'b']) {
    appendFileSync(file, more);
    t.false(detector.poll());
  }
  t.deepEqual(polls(), [true, false, false]);

  writeFileSync(`${file}.new`, 'five!');
  for (const change of [
    () => renameSync(`${file}.new`, file),
    () => rmSync(file),
    () => writeFileSync(file, ''),
  ]) {
    change();
    t.deepEqual(polls(), [false, true, false]);
  }
});

test('a file that has gone or been emptied has 300 ms to come back, and is seen as it does', (t) => {
  const file = fileWith('game.ts', 'one');
  const detector = new ChangeDetector(() => [file]);
  const pollsUntilTold = (most) => {
    for (let polls = 1; polls <= most; polls++) if (detector.poll(10)) return polls;
  };
  rmSync(file);
  t.is(pollsUntilTold(20), undefined);
  writeFileSync(file, '');
  t.is(pollsUntilTold(20), undefined);
  writeFileSync(file, 'two');
  t.is(pollsUntilTold(20), 2);

  rmSync(file);
  t.is(pollsUntilTold(99), 31);
});
