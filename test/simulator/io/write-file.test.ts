import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { checkWritable, writeOutput } from '../../../simulator/io/write-file.js';
import { boostercade } from '../../support/cli.js';
import { fileWith, folderWith } from '../../support/files.js';
import { canLink, POSIX, testNeeding } from '../../support/tools.js';

const onUnix = testNeeding(POSIX);

test('writing makes missing folders and leaves no other file', (t) => {
  const folder = folderWith();
  writeOutput(join(folder, 'a/b/out.txt'), 'hello');
  t.deepEqual(readdirSync(join(folder, 'a/b')), ['out.txt']);
});

testNeeding({ 'symbolic links': canLink() })('writing through a link keeps the link', (t) => {
  const folder = folderWith({ real: 'old' });
  symlinkSync(join(folder, 'real'), join(folder, 'link'));
  writeOutput(join(folder, 'link'), 'new');
  t.true(lstatSync(join(folder, 'link')).isSymbolicLink());
  t.is(readFileSync(join(folder, 'real'), 'utf8'), 'new');
});

test('a path that cannot be written is found out beforehand, with nothing made', (t) => {
  const folder = folderWith({ file: '' });
  t.throws(() => checkWritable(folder), { message: /it is a folder/ });
  t.throws(() => checkWritable(join(folder, 'file/out')), {
    message: /a part of its path is a file/,
  });
  checkWritable(join(folder, 'new/out'));
  t.deepEqual(readdirSync(folder), ['file']);
});

onUnix('writing keeps the mode, whatever the umask', (t) => {
  const umask = process.umask(0o022);
  t.teardown(() => process.umask(umask));
  for (const mode of [0o600, 0o664]) {
    const file = fileWith('out', 'old');
    chmodSync(file, mode);
    writeOutput(file, 'new');
    t.is(statSync(file).mode & 0o777, mode);
  }
});

onUnix('a pipe is written to, not replaced', (t) => {
  const pipe = join(folderWith(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  t.teardown(() => closeSync(reader));
  writeOutput(pipe, 'hello');
  t.true(statSync(pipe).isFIFO());
  t.is(readFileSync(reader, 'utf8'), 'hello');
});

onUnix(
  'with room for only part of a file, writing fails and leaves only the old one',
  async (t) => {
    const folder = folderWith({ 'a.html': 'old' });
    // A limit on the size of files cuts a write short, as a nearly full disk does.
    const through = ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh'];
    const { stderr } = await boostercade(['export', 'ironman', '-o', 'a.html'], folder, {
      through,
    });
    t.is(readFileSync(join(folder, 'a.html'), 'utf8').slice(0, 20), 'old');
    t.regex(stderr, /^a\.html: cannot write it/);
    t.deepEqual(readdirSync(folder), ['a.html']);
  },
);

test('writing leaves Ctrl-C to the command', (t) => {
  writeOutput(join(folderWith(), 'out'), 'hello');
  t.is(process.listenerCount('SIGINT'), 0);
});
