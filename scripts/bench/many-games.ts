// One `test` command over many different games, against one over a few.

import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../simulator/io/package-files.js';
import { measureProcess } from './peak-memory.js';
import { amount } from './quick.js';
import { printRow, verdict, whole } from './table.js';

const COUNTS = [amount(10, 1), amount(100, 2)];
const MAX_MEMORY_RATIO = 1.5;

function testCopies(count: number): { ms: number; mb: number } {
  const folder = mkdtempSync(join(tmpdir(), 'boostercade-'));
  try {
    for (let copy = 0; copy < count; copy++) {
      cpSync(packageFile('firmware/templates/game'), join(folder, `${copy}`), { recursive: true });
    }
    return measureProcess([packageFile('dist/cli.js'), 'test'], folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.log('\nOne test command over copies of the starter game, each compiled by itself\n');
printRow('', 'ms', 'ms a game', 'peak MB');
const [few = 0, many = 0] = COUNTS.map((count) => {
  const { ms, mb } = testCopies(count);
  printRow(`${count} games`, whole(ms), whole(ms / count), whole(mb));
  return mb;
});
const isFlat = many / few <= MAX_MEMORY_RATIO;
console.log(`\nTen times the games, at most ${MAX_MEMORY_RATIO} × the memory: ${verdict(isFlat)}`);
