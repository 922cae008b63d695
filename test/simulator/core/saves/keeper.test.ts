import test from 'ava';
import fc from 'fast-check';
import { HighScores } from '../../../../firmware/kit/high-scores.js';
import { joinScores } from '../../../../simulator/core/saves/join-scores.js';
import { summarise } from '../../../../simulator/core/saves/summary.js';
import { memoryStore } from '../../../support/saves.js';

/** The second has scored 0 without knowing of the first's 12. */
function parted() {
  const store = memoryStore({ scores: [5] });
  const [first, second] = [store.open(), store.open()];
  first.save({ scores: [12, 5] });
  second.save({ scores: [5, 0] });
  return { ...store, first, second };
}

const kindsOf = ({ state }) => state.notes.map(({ kind }) => kind);

test('a run that is behind saves to one copy, and the choice is offered then and next time', (t) => {
  const { second, contents, open } = parted();
  second.save({ scores: [5, 1, 0] });
  t.deepEqual(contents(), { main: { scores: [12, 5] }, 'kept-1': { scores: [5, 1, 0] } });
  const next = open();
  next.follow({ seed: 1 });
  t.deepEqual([kindsOf(second), kindsOf(next)], [['choice'], ['choice']]);
  t.like(second.act({ kind: 'list' }), {
    saves: [
      { role: 'newer', summary: 'scores: 12, 5' },
      { role: 'own', summary: 'scores: 5, 1, 0' },
    ],
    joined: 'scores: 12, 5, 1, 0',
  });
});

test("choosing the run's own save needs no restart, and the other can be had back", (t) => {
  const { second, contents } = parted();
  second.act({ kind: 'use', slot: 'kept-1' });
  t.deepEqual(contents(), { main: { scores: [5, 0] }, 'old-1': { scores: [12, 5] } });
  t.like(second.state, { newer: undefined, hasCopies: true });
  t.deepEqual(kindsOf(second), []);
  second.act({ kind: 'use', slot: 'old-1' });
  t.deepEqual(contents(), { main: { scores: [12, 5] }, 'old-2': { scores: [5, 0] } });
  t.like(second.state.newer, { storage: { scores: [12, 5] }, isChosen: true });
});

test('only a save that was not chosen can be deleted, and only one that is there used', (t) => {
  const { second, contents } = parted();
  for (const [kind, slot] of [
    ['delete', ''],
    ['delete', 'kept-1'],
    ['use', 'kept-2'],
  ]) {
    t.throws(() => second.act({ kind, slot }), { message: /have changed/ });
  }
  second.act({ kind: 'join' });
  second.act({ kind: 'delete', slot: 'old-1' });
  t.deepEqual(contents(), { main: { scores: [12, 5, 0] }, 'old-2': { scores: [5, 0] } });
});

test('a save that is half edited is left until it is in the way', (t) => {
  const { first, items } = parted();
  items['boostercade:ironman'] = '{';
  first.refresh();
  t.is(items['boostercade:ironman'], '{');
  first.save({ scores: [20, 12, 5] });
  t.is(items['boostercade:ironman:kept-2'], '{');
});

test('however three runs save, look, restart and choose, every score is in some save', (t) => {
  const moves = fc.constantFrom('save', 'save', 'look', 'reset', 'use', 'join');
  const steps = fc.array(fc.tuple(fc.nat(2), moves, fc.nat()), { maxLength: 30, size: 'max' });
  const property = fc.property(steps, (list) => {
    const { open, contents } = memoryStore();
    const runs = [open(), open(), open()];
    let count = 0;
    for (const [at, move, pick] of list) {
      const run = runs[at];
      const { saves, joined } = run.act({ kind: 'list' });
      if (move === 'save') run.save({ scores: [++count, ...(run.data?.scores ?? [])] });
      if (move === 'look') run.refresh();
      if (move === 'reset') run.follow({ takenUp: run.state.newer?.storage, seed: 1 });
      if (move === 'use') run.act({ kind: 'use', slot: saves[pick % saves.length].slot });
      if (move === 'join' && joined) run.act({ kind: 'join' });
      const kept = new Set(Object.values(contents()).flatMap((data) => data?.scores ?? []));
      if (kept.size !== count) return false;
    }
    return true;
  });
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 150 }));
});

test("the kit's table reads joined scores, each with its name", (t) => {
  const tableOf = (stored, ...entries) => {
    const storage = { read: () => stored, write: (data) => Object.assign(storage, { data }) };
    const table = new HighScores(storage, 4);
    for (const entry of entries) table.add(...entry);
    return { table, data: storage.data };
  };
  const { data: start } = tableOf({ sound: false }, [5, 'AL'], [5, 'BO']);
  const joined = joinScores([tableOf(start, [9, 'CY']).data, tableOf(start, [7], [1, 'DI']).data]);
  const { entries } = tableOf(joined).table;
  t.is(entries.map(({ score, name }) => score + name).join(), '9CY,7,5AL,5BO');
  t.is(joined.sound, false);
});

test('saves that differ in more than a table of scores are not joined', (t) => {
  for (const other of [
    { scores: [3], level: 2 },
    { scores: [1, 3] },
    { scores: ['3'] },
    { scores: [3], scoreNames: { version: 2, entries: [] } },
    { scores: Array(9000).fill(1) },
    [3],
  ]) {
    t.is(joinScores([{ scores: [4] }, other]), undefined);
  }
});

test('each save is told by what the others lack', (t) => {
  const settings = { sound: true };
  t.deepEqual(
    summarise([
      { settings, best: { forest: 104, city: 5 } },
      { settings, best: { forest: 90, city: 5 }, map: 'city' },
      null,
    ]),
    ['best forest: 104', 'best forest: 90; map: city', 'nothing saved'],
  );
  const levels = (last) => ({
    best: [
      ['aa', 1],
      ['bb', 2],
      ['cc', last],
    ],
  });
  t.is(summarise([levels(30), levels(40)])[0], 'best: cc 30, 2 in common');
  const flash = (data) => ({ flash: 1, sectors: [{ data: btoa(data) }] });
  t.is(summarise([flash('ab\x01\xff'), flash('abcd')])[0], '4 bytes; from byte 2: 01 ff');
  t.is(summarise([{ eeprom: 1, data: 'LAE=' }, null])[0], '2 bytes; from byte 0: 2c 01');
});

test('a choice sets aside no save that its list did not show', (t) => {
  const { first, second, contents } = parted();
  second.act({ kind: 'list' });
  first.save({ scores: [12, 8, 5] });
  t.throws(() => second.act({ kind: 'use', slot: 'kept-1' }), { message: /have changed/ });
  t.deepEqual(contents().main, { scores: [12, 8, 5] });
});

test('a run whose save is set aside elsewhere is told, and can still join it', (t) => {
  const { first, second, contents } = parted();
  first.follow({ isUnderWay: true });
  second.act({ kind: 'use', slot: 'kept-1' });
  first.refresh();
  t.regex(first.state.notes.at(-1).text, /replaced this window's save, which is kept/);
  t.true(first.state.hasCopies);
  first.act({ kind: 'join' });
  t.deepEqual(contents().main, { scores: [12, 5, 0] });
  t.is(first.act({ kind: 'list' }).joined, undefined);
});

test('"Save loaded" goes once there is a newer one still', (t) => {
  const { first, open } = parted();
  const third = open();
  first.save({ scores: [20, 12, 5] });
  third.refresh();
  third.follow({ takenUp: third.state.newer.storage });
  third.follow({ isUnderWay: true });
  t.deepEqual(kindsOf(third), ['news']);
  first.save({ scores: [30, 20, 12, 5] });
  third.refresh();
  t.deepEqual(kindsOf(third), ['behind']);
});
