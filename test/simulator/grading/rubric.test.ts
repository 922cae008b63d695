import { join } from 'node:path';
import test from 'ava';
import { readRubric } from '../../../simulator/grading/rubric.js';
import { folderWith } from '../../support/files.js';

const check = (fields) => ({ 'a.js': `export default { run() {}, ${fields} };` });

test('a slip in a rubric is refused, with its place', async (t) => {
  for (const [files, message] of [
    [{ 'a.js': 'export const a = 1;' }, /: it has no checks/],
    [{ 'a.play': 'wait 1\nexpetc a 1' }, /a\.play:2: /],
    [{ 'a.play': 'expect frame a.png' }, /a\.play:1: .*a\.png does not exist/],
    [{ 'a.play': 'expect @txt 1' }, /a\.play:1: the console has no "@txt"/],
    [{ 'a.js': '\nexport default {{' }, /a\.js:2: /],
    [{ 'a.js': 'export default 3;' }, /a\.js: its default export is not a check/],
    [{ 'a.js': 'export function run() {}' }, /a\.js: it has no default export/],
    [check("points: '2'"), /a\.js: the points of .* must be a number/],
    [check('point: 2'), /a\.js: .* has a field "point"/],
    [{ ...check(''), 'a.play': 'expect @tone 0' }, /two checks are called "a"/],
  ]) {
    await t.throwsAsync(readRubric(folderWith(files), t.fail), { message });
  }
  await t.throwsAsync(readRubric(join(folderWith(), 'a'), t.fail), { message: /no such folder/ });
});

test('a file that is left out, and a script that checks nothing, are warned of', async (t) => {
  const warnings = [];
  await readRubric(folderWith({ 'a.play.txt': '', 'b.play': 'wait 1' }), (each) =>
    warnings.push(each),
  );
  t.regex(warnings.join('\n'), /a\.play\.txt: it is left out.*\n.*b\.play: it checks nothing/);
});
