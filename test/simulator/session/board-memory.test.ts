import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { panelFor } from '../../../boards/bridge/panel.js';
import { packageFile } from '../../../simulator/io/package-files.js';
import { BoardMemory } from '../../../simulator/session/board-memory.js';
import { folderWith } from '../../support/files.js';

const UNO = { name: 'uno', serialNumber: '85036313' };
const FILE = 'boards/uno-85036313.json';
const RELEASED = readFileSync(
  packageFile('test/fixtures/boards/version-1/uno-85036313.json'),
  'utf8',
);
const EVERYTHING = {
  'lcd-rotate': 90,
  'lcd-offset': [32, 0],
  'lcd-order': 'rgb',
  'lcd-invert': true,
  stick: ['swap', 'flip-y'],
};
const TYPED = '--lcd-rotate 90 --lcd-offset 32,0 --lcd-order rgb --lcd-invert --stick swap,flip-y';

function start(dataFolder, given = {}, options = {}) {
  const said = [];
  const tell = (line) => said.push(line.replaceAll(join(dataFolder, FILE), 'FILE'));
  const warn = (line) => tell(`warning: ${line}`);
  const defaults = { isRaw: false, forgets: false };
  const memory = new BoardMemory({ dataFolder, given, tell, warn, ...defaults, ...options });
  function connect(board = UNO) {
    const setup = memory.setupFor(board);
    memory.settle();
    return { ...setup, said: said.splice(0).join('\n') };
  }
  return { memory, connect };
}

const run = (...args) => start(...args).connect();
const read = (folder, file = FILE) => readFileSync(join(folder, file), 'utf8');

test('options are written as version 1 is, and such a file opens whole, however it is saved', (t) => {
  const folder = folderWith();
  t.is(run(folder, EVERYTHING).said, `Remembered the options for this uno: ${TYPED}`);
  t.is(read(folder), RELEASED);

  const windows = `\ufeff${RELEASED.replaceAll('\n', '\r\n')}`;
  for (const content of [RELEASED, windows, Buffer.from(windows, 'utf16le')]) {
    const data = folderWith({ [FILE]: content });
    t.deepEqual(run(data), {
      panel: { madctl: 0xa0, columnOffset: 32, rowOffset: 0, isInverted: true },
      stick: { swap: true, flipX: false, flipY: true, isRaw: false },
      said: `Using the options remembered for this uno: ${TYPED} (--forget-board clears them)`,
    });
    t.deepEqual(readFileSync(join(data, FILE)), Buffer.from(content));
  }
});

test('with the defaults, nothing is said or written', (t) => {
  const folder = folderWith();
  t.like(run(folder, { 'lcd-rotate': 0, 'lcd-offset': [2, 3] }), { panel: panelFor({}), said: '' });
  t.like(run(folder, {}, { isRaw: true }), { stick: { isRaw: true }, said: '' });
  t.deepEqual(readdirSync(folder), []);
});

test('an option replaces only itself, and a default undoes it', (t) => {
  const folder = folderWith({ [FILE]: RELEASED });
  t.is(
    run(folder, { 'lcd-invert': false, 'lcd-offset': [3, 2], stick: [] }).said,
    `Remembered the options for this uno: --lcd-rotate 90 --lcd-order rgb (they were ${TYPED})`,
  );
  t.deepEqual(run(folder, { 'lcd-rotate': 180 }).panel, panelFor({ rotation: 180, order: 'rgb' }));
});

test('forgetting says what is lost, and keeps what the same command gives', (t) => {
  const folder = folderWith({ [FILE]: RELEASED });
  run(folder, { stick: ['flip-x'] }, { forgets: true });
  t.like(run(folder), { panel: panelFor({}), stick: { flipX: true, swap: false } });
  t.is(
    run(folder, {}, { forgets: true }).said,
    'Forgot the options for this uno (they were --stick flip-x).',
  );
  t.deepEqual(readdirSync(join(folder, 'boards')), []);
});

test('each board has its own, by its serial number or else its model', (t) => {
  const folder = folderWith();
  const boards = [
    UNO,
    { name: 'uno', serialNumber: 'B2' },
    { name: 'uno', serialNumber: undefined },
    { name: '../../x', serialNumber: `..\\${'9'.repeat(300)}` },
  ];
  const offsets = boards.map((_, at) => [0, at]);
  for (const [at, board] of boards.entries())
    start(folder, { 'lcd-offset': offsets[at] }).connect(board);
  const recalled = boards.map((board) => start(folder).connect(board));
  t.deepEqual(
    recalled.map(({ panel }) => [panel.columnOffset, panel.rowOffset]),
    offsets,
  );
  t.regex(recalled[2].said, /for any uno with no serial number: --lcd-offset 0,2/);
  t.is(readdirSync(join(folder, 'boards')).length, boards.length);
});

test('nothing changes for a board that never shows the game, or one that is plugged in later', (t) => {
  const folder = folderWith({ [FILE]: RELEASED });
  const { memory, connect } = start(folder, { 'lcd-order': 'bgr' }, { forgets: true });
  memory.setupFor({ name: 'msp432', serialNumber: undefined });
  t.like(connect(UNO).panel, { madctl: 0xa8, columnOffset: 32 });
  t.deepEqual([readdirSync(join(folder, 'boards')).length, read(folder)], [1, RELEASED]);
});

test('a damaged file is not used, and is set aside before another takes its place', (t) => {
  for (const [content, why] of [
    ['', 'not JSON'],
    [RELEASED.slice(0, 99), 'not JSON'],
    ['null', "not a board's options"],
    [RELEASED.replace('"version": 1', '"version": "1"'), 'no known version'],
    [RELEASED.replace('"options"', '"option"'), 'no "options"'],
    [RELEASED.replace('lcd-order', 'toString'), 'there is no option "toString"'],
    [RELEASED.replace('90', '45'), '"lcd-rotate" has a value that it cannot take'],
    [RELEASED.replace('32', '35'), '"lcd-offset" has a value that it cannot take'],
    [RELEASED.replace('"swap"', '"raw"'), '"stick" has a value that it cannot take'],
    [RELEASED.padEnd(16 * 1024 + 1), 'too large'],
  ]) {
    const folder = folderWith({ [FILE]: content });
    const problem = `warning: FILE is damaged (${why})`;
    t.like(run(folder), {
      panel: panelFor({}),
      said: `${problem}, so it is not used; mend it, or give the options again`,
    });
    t.is(read(folder), content);
    t.true(run(folder, EVERYTHING).said.startsWith(`${problem}; it is kept as FILE.damaged-1\n`));
    t.deepEqual([read(folder, `${FILE}.damaged-1`), read(folder)], [content, RELEASED]);
  }
});

test("a newer version's file is never touched, and the options still work", (t) => {
  const newer = RELEASED.replace('"version": 1', '"version": 2');
  const folder = folderWith({ [FILE]: newer });
  for (const forgets of [false, true]) {
    const { panel, said } = run(folder, { 'lcd-rotate': 180 }, { forgets });
    t.deepEqual([panel, read(folder)], [panelFor({ rotation: 180 }), newer]);
    t.regex(said, /^warning: FILE is from a newer Boostercade; upgrade/);
  }
});

test('a file that cannot be read or written is a warning', (t) => {
  const folder = folderWith();
  mkdirSync(join(folder, FILE), { recursive: true });
  t.regex(run(folder, EVERYTHING).said, /^warning: FILE: cannot read it .*nor remembered$/);
  const { panel, said } = run(folderWith({ boards: '' }), EVERYTHING);
  t.true(panel.isInverted);
  t.regex(said, /^warning: cannot write FILE \(.*\), so these options are for this run only$/);
});
