// The page's side of a guest in a Web Worker.

import type { Connect, GuestConnection, GuestListener } from '../../guest/guest.js';
import { HEARTBEAT_BYTES, Heartbeat } from '../../guest/heartbeat.js';
import type { GuestCall } from '../../guest/messages.js';
import { Watchdog } from '../../guest/watchdog.js';
import type { FromWorker, ToWorker } from '../worker/serve-page.js';

const CHECK_MS = 250;
const NOT_LOADED =
  "its worker did not load. Reload the page; a site's Content-Security-Policy must allow blob: workers";

export interface WorkerOptions {
  readonly startWorker: () => Worker;
  /** 0 is none. */
  readonly timeLimitMs: number;
  readonly onLogs?: (lines: readonly string[]) => void;
  /** Is told when a call has taken a quarter of a second, and again if it then ends well. */
  readonly onStall?: (isStalled: boolean) => void;
  /** Is told the tick that a call has reached, four times a second. */
  readonly onProgress?: (ticks: number) => void;
}

export function connectWorker(options: WorkerOptions): Connect {
  return (listener) => new WorkerConnection(options, listener);
}

class WorkerConnection implements GuestConnection {
  private readonly worker: Worker;
  // Only an isolated page can share memory, and in WebKitGTK not even that.
  private readonly sharedMemory =
    crossOriginIsolated && typeof SharedArrayBuffer === 'function'
      ? new SharedArrayBuffer(HEARTBEAT_BYTES)
      : undefined;
  private readonly heartbeat = new Heartbeat(this.sharedMemory);
  private timer: number | undefined;
  private unanswered = 0;
  private isImported = false;
  private isStalled = false;

  constructor(
    private readonly options: WorkerOptions,
    private readonly listener: GuestListener,
  ) {
    this.worker = options.startWorker();
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = ({ message = NOT_LOADED }) => this.crash(message);
    this.worker.postMessage({ heartbeat: this.sharedMemory } satisfies ToWorker);
  }

  post(call: GuestCall): void {
    this.worker.postMessage(call satisfies ToWorker);
    if (++this.unanswered === 1) this.startWatchdog();
  }

  end(): void {
    this.worker.terminate();
    this.worker.onmessage = this.worker.onerror = null;
    clearInterval(this.timer);
    this.setStalled(false);
  }

  private receive(message: FromWorker): void {
    if (message === 'imported') {
      this.isImported = true;
      return;
    }
    if ('beat' in message) {
      this.heartbeat.setCells(message.beat);
      return;
    }
    if (message.logs.length > 0) this.options.onLogs?.(message.logs);
    if ('crash' in message) {
      this.listener.crashed(message.crash);
    } else {
      if (--this.unanswered === 0) clearInterval(this.timer);
      this.setStalled(false);
      this.listener.replied(message);
    }
  }

  private startWatchdog(): void {
    const watchdog = new Watchdog(this.heartbeat, this.options.timeLimitMs);
    this.timer = setInterval(() => {
      if (!this.isImported) return;
      this.setStalled(true);
      this.options.onProgress?.(this.heartbeat.position.ticks);
      const overrun = watchdog.check(CHECK_MS);
      if (overrun !== undefined) this.crash(overrun);
    }, CHECK_MS);
  }

  private setStalled(isStalled: boolean): void {
    if (isStalled !== this.isStalled) this.options.onStall?.(isStalled);
    this.isStalled = isStalled;
  }

  private crash(message: string): void {
    const position = this.isImported ? this.heartbeat.position : { when: 'to load', ticks: 0 };
    // The stall did not end well, so its end is not told.
    this.isStalled = false;
    this.listener.crashed({ ...position, message, stack: '' });
  }
}
