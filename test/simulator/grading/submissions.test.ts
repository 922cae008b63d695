import { join, relative } from 'node:path';
import test from 'ava';
import { findSubmission, namesOf } from '../../../simulator/grading/submissions.js';
import { folderWith, slashed } from '../../support/files.js';
import { elfOf, program } from '../../support/images.js';

const GAME = "export default defineGame('a', create);";
const IMAGE = elfOf({ segments: [program()] });

function foundIn(files, warn = () => {}) {
  const folder = folderWith(files);
  return slashed(relative(folder, findSubmission(folder, warn).file));
}

test('the program is found wherever a student has put it', (t) => {
  for (const [wanted, files] of Object.entries({
    'Lab 3/final/game.ts': { 'Lab 3/final/game.ts': 'broken', '__MACOSX/Lab 3/final/game.ts': '' },
    'game.ts': {
      'game.ts': GAME,
      'index.js': '',
      'old/game.ts': GAME,
      'node_modules/a/game.js': GAME,
    },
    'src/ironman.ts': {
      'src/ironman.ts': GAME,
      'src/._ironman.ts': GAME,
      'src/a.test.ts': GAME,
      'src/b.ts': '',
    },
    'main.ts': { 'main.ts': GAME, 'screens/game.ts': 'export default class Game {}' },
    'index.ts': { 'index.ts': GAME, 'index.js': GAME, 'game.ts': 'export class Game {}' },
    'a/index.ts': { 'a/index.ts': "export { default } from './main.js';", 'a/main.ts': GAME },
    'lab/Debug/lab.out': {
      'lab/Debug/lab.out': IMAGE,
      'lab/main.c': '',
      'docs/index.js': 'var a;',
    },
    'c/lab.elf': { 'c/Makefile': 'BOOSTERCADE_IMAGE = lab.elf', 'c/lab.elf': IMAGE },
  })) {
    t.is(foundIn(files), wanted);
  }
});

test('a game that is passed over is named', (t) => {
  const warnings = [];
  t.is(
    foundIn({ 'game.ts': GAME, 'game (1).ts': GAME, 'src/game.ts': GAME }, (each) =>
      warnings.push(each),
    ),
    'game.ts',
  );
  t.regex(slashed(String(warnings)), /game\.ts is graded, and not game \(1\)\.ts, src\/game\.ts/);
});

test('what has no one program says why', (t) => {
  for (const [files, message] of [
    [{ 'v1/game.ts': GAME, 'v2/game.ts': GAME }, /it has 2 programs: v1.game\.ts, v2.game\.ts/],
    [{ 'lab.zip': '' }, /no game and no compiled image.*unpack lab\.zip/],
    [{ 'lab/main.c': '' }, /source code but no .*build the project first/],
  ]) {
    t.throws(() => foundIn(files), { message });
  }
  t.throws(() => findSubmission(join(folderWith({ 'a.zip': '' }), 'a.zip')), {
    message: /archive/,
  });
});

test('a name is the path, less the folders that all share', (t) => {
  t.deepEqual(namesOf(['class/ann/', 'class/Zoe\u0308']), ['ann', 'Zoë']);
  t.deepEqual(namesOf(['class/ann/game.ts', 'class/bo/game.ts']), ['ann/game.ts', 'bo/game.ts']);
  t.deepEqual(namesOf(['ironman', '/far/away/ann', '/far/away/bo']), ['ironman', 'ann', 'bo']);
  t.deepEqual(namesOf(['class/ann']), ['ann']);
});
