import { readFileSync } from 'node:fs';
import test from 'ava';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { boostercade } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';

const recording = (rules) => packageFile(`test/fixtures/recordings/rules-${rules}-crossy.play`);

for (const rules of [1, 2]) {
  test(`a recording by rules ${rules} replays to the same state`, async (t) => {
    const { status, stdout, stderr } = await boostercade(['test', recording(rules)]);
    t.is(status, 0, stdout + stderr);
  });
}

test('the recording by rules 1 needs them', async (t) => {
  const script = readFileSync(recording(1), 'utf8').replace('version 1', 'rules 2');
  const { status, stdout, stderr } = await boostercade(
    ['test', 'a.play'],
    folderWith({ 'a.play': script }),
  );
  t.is(status, 1);
  t.regex(stdout + stderr, /wanted/);
});
