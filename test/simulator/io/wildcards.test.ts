import { join, relative } from 'node:path';
import test from 'ava';
import { withWildcardsFilled } from '../../../simulator/io/wildcards.js';
import { boostercade } from '../../support/cli.js';
import { folderWith, slashed } from '../../support/files.js';

const PASSES = 'game ironman\nexpect screen intro';
const NAMES = [
  'a/1.play',
  'a/10.PLAY',
  'a/2.play',
  'a/2xplay',
  'a/.hidden.play',
  'a/deep/3.play',
  'b (e\u0301) [1]/1.play',
  'node_modules/x/4.play',
  'notes',
];
const cwd = folderWith(Object.fromEntries(NAMES.map((name) => [name, PASSES])));

const filled = (pattern) =>
  withWildcardsFilled(`${cwd}/${pattern}`).map((path) => slashed(relative(cwd, path)).normalize());

for (const [pattern, wanted] of Object.entries({
  'a/*.play': ['a/1.play', 'a/2.play', 'a/10.PLAY'],
  'a\\?.play': ['a/1.play', 'a/2.play'],
  'a/.*': ['a/.hidden.play'],
  '*/1.play': ['a/1.play', 'b (é) [1]/1.play'],
  'b (é) [1*\\*': ['b (é) [1]/1.play'],
  '*/': ['a', 'b (é) [1]', 'node_modules'],
  '**/?.play': ['a/1.play', 'a/2.play', 'a/deep/3.play', 'b (é) [1]/1.play'],
  'a/**/**/3.play': ['a/deep/3.play'],
  'missing.play': ['missing.play'],
})) {
  test(`${pattern} is filled`, (t) => t.deepEqual(filled(pattern), wanted));
}

test('a pattern that matches nothing is an error', (t) => {
  for (const pattern of ['a/*.png', 'none/*', 'notes/*', '*/none', '*/*/*/*/*']) {
    t.throws(() => filled(pattern), {
      message: `${cwd}/${pattern}: nothing matches it; check the path`,
    });
  }
});

test('test and check fill them, as no shell on Windows does', async (t) => {
  const [tested, checked] = await Promise.all([
    boostercade(['test', join('a', '*.play')], cwd),
    boostercade(['check', '*.png', join('*', '1.play')], cwd),
  ]);
  t.regex(tested.stdout, /\n3 passed, 0 failed/);
  t.like(checked, { status: 1, stderr: '*.png: nothing matches it; check the path\n' });
  t.is(checked.stdout.match(/1\.play: play/g).length, 2);
});
