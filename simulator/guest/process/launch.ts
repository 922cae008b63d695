// The host's side of a guest process.

import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { messageOf } from '../../../hal/input-error.js';
import { packageFile } from '../../io/package-files.js';
import type { Terminal } from '../../io/terminal.js';
import type { Connect, ConnectionListener } from '../guest.js';
import { MEMORY_LIMIT_MIB, OUT_OF_MEMORY } from '../watchdog.js';
import { CHANNEL_FD, decodeMessage } from './channel.js';
import type { ToGuest } from './main.js';
import { COMPILED_FILE, mapStack } from './stack-trace.js';

/** Well over the watchdog's limit, since V8 would abort without saying where. */
const HEAP_LIMIT_MIB = 4 * MEMORY_LIMIT_MIB;

export interface GuestOptions {
  /** For one call into the game; 0 is none. */
  readonly timeLimitMs: number;
  readonly onOutput: Terminal['gameOutput'];
}

let spare: ChildProcess | undefined;

/** Starts the next guest's process now, so that it is ready when it is wanted. */
export function prepareProcess(): void {
  spare ??= startProcess();
}

/** @param code The compiled game, whose source map locates a crash. */
export function connectProcess(code: string, { timeLimitMs, onOutput }: GuestOptions): Connect {
  return (firstListener) => {
    const child = spare?.connected ? spare : startProcess();
    spare = undefined;
    const channel = child.stdio[CHANNEL_FD] as Socket;
    let listener: ConnectionListener | undefined = firstListener;
    let isOutOfMemory = false;
    let unanswered = 0;

    /** An idle guest does not keep the host running. */
    function countCalls(change: number): void {
      unanswered += change;
      for (const handle of [child, channel]) handle[unanswered > 0 ? 'ref' : 'unref']();
    }
    function send(message: ToGuest): void {
      // A process that has gone is reported when it closes.
      child.send(message, () => {});
    }
    function lost(message: string): void {
      listener?.crashed({ when: 'while running', ticks: 0, message, stack: '' });
    }
    createInterface({ input: channel }).on('line', (line) => {
      if (listener === undefined) return;
      const message = decodeMessage(line);
      if ('output' in message) {
        onOutput(message.output, message.stream);
      } else if ('crash' in message) {
        const stack = mapStack(message.crash.stack, COMPILED_FILE, code);
        listener.crashed({ ...message.crash, stack });
      } else {
        countCalls(-1);
        listener.replied(message);
      }
    });
    // Only V8 writes here, as it aborts.
    child.stderr?.on('data', (text) => {
      isOutOfMemory ||= /out of memory|invalid (array |table )?(size|length)/i.test(String(text));
    });
    child.on('error', (error) => lost(`its process did not start (${messageOf(error)})`));
    child.on('close', (status, signal) =>
      lost(isOutOfMemory ? OUT_OF_MEMORY : `its process ended (${signal ?? `status ${status}`})`),
    );
    send({ timeLimitMs });
    return {
      post(call) {
        countCalls(1);
        send(call);
      },
      end() {
        listener = undefined;
        child.kill('SIGKILL');
      },
    };
  };
}

/** It ends when the host does. */
function startProcess(): ChildProcess {
  const child = fork(packageFile('dist/guest.js'), {
    execArgv: [`--max-old-space-size=${HEAP_LIMIT_MIB}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
  });
  child.on('error', () => {}).unref();
  child.channel?.unref();
  for (const pipe of [child.stderr, child.stdio[CHANNEL_FD]]) (pipe as Socket).unref();
  return child;
}
