// `grade` on a large class, against a small one, with every report written.

import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../simulator/io/package-files.js';
import { writeAtomically } from '../../simulator/io/write-file.js';
import { measureProcess } from './peak-memory.js';
import { amount } from './quick.js';
import { printRow, verdict, whole } from './table.js';

const [FEW, MANY] = [amount(20, 1), amount(200, 2)];
const CHECKS = 20;
const MAX_MEMORY_RATIO = 1.5;
const REPORTS = ['--csv=marks.csv', '--html=report.html', '--junit=junit.xml'];

/** Every fourth fails, so that screens are kept. */
const scriptFor = (check: number): string =>
  `seed ${check}\npress stick\nwait 10s\nexpect @text contains "${check % 4 ? 'Score' : 'You win'}"\n`;

function grade(label: string, count: number, ...options: string[]): { ms: number; mb: number } {
  const folder = mkdtempSync(join(tmpdir(), 'boostercade-'));
  try {
    for (let check = 0; check < CHECKS; check++) {
      writeAtomically(join(folder, `rubric/${check}.play`), scriptFor(check));
    }
    const names = Array.from({ length: count }, (_, copy) => `student-${copy}`);
    for (const name of names) {
      cpSync(packageFile('firmware/templates/game'), join(folder, name), { recursive: true });
    }
    const words = [packageFile('dist/cli.js'), 'grade', 'rubric', ...names, ...REPORTS, ...options];
    const { ms, mb } = measureProcess(words, folder);
    printRow(label, whole(ms), whole(ms / count), whole(mb));
    return { ms, mb };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const cores = availableParallelism();
console.log(`\nGrading copies of the starter game on ${CHECKS} checks, with ${cores} cores\n`);
printRow('', 'ms', 'ms each', 'peak MB');
grade(`${FEW} submissions, --jobs 1`, FEW, '--jobs=1');
const few = grade(`${FEW} submissions`, FEW);
const many = grade(`${MANY} submissions`, MANY);
const [time, memory] = [many.ms / few.ms, many.mb / few.mb];
console.log(
  `\nTen times the class takes ${time.toFixed(1)} × the time; at most 10: ${verdict(time <= 10)}`,
);
console.log(
  `It takes ${memory.toFixed(2)} × the memory; at most ${MAX_MEMORY_RATIO}: ${verdict(memory <= MAX_MEMORY_RATIO)}`,
);
