import test from 'ava';
import { boostercade } from './support/cli.js';
import { folderWith } from './support/files.js';
import { examplesIn } from './support/manual.js';

for (const page of ['README.md', 'docs/library.md', 'docs/play-scripts.md']) {
  test(`the play script in ${page} passes`, async (t) => {
    const { stdout, stderr } = await boostercade(
      ['test', '--update'],
      folderWith(examplesIn(page)),
    );
    t.is(stderr, '');
    t.regex(stdout, /\n1 passed, 0 failed/);
  });
}
