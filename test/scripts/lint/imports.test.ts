import { spawnSync } from 'node:child_process';
import test from 'ava';
import { buildSync } from 'esbuild';
import { checkImports } from '../../../scripts/lint/imports.js';
import { LAYERS } from '../../../scripts/lint/layers.js';
import { packageFile } from '../../../simulator/io/package-files.js';
import { folderWith } from '../../support/files.js';

const check = (files) => checkImports(new Map(Object.entries(files))).join('\n');

/** What the lint says of `file` if it imports `target`, a path from the project's root or a package. */
function importing(file, target) {
  const up = '../'.repeat(file.split('/').length - 1);
  const path = target.includes('.') ? up + target.replace(/\.ts$/, '.js') : target;
  return check({ [file]: `\nimport { a } from '${path}';` });
}

test('each breach of the layers is refused, at its line', (t) => {
  for (const [file, target] of [
    ['hal/a.ts', 'firmware/index.ts'],
    ['hal/a.ts', 'node:fs'],
    ['firmware/kit/a.ts', 'boards/models.ts'],
    ['firmware/kit/a.ts', 'firmware/games/ironman/round.ts'],
    ['firmware/games/ironman/a.ts', 'boards/protocol/framing.ts'],
    ['firmware/games/ironman/a.ts', 'simulator/formats/limits.ts'],
    ['firmware/games/ironman/screens/a.ts', 'firmware/games/crossy/index.ts'],
    ['boards/bridge/a.ts', 'assets/boards/palette.hex'],
    ['boards/bridge/a.ts', 'simulator/io/read-file.ts'],
    ['boards/bridge/a.ts', 'firmware/index.ts'],
    ['boards/emulator/a.ts', 'node:fs'],
    ['simulator/io/a.ts', 'simulator/core/runner.ts'],
    ['simulator/core/a.ts', 'simulator/script/parse.ts'],
    ['simulator/core/a.ts', 'assets/ironman/hero.png'],
    ['simulator/formats/a.ts', 'firmware/games/mission/world.ts'],
    ['simulator/loader/a.ts', 'simulator/cli/terminal.ts'],
    ['simulator/window/a.ts', 'simulator/window/page/dom.ts'],
    ['simulator/window/page/a.ts', 'simulator/guest/node/launch.ts'],
    ['simulator/session/a.ts', 'yargs'],
    ['simulator/cli/a.ts', 'scripts/build.ts'],
    ['simulator/cli/a.ts', 'test/bots/ironman.ts'],
  ]) {
    t.regex(importing(file, target), /^[\w/.-]+:2: .* may not import /, `${file} → ${target}`);
  }
});

test('imports that run the right way pass', (t) => {
  for (const [file, target] of [
    ['firmware/games/ironman/screens/a.ts', 'firmware/games/ironman/round.ts'],
    ['firmware/games/ironman/a.ts', 'assets/ironman/hero.png'],
    ['simulator/formats/a.ts', 'firmware/games/mission/level.ts'],
    ['simulator/cli/a.ts', 'node:fs'],
    ['scripts/a.ts', 'simulator/cli/main.ts'],
  ]) {
    t.is(importing(file, target), '');
  }
});

test('every form of import counts', (t) => {
  for (const code of [
    "import type { A } from 'node:fs';",
    "import fs, {\n  type A,\n  b as $c,\n} from 'node:fs';",
    "import * as fs from 'node:fs';",
    "import 'node:fs';",
    "export * from 'node:fs';",
    "export const a = await import(\n  'node:fs'\n);",
    "type A = typeof import('node:fs');",
  ]) {
    t.regex(check({ 'hal/a.ts': code }), /may not import node:/, code);
  }
});

test('code in assets, or in a folder with no list, is refused', (t) => {
  for (const file of ['assets/a.ts', 'simulator/misc/a.ts', 'host/a.ts']) {
    t.regex(check({ [file]: '' }), /it is in no layer/);
  }
});

test('the lists themselves have no cycle', (t) => {
  const fileIn = (path) => path.replace('*', 'a').replace(/\/$/, '/a.ts');
  const files = LAYERS.map(({ path, mayImport }) => {
    const up = '../'.repeat(fileIn(path).split('/').length - 1);
    const others = mayImport.filter(
      (each) => each !== path && each.includes('/') && each[0] !== '@',
    );
    return [fileIn(path), others.map((each) => `import '${up}${fileIn(each)}';`).join('\n')];
  });
  t.notRegex(check(Object.fromEntries(files)), /cycle/);
});

test('the lint fails for a planted cycle, and passes without it', (t) => {
  const program = `${folderWith()}/lint.mjs`;
  const entryPoints = [packageFile('scripts/lint/main.ts')];
  buildSync({ entryPoints, outfile: program, bundle: true, platform: 'node', format: 'esm' });
  const lint = (lastLine) =>
    spawnSync(process.execPath, [program], {
      encoding: 'utf8',
      cwd: folderWith({ 'hal/a.ts': "import './b.js';", 'hal/b.ts': lastLine }),
    });
  t.is(lint('').status, 0);
  t.like(lint("import type { A } from './a.js';"), {
    status: 1,
    stderr: 'hal/b.ts:1: this import closes a cycle: hal/a.ts → hal/b.ts → hal/a.ts\n',
  });
});
