import { EventEmitter, once } from 'node:events';
import { appendFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { ChangeDetector } from '../../../simulator/io/watch.js';
import { fileWith, folderWith } from '../../support/files.js';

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

/** Watches until the test ends. Gives a function that saves a file and waits to be told of it. */
function watching(t, files) {
  const stopping = new AbortController();
  t.teardown(() => stopping.abort());
  const events = new EventEmitter();
  const tell = () => void events.emit('change');
  void new ChangeDetector(files).watch(stopping.signal, tell, { idleMs: 25, settleMs: 10 });
  return (file, content) => {
    writeFileSync(file, content);
    return once(events, 'change', { signal: AbortSignal.timeout(10_000) });
  };
}

test('watching holds back an emptied file, which its editor may be about to fill', async (t) => {
  const file = fileWith('game.ts', 'one');
  const save = watching(t, () => [file]);
  await save(file, 'longer');
  const start = performance.now();
  await save(file, '');
  const waitedMs = performance.now() - start;
  t.true(waitedMs > 250, `told after ${waitedMs} ms`);
});

test('watching sees a file join the list, though no listed file has changed', async (t) => {
  const folder = folderWith({ '1.png': 'one' });
  const save = watching(t, () => readdirSync(folder).map((name) => join(folder, name)));
  await save(join(folder, '1.png'), 'longer');
  await t.notThrowsAsync(save(join(folder, '2.png'), 'two'));
});

test('watching tells of a save made in the moment that it starts', async (t) => {
  const file = fileWith('a.png', 'one');
  const save = watching(t, () => [file]);
  await t.notThrowsAsync(save(file, 'longer'));
});
