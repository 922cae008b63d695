// Gives one reader its mutations, under the watchdog.

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { type FormatName, mutationsOf } from './corpus.js';
import { isAccepted, readDwarf, readSave } from './verdict.js';
import type { Watched } from './watchdog.js';

export interface ReaderJob {
  readonly format: FormatName;
  readonly seed: number;
  /** It does the mutations from this number up to `count`. */
  readonly first: number;
  readonly count: number;
  readonly folder: string;
}

export interface ReaderTally {
  readonly accepted: number;
  readonly slowestMs: number;
}

/** Every other format is read as `check` reads it. */
const READERS: Partial<Record<FormatName, (file: string) => void>> = {
  dwarf: readDwarf,
  save: readSave,
};

const { job, caseNumber }: Watched<ReaderJob> = workerData;
const mutation = mutationsOf(job.format, job.seed);
let [accepted, slowestMs] = [0, 0];

for (let number = job.first; number < job.count; number++) {
  Atomics.store(caseNumber, 0, number);
  const { ending, bytes } = mutation(number);
  const file = join(job.folder, `mutation${ending}`);
  writeFileSync(file, bytes);
  const startMs = performance.now();
  if (await isAccepted(file, READERS[job.format])) accepted++;
  slowestMs = Math.max(slowestMs, performance.now() - startMs);
  // To write over a file makes some systems wait for the disk.
  rmSync(file, { force: true });
}
parentPort?.postMessage({ accepted, slowestMs } satisfies ReaderTally);
