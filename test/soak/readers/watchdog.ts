// Runs numbered cases in a thread that can be ended, so that a hang or a flood is only a finding.

import { Worker } from 'node:worker_threads';
import { messageOf } from '../../../hal/input-error.js';
import { MIB } from '../../../simulator/io/read-file.js';

const CHECK_MS = 50;

export interface Limits {
  /** For one case. */
  readonly timeMs: number;
  /** For the thread's heap, and again for the growth of the whole process, which has its buffers. */
  readonly memoryMib: number;
}

/** The thread's `workerData`. */
export interface Watched<Job> {
  readonly job: Job;
  /** The thread keeps the number of the case that it is on in here. */
  readonly caseNumber: Int32Array;
}

export type Ending<Result> =
  { readonly result: Result } | { readonly problem: string; readonly caseNumber: number };

/** The program ends well by posting its result. */
export function runWatched<Job, Result>(
  program: string,
  job: Job,
  { timeMs, memoryMib }: Limits,
): Promise<Ending<Result>> {
  const caseNumber = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const startBytes = process.memoryUsage.rss();
  const worker = new Worker(program, {
    workerData: { job, caseNumber } satisfies Watched<Job>,
    // The stack is that of a main thread, where the readers really run.
    resourceLimits: { maxOldGenerationSizeMb: memoryMib, stackSizeMb: 1 },
  });
  return new Promise((resolve) => {
    let ending: Ending<Result> | undefined;
    function stop(problem: string): void {
      ending ??= { problem, caseNumber: Atomics.load(caseNumber, 0) };
      void worker.terminate();
    }
    let [lastCase, stillMs] = [0, 0];
    // It counts its own checks, not the time, so that a computer that slept is not a hang.
    const watch = setInterval(() => {
      const current = Atomics.load(caseNumber, 0);
      stillMs = current === lastCase ? stillMs + CHECK_MS : 0;
      lastCase = current;
      if (stillMs >= timeMs) stop(`it hangs for over ${timeMs} ms`);
      if (process.memoryUsage.rss() - startBytes > memoryMib * MIB) {
        stop(`it takes over ${memoryMib} MiB of memory`);
      }
    }, CHECK_MS);
    worker.on('message', (result: Result) => {
      ending ??= { result };
    });
    worker.on('error', (error) => stop(`it crashes: ${messageOf(error)}`));
    worker.on('exit', () => {
      clearInterval(watch);
      resolve(ending ?? { problem: 'it exits', caseNumber: Atomics.load(caseNumber, 0) });
    });
  });
}
