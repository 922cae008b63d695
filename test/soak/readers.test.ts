// The soak's checks of a reader, each against a reader that has that fault.

import test from 'ava';
import { InputError } from '../../hal/input-error.js';
import { encodeSave } from '../../simulator/formats/save-format.js';
import { fileWith } from '../support/files.js';
import { FORMATS, mutationsOf } from './readers/corpus.js';
import { isAccepted, readSave } from './readers/verdict.js';
import { runWatched } from './readers/watchdog.js';

/** Watches a thread that does this on its case 7. */
function watch(code, timeMs = 60_000) {
  const program = `import { parentPort, workerData } from 'node:worker_threads';
    Atomics.store(workerData.caseNumber, 0, 7);
    ${code};
    parentPort.postMessage(workerData.job);`;
  return runWatched(fileWith('thread.mjs', program), 'done', { timeMs, memoryMib: 64 });
}

test.serial('a thread that ends well gives its result', async (t) => {
  t.deepEqual(await watch(''), { result: 'done' });
});

for (const [fault, code, problem, timeMs] of [
  ['an exception', 'null.length', /crashes: Cannot read/],
  ['an endless loop', 'for (;;);', /hangs/, 1000],
  ['a pattern that backtracks', "/(a+)+b/.test('a'.repeat(99))", /hangs/, 1000],
  ['a flood of objects', 'for (const all = []; ; ) all.push([all.length])', /memory/],
  ['a flood of buffers', 'for (const all = []; ; ) all.push(Buffer.alloc(1e5, 1))', /memory/],
]) {
  test.serial(`${fault} is found, with the case that it was in`, async (t) => {
    const ending = await watch(code, timeMs);
    t.regex(ending.problem, problem);
    t.is(ending.caseNumber, 7);
  });
}

test('an error counts only if it names the file, and a line that the file has', async (t) => {
  const file = fileWith('a.gal', 'one\ntwo');
  const refusing = (error) => () =>
    isAccepted(file, () => {
      throw error;
    });
  t.false(await refusing(new InputError('bad', { file, line: 2 }))());
  await t.throwsAsync(refusing(new InputError('bad')), { message: /does not name the file/ });
  await t.throwsAsync(refusing(new InputError('bad', { file: 'b' })), {
    message: /does not name the file/,
  });
  await t.throwsAsync(refusing(new InputError('bad', { file, line: 9 })), {
    message: /no such line/,
  });
  await t.throwsAsync(refusing(new RangeError('bad')), { instanceOf: RangeError });
});

test('a save is refused by a warning', async (t) => {
  t.true(await isAccepted(fileWith('a.json', encodeSave('a', 1)), readSave));
  t.false(await isAccepted(fileWith('a.json', '{'), readSave));
});

for (const format of Object.keys(FORMATS)) {
  test(`${format}: mutations differ from each other, and can be made again by number`, (t) => {
    const mutation = mutationsOf(format, 1);
    const texts = Array.from({ length: 50 }, (_, at) => mutation(at).bytes.toString('latin1'));
    t.true(new Set(texts).size >= 40);
    t.is(mutationsOf(format, 1)(49).bytes.toString('latin1'), texts[49]);
  });
}
