// The Ironman assignment's rubric: right solutions lose nothing, and each mistake its own points.

import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { printRow, whole } from '../../scripts/bench/table.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { handIn, lossesIn, MISTAKES, type MistakeName, RUBRIC } from '../bots/mistakes.js';
import { inScratchFolder, type Soak, secondsSince } from './part.js';

const SOLUTIONS = ['ironman', 'typescript', 'c'] as const;
const ALL_MISTAKES = Object.keys(MISTAKES) as MistakeName[];
const SLICE: readonly (MistakeName | 'c')[] = ['auto-repeat', 'too-fast'];

const boostercade = (...words: string[]): string =>
  execFileSync(process.execPath, [packageFile('dist/cli.js'), ...words], {
    encoding: 'utf8',
    stdio: 'pipe',
  });

export async function soakRubric({ seed, isSlice, chosen, fail }: Soak): Promise<void> {
  const hasCompiler = spawnSync('arm-none-eabi-gcc', ['--version']).status === 0;
  if (!hasCompiler) console.log('Skipping the solution in C: arm-none-eabi-gcc is not installed.');
  const names = chosen(isSlice ? SLICE : [...SOLUTIONS, ...ALL_MISTAKES]).filter(
    (name) => hasCompiler || name !== 'c',
  );
  if (names.length === 0) return;
  const startMs = performance.now();
  const json = await inScratchFolder(async (folder) => {
    const paths = names.map((name) => submissionFor(name, join(folder, name)));
    return boostercade('grade', RUBRIC, ...paths, '--json', '--build', `--seed=${seed}`);
  });
  for (const [at, losses] of lossesIn(json).entries()) {
    const name = names[at] as string;
    const wanted = name in MISTAKES ? [MISTAKES[name as MistakeName][0]] : [];
    if (String(Object.keys(losses)) === String(wanted)) continue;
    fail(
      name,
      `it should lose ${wanted[0] ?? 'nothing'}, and lost ${JSON.stringify(losses, null, 2)}`,
    );
  }
  printRow('Rubric', 'submissions', 's');
  printRow('  all', whole(names.length), secondsSince(startMs));
}

function submissionFor(name: MistakeName | (typeof SOLUTIONS)[number], folder: string): string {
  if (name === 'ironman') return name;
  if (name !== 'c') return handIn(folder, name === 'typescript' ? [] : [name]);
  boostercade('new', folder, '--assignment', 'ironman', '--c');
  copyFileSync(packageFile('test/fixtures/assignment/game.c'), join(folder, 'game.c'));
  return folder;
}
