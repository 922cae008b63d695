// The guards that keep firmware deterministic, tried on code that breaks each rule.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import test from 'ava';
import { packageFile } from '../../simulator/io/package-files.js';
import { folderWith } from '../support/files.js';

const SETTINGS = [
  '.gitignore',
  'biome.json',
  'tsconfig.base.json',
  'firmware/tsconfig.json',
  'firmware/exact-maths.grit',
];

function complaints(tool, args, file, code) {
  const settings = Object.fromEntries(
    SETTINGS.map((name) => [name, readFileSync(packageFile(name))]),
  );
  const cwd = folderWith({
    ...settings,
    'package.json': '{"type": "module"}',
    [file]: `${code}\n`,
  });
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [packageFile('node_modules', tool), ...args],
    { cwd },
  );
  return status === 0 ? '' : `${stdout}${stderr}`;
}
const lint = (file, code) => complaints('@biomejs/biome/bin/biome', ['lint', file], file, code);
const compile = (code) =>
  complaints('typescript/bin/tsc', ['-p', 'firmware'], 'firmware/kit/a.ts', code);

test('exact maths passes both the linter and the compiler', (t) => {
  const code = 'export const a = Math.sqrt(2) * Math.floor(1.5);';
  t.is(lint('firmware/kit/a.ts', code) + compile(code), '');
});

test('the linter refuses the clock, Math.random and engine-dependent maths', (t) => {
  t.regex(lint('firmware/kit/a.ts', 'export const a = Date.now();'), /Count ticks/);
  t.regex(lint('firmware/kit/a.ts', 'export const a = Math.random();'), /exactly specified maths/);
  t.regex(lint('hal/a.ts', 'export const a = Math.sin(1);'), /exactly specified maths/);
  t.regex(lint('hal/a.ts', 'export const a = 2 ** 0.5;'), /exponent operator/);
});

test('the compiler gives firmware neither Node nor the DOM', (t) => {
  const errors = compile('export const a = [process, document, performance, setTimeout];');
  t.is(errors.match(/Cannot find name/g).length, 4);
});
