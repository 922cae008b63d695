import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import test from 'ava';
import { ChangeDetector } from '../../host/watch.js';
import { fileWith } from '../support/files.js';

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

test('a file that has gone or been emptied is given longer to come back than a write to end', (t) => {
  const file = fileWith('game.ts', 'one');
  const detector = new ChangeDetector(() => [file]);
  const waitsMs = [
    () => {},
    () => rmSync(file),
    () => writeFileSync(file, ''),
    () => writeFileSync(file, 'two'),
  ].map((change) => {
    change();
    t.false(detector.poll());
    return detector.waitMs({ idleMs: 40, settleMs: 10 });
  });
  t.deepEqual(waitsMs, [40, 300, 300, 10]);
  t.true(detector.poll());
});
