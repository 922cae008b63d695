// The host's side of a guest process.

import { fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { messageOf } from '../../../hal/input-error.js';
import { showOnce } from '../../core/kit-warnings.js';
import { packageFile } from '../../io/package-files.js';
import type { Terminal } from '../../io/terminal.js';
import type { Connect, GuestConnection, GuestListener } from '../guest.js';
import type { GuestCall } from '../messages.js';
import { MEMORY_LIMIT_MIB, OUT_OF_MEMORY } from '../watchdog.js';
import { CHANNEL_FD, decodeMessage, type ToGuest, type ToHost } from './channel.js';
import type { ChipListener } from './chip-reporter.js';
import { COMPILED_FILE, mapStack } from './stack-trace.js';

/** Well over the watchdog's limit, since V8 would abort without saying where. */
const HEAP_LIMIT_MIB = 4 * MEMORY_LIMIT_MIB;

export interface GuestOptions {
  /** For one call into the game; 0 is none. */
  readonly timeLimitMs: number;
  readonly onOutput: Terminal['gameOutput'];
  /** For a compiled image, which runs in place. */
  readonly chipListener?: ChipListener | undefined;
  /** How many guests run at once, and so how many processes are worth keeping. Default: 1. */
  readonly jobs?: number | undefined;
}

interface Client extends GuestOptions {
  /** The compiled game, whose source map locates a crash. */
  readonly code: string;
  readonly listener: GuestListener;
}

const spares: GuestProcess[] = [];

/** Starts the next guest's process now, so that it is ready when it is wanted. */
export function prepareProcess(): void {
  if (spares.length === 0) spares.push(new GuestProcess());
}

export function connectProcess(code: string, options: GuestOptions): Connect {
  return (listener) => {
    const spare = spares.pop();
    const guest = spare?.isAlive ? spare : new GuestProcess();
    guest.attach({ ...options, code, listener });
    return guest;
  };
}

/** It ends when the host does, and keeps the host running only while a call is unanswered. */
class GuestProcess implements GuestConnection {
  private readonly child = fork(packageFile('dist/guest.js'), [String(process.pid)], {
    execArgv: [`--max-old-space-size=${HEAP_LIMIT_MIB}`],
    // The host would show a coloured log's escape codes as text.
    env: { ...process.env, FORCE_COLOR: undefined },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
  });
  private readonly channel = this.child.stdio[CHANNEL_FD] as Socket;
  private client: Client | undefined;
  private unanswered = 0;
  private isReusable = false;

  constructor() {
    const { child } = this;
    let isOutOfMemory = false;
    createInterface({ input: this.channel }).on('line', (line) => {
      if (this.client) this.receive(decodeMessage(line), this.client);
    });
    // Only V8 writes here, as it aborts.
    (child.stderr as Socket).unref().on('data', (text) => {
      isOutOfMemory ||= /out of memory|invalid (array |table )?(size|length)/i.test(String(text));
    });
    child.on('error', (error) => this.lost(`its process did not start (${messageOf(error)})`));
    child.on('close', (status, signal) => {
      const ended = `its process ended (${signal ?? `status ${status}`})`;
      this.lost(isOutOfMemory ? OUT_OF_MEMORY : ended);
    });
    child.channel?.unref();
    this.countCalls(0);
  }

  get isAlive(): boolean {
    return this.child.connected;
  }

  attach(client: Client): void {
    this.client = client;
    this.send({ timeLimitMs: client.timeLimitMs });
  }

  post(call: GuestCall): void {
    this.isReusable = false;
    this.countCalls(1);
    this.send(call);
  }

  /** A process that the game has left as it found it serves the next, since starting one is slow. */
  end(): void {
    const hasRoom = spares.length < (this.client?.jobs ?? 1);
    this.client = undefined;
    if (this.isReusable && hasRoom) spares.push(this);
    else this.child.kill('SIGKILL');
  }

  private send(message: ToGuest): void {
    // A process that has gone is reported when it closes.
    this.child.send(message, () => {});
  }

  private receive(message: ToHost, { code, listener, onOutput }: Client): void {
    if ('output' in message) {
      onOutput(message.output, message.stream);
    } else if ('warning' in message) {
      showOnce(message.warning, onOutput);
    } else if ('crash' in message) {
      this.isReusable = false;
      const stack = mapStack(message.crash.stack, COMPILED_FILE, code);
      listener.crashed({ ...message.crash, stack });
    } else {
      this.countCalls(-1);
      this.isReusable = message.isReusable && this.unanswered === 0;
      listener.replied(message);
    }
  }

  private lost(message: string): void {
    this.isReusable = false;
    this.client?.listener.crashed({ when: 'while running', ticks: 0, message, stack: '' });
  }

  private countCalls(change: number): void {
    this.unanswered += change;
    const method = this.unanswered > 0 ? 'ref' : 'unref';
    for (const handle of [this.child, this.channel, this.child.stderr as Socket]) handle[method]();
  }
}
