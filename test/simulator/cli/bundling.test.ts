import { readFileSync } from 'node:fs';
import test from 'ava';
import { LCD_SIZE } from '../../../hal/constants.js';
import { MAX_SCALE } from '../../../simulator/cli/run-outputs.js';
import { packageFile } from '../../../simulator/io/package-files.js';
import { MAX_PNG_SIDE } from '../../../simulator/io/png.js';
import { boostercade } from '../../support/cli.js';

test('every help is ASCII, so that a length is a width, and wraps at 100 columns', async (t) => {
  const { stdout: overview } = await boostercade(['--help']);
  const commands = [...overview.matchAll(/^ {2}boostercade (\w+)/gm)].map(([, name]) => name);
  t.true(commands.includes('spritegen'));
  const helps = [overview];
  for (const name of commands) helps.push((await boostercade([name, '--help'])).stdout);
  for (const help of helps) t.regex(help, /^(?:[ -~]{0,100}\n)+$/);
});

test("yargs' own messages have their plurals, with no locale file", async (t) => {
  const unknown = async (...flags) => (await boostercade(['run', 'ironman', ...flags])).stderr;
  t.regex(await unknown('--x'), /^Unknown argument: x\n/);
  t.regex(await unknown('--x', '--y'), /^Unknown arguments: x, y\n/);
});

test('the packages that are bundled come with their licences', (t) => {
  const licences = readFileSync(packageFile('dist/third-party-licences.txt'), 'utf8');
  for (const name of ['yargs', 'yargs-parser', 'cliui']) {
    t.regex(licences, new RegExp(`^${name} [\\d.]+\\n\\n(.*\\n)?\\s*Copyright`, 'm'));
  }
});

test('the largest screenshot is the largest PNG that can be read back', (t) => {
  t.is(MAX_SCALE * LCD_SIZE, MAX_PNG_SIDE);
});
