import { readFileSync } from 'node:fs';
import test from 'ava';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { boostercade } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';

const recordingBy = (rules) =>
  readFileSync(packageFile(`test/fixtures/recordings/rules-${rules}-two-worlds.play`), 'utf8');

test('a recording replays by the rules that it was made by, and not by others', async (t) => {
  const cwd = folderWith({
    'first.play': recordingBy(1),
    'second.play': recordingBy(2),
    'swapped.play': recordingBy(1).replace('seed 1', 'rules 2\nseed 1'),
  });
  const { stdout } = await boostercade(['test'], cwd);
  t.regex(stdout, /ok +first\.play.*ok +second\.play.*FAIL +swapped\.play/s);
});
