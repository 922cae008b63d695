import fs, { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { packageFile } from '../../../simulator/io/package-files.js';
import { defaultDataFolder, SaveFile } from '../../../simulator/session/save-file.js';
import { until } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';

const VERSION_1 = readFileSync(packageFile('test/fixtures/saves/version-1/ironman.json'), 'utf8');
const VERSION_1_DATA = { scores: [12, 5, 2] };

function open(folder) {
  const warnings = [];
  return { warnings, save: new SaveFile(folder, 'ironman', (message) => warnings.push(message)) };
}

test('what is saved is there after a restart, in one file', (t) => {
  const folder = join(folderWith(), 'not/yet/made');
  const { save, warnings } = open(folder);
  t.is(save.data, null);
  save.save({ scores: [3] });
  save.save(VERSION_1_DATA);
  t.deepEqual(open(folder).save.data, VERSION_1_DATA);
  t.deepEqual([readdirSync(folder), warnings], [['ironman.json'], []]);
  t.is(readFileSync(save.path, 'utf8'), VERSION_1);
});

test('a version 1 save opens, however an editor has saved it', (t) => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(VERSION_1)).reverse());
  for (const text of [
    VERSION_1,
    `\ufeff${VERSION_1.replaceAll('\n', ' \r\n')}`,
    JSON.stringify(reordered, null, '\t'),
  ]) {
    const { save, warnings } = open(folderWith({ 'ironman.json': text }));
    t.deepEqual([save.data, warnings], [VERSION_1_DATA, []]);
  }
});

test('a save with no checksum can be edited', (t) => {
  const edited = VERSION_1.replace(/.*checksum.*\n/, '').replace('12', '99');
  t.deepEqual(open(folderWith({ 'ironman.json': edited })).save.data, { scores: [99, 5, 2] });
});

for (const [damage, text] of Object.entries({
  empty: '',
  'cut short': VERSION_1.slice(0, -10),
  'one digit changed': VERSION_1.replace(' 12,', ' 13,'),
  'other JSON': '[1, 2]',
  'no version': VERSION_1.replace('"version"', '"edition"'),
  'deeply nested': `{"format": "boostercade-save", "version": 1, "data": ${'['.repeat(9000)}${']'.repeat(9000)}}`,
  huge: ' '.repeat(2_000_000),
})) {
  test(`a damaged save (${damage}) is set aside with one warning, over no earlier one`, (t) => {
    const folder = folderWith({ 'ironman.json': text, 'ironman.json.damaged-1': 'earlier' });
    const { save, warnings } = open(folder);
    t.is(save.data, null);
    save.save({ scores: [1] });
    t.is(warnings.length, 1);
    t.regex(warnings[0], /ironman\.json is damaged .* kept as .*damaged-2$/);
    t.is(readFileSync(`${save.path}.damaged-1`, 'utf8'), 'earlier');
    t.is(readFileSync(`${save.path}.damaged-2`, 'utf8'), text);
    t.deepEqual(open(folder).save.data, { scores: [1] });
  });
}

test('a save from a newer version is left exactly as it is', (t) => {
  const newer = VERSION_1.replace('"version": 1', '"version": 2');
  const folder = folderWith({ 'ironman.json': newer });
  const { save, warnings } = open(folder);
  save.watch();
  save.save({ scores: [1] });
  save.finish();
  t.deepEqual([readdirSync(folder), readFileSync(save.path, 'utf8')], [['ironman.json'], newer]);
  t.is(warnings.length, 1);
  t.regex(warnings[0], /from a newer Boostercade/);
});

test('an unwritable folder gives one warning, and the scores last for the session', (t) => {
  const { save, warnings } = open(join(folderWith({ file: '' }), 'file/saves'));
  for (const score of [1, 2, 3]) save.save({ scores: [score] });
  t.deepEqual(save.data, { scores: [3] });
  t.is(warnings.length, 1);
  t.regex(warnings[0], /cannot write .* Play goes on unsaved/);
});

test('a save that cannot be read is not replaced', (t) => {
  const folder = folderWith();
  mkdirSync(join(folder, 'ironman.json'));
  const { save, warnings } = open(folder);
  save.save(1);
  t.deepEqual([warnings.length, readdirSync(folder)], [1, ['ironman.json']]);
});

test("two runs at once lose neither's scores, with one warning and one extra file", (t) => {
  const folder = folderWith();
  const [first, second] = [open(folder), open(folder)];
  for (let score = 1; score <= 5; score++) {
    first.save.save({ scores: [score] });
    second.save.save({ scores: [10 * score] });
  }
  const saved = readdirSync(folder).map((name) => [
    name,
    JSON.parse(readFileSync(join(folder, name))).data,
  ]);
  t.deepEqual(saved, [
    ['ironman.json', { scores: [5] }],
    ['ironman.json.other-1', { scores: [50] }],
  ]);
  t.deepEqual([first.warnings.length, second.warnings.length], [0, 1]);
  t.regex(second.warnings[0], /changed by another run/);
});

/** Does what a virus scanner does to a rename from or to `file`, for the next `lock.tries`. */
function lockRenames(t, file, tries, code = 'EPERM') {
  const { renameSync } = fs;
  const lock = { tries };
  fs.renameSync = (...paths) => {
    if (paths.includes(file) && lock.tries-- > 0)
      throw Object.assign(new Error('locked'), { code });
    renameSync(...paths);
  };
  syncBuiltinESMExports();
  t.teardown(() => {
    fs.renameSync = renameSync;
    syncBuiltinESMExports();
  });
  return lock;
}

for (const code of ['EPERM', 'EACCES', 'EBUSY']) {
  test.serial(`a file that is locked for a moment (${code}) is set aside, and saved`, (t) => {
    const folder = folderWith({ 'ironman.json': '{' });
    const lock = lockRenames(t, join(folder, 'ironman.json'), 2, code);
    const { save, warnings } = open(folder);
    lock.tries = 2;
    save.save(1);
    t.regex(warnings.join('\n'), /^.* it is kept as .*$/);
    t.deepEqual([open(folder).save.data, readdirSync(folder).length], [1, 2]);
  });
}

for (const [when, wait] of [
  ['later', (save) => until(() => !save.state.isUnsaved)],
  ['on exit', (save) => save.finish()],
]) {
  test.serial(`a file that is locked for longer is saved ${when}, and both are said`, async (t) => {
    const folder = folderWith();
    const { save, warnings } = open(folder);
    const lock = lockRenames(t, save.path, 99);
    save.watch();
    t.teardown(() => save.finish());
    for (const score of [1, 2, 3]) save.save(score);
    t.is(lock.tries, 93, 'only the first holds play up');
    lock.tries = 0;
    await wait(save);
    t.regex(warnings.join('\n'), /^cannot write .*\nSaved: saving works again\.$/);
    t.is(open(folder).save.data, 3);
  });
}

test.serial('what is still locked on exit is saved beside it, and offered next time', (t) => {
  const folder = folderWith({ 'ironman.json': VERSION_1 });
  const { save, warnings } = open(folder);
  lockRenames(t, save.path, 99);
  save.watch();
  save.save({ scores: [40, 12, 5, 2] });
  save.finish();
  t.regex(warnings[1], /was not written; this run's save is kept in .*other-1/);
  t.like(open(folder).save.act({ kind: 'list' }).saves, [
    { role: 'current', summary: 'scores: 12, 5, 2' },
    { role: 'apart', summary: 'scores: 40, 12, 5, 2' },
  ]);
});

test('a save that can go nowhere is said to be lost', (t) => {
  const { save, warnings } = open(join(folderWith({ file: '' }), 'file/saves'));
  save.watch();
  save.save(1);
  save.finish();
  t.regex(warnings[1], /was not written; what this run stored is lost/);
});

test('a save that could not be read at first is offered once it can be', (t) => {
  const path = join(folderWith(), 'ironman.json');
  mkdirSync(path);
  const { save } = open(join(path, '..'));
  fs.rmdirSync(path);
  fs.writeFileSync(path, VERSION_1);
  save.refresh();
  t.like(save.state, { isUnsaved: false, newer: { storage: VERSION_1_DATA } });
});

test('a copy says when it was saved, and is still version 1', (t) => {
  const dated = packageFile('test/fixtures/saves/version-1-dated/ironman.json.old-1');
  const savedAt = new Date('2027-01-02T09:30:00Z');
  const folder = folderWith({
    'ironman.json': VERSION_1,
    'ironman.json.other-1': VERSION_1.replace(/.*checksum.*\n/, '').replace('12', '99'),
  });
  fs.utimesSync(join(folder, 'ironman.json'), savedAt, savedAt);
  const { saves } = open(folder).save.act({ kind: 'use', slot: 'other-1' });
  t.like(saves[1], { slot: 'old-1', savedAtMs: savedAt.getTime() });
  t.is(readFileSync(join(folder, 'ironman.json.old-1'), 'utf8'), readFileSync(dated, 'utf8'));
});

test('each system has its own data folder', (t) => {
  const under = (...parts) => join(...parts, 'boostercade');
  t.is(defaultDataFolder({}, 'linux'), under(homedir(), '.local/share'));
  t.is(defaultDataFolder({ XDG_DATA_HOME: '/data' }, 'linux'), under('/data'));
  t.is(
    defaultDataFolder({ XDG_DATA_HOME: 'relative' }, 'darwin'),
    under(homedir(), 'Library/Application Support'),
  );
  t.is(defaultDataFolder({ APPDATA: '/roaming' }, 'win32'), under('/roaming'));
});

test("an image's save opens whole, and a HAL game with its name leaves it alone", (t) => {
  for (const length of [8, 399_900]) {
    const folder = folderWith();
    const openImage = () => new SaveFile(folder, 'ironman', t.fail, true);
    const flash = { flash: 1, sectors: [{ data: 'x'.repeat(length) }] };
    openImage().save(flash);
    const { save, warnings } = open(folder);
    t.is(save.data, null);
    save.save(VERSION_1_DATA);
    t.regex(warnings.join('\n'), /^.* is the save of a compiled image .*unsaved.*$/);
    t.deepEqual(openImage().data, flash);
  }
});

test("a save that is over a HAL game's limit is set aside", (t) => {
  const folder = folderWith();
  new SaveFile(folder, 'ironman', t.fail, true).save('x'.repeat(20_000));
  const { save, warnings } = open(folder);
  t.is(save.data, null);
  t.regex(warnings[0], /is damaged \(storage holds 16384 bytes.*it is kept as/);
});
