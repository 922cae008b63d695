// Watches a guest process from a second thread. When the game hangs or keeps allocating, this
// breaks in as a debugger would, tells the host where the game was, and kills the process.

import { once } from 'node:events';
import type { Debugger } from 'node:inspector';
import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Heartbeat } from '../heartbeat.js';
import { MEMORY_LIMIT_MIB, OUT_OF_MEMORY, Watchdog } from '../watchdog.js';
import { die, reportCrash } from './channel.js';

export interface WatchdogSetup {
  readonly heartbeat: ArrayBufferLike;
  readonly hostPid: number;
}

export type WatchdogMessage = { readonly timeLimitMs: number } | { readonly baselineBytes: number };

const CHECK_MS = 50;
/** A game that is inside one long native call cannot be paused, and is reported without a line. */
const PAUSE_WAIT_MS = 5000;
/** Between ticks the pause may land in Node's own queues. The game is this near, if it is running. */
const MAX_STEPS = 200;

const setup = workerData as WatchdogSetup;
const heartbeat = new Heartbeat(setup.heartbeat);
let watchdog = new Watchdog(heartbeat, 0);
let baselineBytes = process.memoryUsage.rss();

parentPort?.on('message', (message: WatchdogMessage) => {
  if ('timeLimitMs' in message) watchdog = new Watchdog(heartbeat, message.timeLimitMs);
  else baselineBytes = message.baselineBytes;
});

/** Reports the crash, unless the main thread turns out to be busy with the simulator's own work. */
async function breakIn(message: string): Promise<void> {
  const { Session } = await import('node:inspector');
  const { COMPILED_FILE, formatStack } = await import('./stack-trace.js');
  const session = new Session();
  const urls = new Map<string, string>();
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
  session.post('Debugger.enable');
  try {
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const paused = once(session, 'Debugger.paused');
      session.post(steps === 0 ? 'Debugger.pause' : 'Debugger.stepInto');
      const [event] = await Promise.race([paused, setTimeout(PAUSE_WAIT_MS, [])]);
      if (event === undefined) return;
      const { callFrames } = event.params as Debugger.PausedEventDataType;
      const frames = callFrames.map(({ functionName, location }) => ({
        name: functionName,
        file: urls.get(location.scriptId) ?? '',
        line: location.lineNumber + 1,
        column: (location.columnNumber ?? 0) + 1,
      }));
      if (frames.some(({ file }) => file.endsWith(COMPILED_FILE))) {
        reportCrash({ ...heartbeat.position, message, stack: formatStack(frames) });
      }
    }
  } finally {
    session.disconnect();
  }
}

for (;;) {
  await setTimeout(CHECK_MS);
  if (process.ppid !== setup.hostPid) die();
  const grownMib = (process.memoryUsage.rss() - baselineBytes) / 2 ** 20;
  const problem = grownMib > MEMORY_LIMIT_MIB ? OUT_OF_MEMORY : watchdog.check(CHECK_MS);
  if (problem === undefined) continue;
  // It fails in a Node that was built with no inspector.
  await breakIn(problem).catch(() => {});
  if (heartbeat.isInGame) reportCrash({ ...heartbeat.position, message: problem, stack: '' });
}
