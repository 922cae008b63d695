// A guest process. It guards against a game's accidents; it is no sandbox for hostile code.

import { Worker } from 'node:worker_threads';
import { stackOf } from '../../../hal/game-fault.js';
import { messageOf } from '../../../hal/input-error.js';
import type { Cartridge } from '../../../hal/machine.js';
import { takeWarnings } from '../../core/kit-warnings.js';
import { isLoggingMuted } from '../../core/logging.js';
import { packageFile } from '../../io/package-files.js';
import type { GameModule } from '../game-module.js';
import { serveGuest } from '../guest-server.js';
import { HEARTBEAT_BYTES, Heartbeat } from '../heartbeat.js';
import { trackTimers } from '../timers.js';
import { die, reportCrash, sendToHost, type ToGuest } from './channel.js';
import { GameService } from './game-service.js';
import { importCode } from './import-code.js';
import { snapshotGlobals, uncheckedGlobals } from './snapshot-globals.js';
import type { WatchdogMessage, WatchdogSetup } from './watchdog-thread.js';

const IDLE_BEAT_MS = 200;
/** The channel from the host, and the timer that `finishTimers` returns from. */
const OWN_RESOURCES = ['PipeWrap', 'Timeout'];
/** Node cannot unload a game, so a process that has grown to this is given no other. */
const MAX_REUSED_BYTES = 160 * 2 ** 20;

const heartbeat = new Heartbeat(new SharedArrayBuffer(HEARTBEAT_BYTES));
const workerData: WatchdogSetup = { heartbeat: heartbeat.memory, hostPid: Number(process.argv[2]) };
const watchdog = new Worker(packageFile('dist/watchdog.js'), { workerData, execArgv: [] });
const tellWatchdog = (message: WatchdogMessage): void => watchdog.postMessage(message);
// Only the channel from the host keeps the process running, so any other resource is a game's.
watchdog.unref();
setInterval(() => heartbeat.beat(), IDLE_BEAT_MS).unref();

function crash(thrown: unknown): void {
  reportCrash({ ...heartbeat.position, message: messageOf(thrown), stack: stackOf(thrown) });
}
process.on('uncaughtException', crash);
process.on('unhandledRejection', crash);
// This runs inside process.exit(), so the stack shows who called it.
process.on('exit', (status) => crash(new Error(`it called process.exit(${status}); remove that`)));
process.on('disconnect', die);
// Ctrl-C reaches this process too. The host decides when it ends.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => {});
process.setSourceMapsEnabled(true);

for (const stream of ['stdout', 'stderr'] as const) {
  process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (!isLoggingMuted()) sendToHost({ output: Buffer.from(chunk).toString(), stream });
    const onWritten = rest.at(-1);
    if (typeof onWritten === 'function') process.nextTick(onWritten);
    return true;
  };
}

takeWarnings((warning) => sendToHost({ warning }));

const finishTimers = trackTimers(() => heartbeat.beat());
const UNCHECKED_GLOBALS = uncheckedGlobals();
const restoreGlobals = snapshotGlobals();
/** Set once a game has touched what it shares with the process. No other game is then loaded here. */
let isTainted = false;
let isSettled = false;

function undoGlobals(): void {
  if (restoreGlobals()) isTainted = true;
}

function importModule(code: string): Promise<GameModule> {
  if (UNCHECKED_GLOBALS.test(code.slice(0, code.lastIndexOf('sourceMappingURL')))) isTainted = true;
  return importCode(code);
}

async function settle(): Promise<void> {
  await finishTimers();
  undoGlobals();
  if (process.getActiveResourcesInfo().some((kind) => !OWN_RESOURCES.includes(kind)))
    isTainted = true;
  isSettled = true;
}

/** What one run does to the globals reaches neither the next run, nor the report on it. */
function createService(cartridge: Cartridge): GameService {
  undoGlobals();
  const boot: Cartridge['boot'] = (setup) => {
    undoGlobals();
    return cartridge.boot(setup);
  };
  return new GameService({ ...cartridge, boot }, settle);
}

const answer = serveGuest({ importModule, createService, heartbeat }, (reply) => {
  const isReusable = isSettled && !isTainted && process.memoryUsage.rss() < MAX_REUSED_BYTES;
  isSettled = false;
  sendToHost({ ...reply, isReusable });
});
process.on('message', (message: ToGuest) => {
  if ('timeLimitMs' in message) return tellWatchdog(message);
  // A long script is no part of what the game has allocated.
  if (/^(finishScript|mark)$/.test(message.method))
    tellWatchdog({ baselineBytes: process.memoryUsage.rss() });
  answer(message);
});
