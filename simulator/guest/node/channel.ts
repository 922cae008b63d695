// The pipe from a guest process to its host. Writing to it blocks, so that what a game printed
// arrives in order, and arrives even if the game then hangs or is killed.

import { writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Crash, GuestCall, Reply } from '../messages.js';

/** After stdin, stdout, stderr and the IPC channel that brings the calls. */
export const CHANNEL_FD = 4;

/** The time limit, and then calls. */
export type ToGuest = GuestCall | { readonly timeLimitMs: number };

export type ToHost =
  /** `isReusable`: nothing of the game is left running or changed, so another may follow it. */
  | (Reply & { readonly isReusable: boolean })
  | { readonly crash: Crash }
  | { readonly warning: string }
  | { readonly output: string; readonly stream: 'stdout' | 'stderr' };

/** A line for each message. Either of the process's threads may send. */
export function sendToHost(message: ToHost): void {
  // JSON is much quicker for a line of logging, but a reply may hold typed arrays.
  const line =
    'output' in message ? JSON.stringify(message) : serialize(message).toString('base64');
  try {
    writeFileSync(CHANNEL_FD, `${line}\n`);
  } catch {
    die();
  }
}

export function decodeMessage(line: string): ToHost {
  return line.startsWith('{') ? JSON.parse(line) : deserialize(Buffer.from(line, 'base64'));
}

export function reportCrash(crash: Crash): void {
  sendToHost({ crash });
  die();
}

/** Runs no more code, not even a game's own exit handlers. */
export function die(): void {
  process.kill(process.pid, 'SIGKILL');
}
