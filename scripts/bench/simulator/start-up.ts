// The shortest run of the command, against a Node that does nothing.

import { execFileSync } from 'node:child_process';
import { packageFile } from '../../../simulator/io/package-files.js';
import { amount } from '../quick.js';
import { median, printRow, verdict, whole } from '../table.js';

const RUN = ['run', 'ironman', '--ticks', '1'];
const WARM_UP_ROUNDS = amount(2, 0);
const ROUNDS = amount(21, 1);
const MAX_RATIO = 4;

/** Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio. */
const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
);

interface StartUp {
  readonly bareMs: number;
  readonly runMs: number;
  readonly ratio: number;
}

function timeNode(...args: string[]): number {
  const startMs = performance.now();
  execFileSync(process.execPath, args, { env: PLAIN_ENV });
  return performance.now() - startMs;
}

export function measureStartUp(): StartUp {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    bareMs: timeNode('-e', '0'),
    runMs: timeNode(packageFile('dist/cli.js'), ...RUN),
  })).slice(WARM_UP_ROUNDS);
  return {
    bareMs: median(rounds.map(({ bareMs }) => bareMs)),
    runMs: median(rounds.map(({ runMs }) => runMs)),
    ratio: median(rounds.map(({ bareMs, runMs }) => runMs / bareMs)),
  };
}

export function printStartUp({ bareMs, runMs, ratio }: StartUp): void {
  console.log(`\nStart-up: medians of ${ROUNDS} rounds\n`);
  printRow('', 'ms', '× node');
  printRow('node -e 0', whole(bareMs), '1.00');
  printRow(`boostercade ${RUN.join(' ')}`, whole(runMs), ratio.toFixed(2));
  console.log(`\nStart-up, at most ${MAX_RATIO} × node: ${verdict(ratio <= MAX_RATIO)}`);
}
