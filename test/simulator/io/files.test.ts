import { join } from 'node:path';
import test from 'ava';
import { isWithin } from '../../../simulator/io/find-file.js';
import { KIB, readText } from '../../../simulator/io/read-file.js';
import { suggest } from '../../../simulator/io/suggest.js';
import { fileWith, folderWith } from '../../support/files.js';

test('text reads the same from UTF-8, UTF-16 and a Windows code page', (t) => {
  const utf16 = () => Buffer.from('\ufeffcafé', 'utf16le');
  for (const bytes of [
    'café',
    '\ufeffcafé',
    utf16(),
    utf16().swap16(),
    Buffer.from('café', 'latin1'),
  ]) {
    t.is(readText(fileWith('a.txt', bytes), KIB), 'café');
  }
});

test('a file is read up to its limit and refused past it', (t) => {
  t.is(readText(fileWith('a.txt', 'x'.repeat(KIB)), KIB).length, KIB);
  t.throws(() => readText(fileWith('a.txt', 'x'.repeat(KIB + 1)), KIB), {
    message: /a\.txt: it is larger than the limit of 1 KiB/,
  });
});

test('a missing file and a folder are named as such', (t) => {
  t.throws(() => readText(join(folderWith(), 'no'), KIB), { message: /no such file/ });
  t.throws(() => readText(folderWith(), KIB), { message: /it is a folder/ });
});

test('a slip gets a suggestion, and a stranger the whole list', (t) => {
  for (const slip of ['wiat', 'WAITT', 'wat'])
    t.is(suggest(slip, ['seed', 'wait']), 'did you mean "wait"?');
  t.is(suggest('jump', ['seed', 'wait']), 'use one of: seed, wait');
});

test("Windows-1252's own characters are read too", (t) => {
  t.is(readText(fileWith('a.txt', Uint8Array.of(0x80, 0x92, 0x9c)), KIB), '€’œ');
});

test('a folder holds itself and what is under it, in either letter case on Windows', (t) => {
  const paths = ['/a/b', '/a/b/..c/d', '/a/bc', '/a', 'Q:/a/b/c', '/A/B/c'];
  t.deepEqual(
    paths.map((path) => isWithin('/a/b', path)),
    [true, true, false, false, false, process.platform === 'win32'],
  );
});
