// npm run soak: long seeded runs that look for rare failures. docs/soak.md describes each part.

import { relative } from 'node:path';
import { inspect } from 'node:util';
import yargs from 'yargs';
import { seedOption, textOption } from '../../simulator/cli/options.js';
import { soakBrowser } from './browser.js';
import { soakGames } from './games.js';
import { soakLink } from './link.js';
import type { Soak } from './part.js';
import { soakProcessor } from './processor.js';
import { soakQuests } from './quests.js';
import { soakReaders } from './readers.js';
import { soakRewind } from './rewind.js';
import { soakRubric } from './rubric.js';
import { soakSaves } from './saves.js';

const PARTS: Readonly<Record<string, (soak: Soak) => Promise<void>>> = {
  games: soakGames,
  quests: soakQuests,
  browser: soakBrowser,
  link: soakLink,
  saves: soakSaves,
  readers: soakReaders,
  processor: soakProcessor,
  rewind: soakRewind,
  rubric: soakRubric,
};

const args = yargs(process.argv.slice(3))
  .scriptName('npm run soak --')
  .options({
    seed: seedOption('1'),
    part: { choices: Object.keys(PARTS), type: 'string', describe: 'Run this part alone' },
    only: textOption('only', 'Run only this game, board, reader or check'),
    slice: { type: 'boolean', describe: 'Run a short slice of each part, as CI does' },
  })
  .parserConfiguration({ 'duplicate-arguments-array': false })
  .version(false)
  .strict()
  .parseSync();

const { seed = 1, slice: isSlice = false, only } = args;
const offered = new Set<string>();
let failures = 0;

function report(part: string, subject: string | undefined, problem: string): void {
  failures++;
  const options = [
    `--part ${part}`,
    subject && `--only ${subject}`,
    `--seed ${seed}`,
    isSlice && '--slice',
  ];
  console.error(`FAILED ${subject ?? part}: ${problem}`);
  console.error(`  again: npm run soak -- ${options.filter(Boolean).join(' ')}`);
}

for (const [part, run] of Object.entries(PARTS)) {
  if (args.part !== undefined && args.part !== part) continue;
  const soak: Soak = {
    seed,
    isSlice,
    chosen(names) {
      for (const name of names) offered.add(name);
      return names.filter((name) => only === undefined || name === only);
    },
    fail(subject, problem, evidence) {
      report(part, subject, problem);
      if (evidence) console.error(`  alone: ${evidence.command} "${relative('', evidence.file)}"`);
    },
  };
  await run(soak).catch((error: unknown) => report(part, only, inspect(error)));
  console.log();
}

if (only !== undefined && !offered.has(only)) {
  console.error(`--only must be one of: ${[...offered].join(', ')}`);
  process.exitCode = 2;
} else {
  console.log(`Seed ${seed}: ${failures === 0 ? 'passed' : `${failures} failed`}`);
  process.exitCode = failures === 0 ? 0 : 1;
}
