// What was recorded and saved by each set of rules.

import { readFileSync } from 'node:fs';
import test from 'ava';
import makeItHit from '../../../../firmware/games/make-it-hit/index.js';
import { halCartridge } from '../../../../hal/hal-machine.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { performScript } from '../../../../simulator/script/perform.js';
import { readScript } from '../../../../simulator/script/script-file.js';
import { boostercade } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';

for (const [rules, otherRules] of [
  [1, 2],
  [2, 1],
]) {
  test(`a recording by rules ${rules} replays as it was made, and only by those`, (t) => {
    const script = readScript(
      packageFile(`test/fixtures/recordings/rules-${rules}-make-it-hit.play`),
    );
    t.notThrows(() => performScript(script, halCartridge(makeItHit)));
    t.throws(() => performScript({ ...script, rules: otherRules }, halCartridge(makeItHit)), {
      message: /wanted/,
    });
  });
}

test('a save with a theme, and bests of parser 4 levels, opens whole', async (t) => {
  const save = readFileSync(packageFile('test/fixtures/saves/version-1-theme/make-it-hit.json'));
  const look =
    'press stick\nexpect level "Beat the Clock"\npress s1\nstick up\nwait 1\nstick center\nwait 1\nstick up\nwait 1';
  const cwd = folderWith({
    'make-it-hit.json': save,
    'look.play': `${look}\nexpect @text contains "Jackpot 301"`,
  });
  const flags = ['--script', 'look.play', '--data-dir', '.', '--json'];
  const { stdout, stderr } = await boostercade(['run', 'make-it-hit', ...flags], cwd);
  t.is(stderr, '');
  t.like(JSON.parse(stdout).state, { theme: 'castle' });
});
