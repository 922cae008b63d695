// A thread that watches the main one. When that has been stuck for a while, it breaks in as a
// debugger would, and reports which calls were under way.

import { Session } from 'node:inspector';
import { type MessagePort, workerData } from 'node:worker_threads';
import type { Call } from './stack-trace.js';

export interface LookoutOrders {
  /** Counts up as each piece of work starts and again as it ends, so it is odd during one. */
  readonly workCount: Int32Array;
  readonly patienceMs: number;
  readonly port: MessagePort;
}

export interface Sighting {
  readonly workCount: number;
  readonly calls: readonly Call[];
}

const { workCount, patienceMs, port } = workerData as LookoutOrders;
// On a busy machine this thread starts late, and the main one may be stuck already.
let lastCount = Atomics.load(workCount, 0);
let reportedCount = 0;

function breakIn(count: number): void {
  const session = new Session();
  const urls = new Map<string, string>();
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
  session.on('Debugger.paused', ({ params }) => {
    const calls = params.callFrames.map(({ functionName, location }) => ({
      name: functionName,
      file: urls.get(location.scriptId) ?? '',
      line: location.lineNumber + 1,
      column: (location.columnNumber ?? 0) + 1,
    }));
    port.postMessage({ workCount: count, calls } satisfies Sighting);
    session.disconnect();
  });
  session.post('Debugger.enable', () => session.post('Debugger.pause'));
}

setInterval(() => {
  const count = Atomics.load(workCount, 0);
  if (count % 2 === 1 && count === lastCount && count !== reportedCount) {
    reportedCount = count;
    breakIn(count);
  }
  lastCount = count;
}, patienceMs);
