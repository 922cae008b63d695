// A game runs as a guest: in a worker or a process of its own, which the host can end at any time.

import { GameFault } from '../../hal/game-fault.js';
import type { Readout, RunRequest } from '../core/live-run.js';
import type { LiveRunLink } from '../core/timeline.js';
import { type Crash, type GuestCall, type Reply, toError, toFault } from './messages.js';

/** One worker or process. After `end` or a crash, its listener hears nothing more. */
export interface GuestConnection {
  post(call: GuestCall): void;
  end(): void;
}

export interface GuestListener {
  replied(reply: Reply): void;
  crashed(crash: Crash): void;
}

export type Connect = (listener: GuestListener) => GuestConnection;

type Method = (...args: never[]) => unknown;

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The host's handle on a guest. It connects when it is first called, and again after it has ended. */
export class Guest<Service extends { readonly [Name in keyof Service]: Method }> {
  private connection: GuestConnection | undefined;
  private pending: PendingCall[] = [];
  /** A crash that came while no call was waiting. The next call fails with it. */
  private unreported: GameFault | undefined;

  /**
   * @param name What messages call the game until it has loaded and given its own name.
   * @param source Tells the guest where the game's module is.
   */
  constructor(
    public name: string,
    private readonly source: string,
    private readonly connect: Connect,
  ) {}

  /** Settles once the game has loaded. */
  async load(): Promise<void> {
    await this.post({ method: 'ping', args: [] });
  }

  /** Rejects with what the method threw, or with a `GameFault` if the guest crashed. */
  call<Name extends keyof Service & string>(
    method: Name,
    ...args: Parameters<Service[Name]>
  ): Promise<Awaited<ReturnType<Service[Name]>>> {
    return this.post({ method, args }) as Promise<Awaited<ReturnType<Service[Name]>>>;
  }

  /** Calls that are still waiting never settle. */
  end(): void {
    this.connection?.end();
    this.connection = this.unreported = undefined;
    this.pending = [];
  }

  private post(call: GuestCall): Promise<unknown> {
    const { unreported } = this;
    this.unreported = undefined;
    if (unreported) return Promise.reject(unreported);
    this.connection ??= this.open();
    const { connection } = this;
    return new Promise((resolve, reject) => {
      this.pending.push({ resolve, reject });
      connection.post(call);
    });
  }

  private open(): GuestConnection {
    const connection = this.connect({
      replied: (reply) => {
        const call = this.pending.shift();
        if ('result' in reply) call?.resolve(reply.result);
        else call?.reject(toError(reply.failure));
      },
      crashed: ({ when, ticks, message, stack }) => {
        const fault = new GameFault(`${this.name} failed ${when}: ${message}`, ticks, { stack });
        if (this.fail(fault) === 0) this.unreported = fault;
      },
    });
    this.pending.push({
      resolve: (name) => {
        this.name = String(name);
      },
      reject: (error) => this.fail(error),
    });
    connection.post({ method: 'load', args: [this.name, this.source] });
    return connection;
  }

  /** Returns how many calls were waiting. */
  private fail(error: Error): number {
    const { pending } = this;
    this.end();
    for (const call of pending) call.reject(error);
    return pending.length;
  }
}

interface LiveGuest {
  call(method: 'run', request: RunRequest): Promise<Readout>;
  end(): void;
}

/** Lets a timeline run its game in a guest. `nextGuest` is asked again after each reset or reload. */
export function linkTo(nextGuest: () => LiveGuest): LiveRunLink {
  let guest: LiveGuest | undefined;
  let requests = 0;
  return {
    send(request, onReply) {
      const number = ++requests;
      guest ??= nextGuest();
      guest
        .call('run', request)
        .then(
          (readout) => ({ readout }),
          (error: unknown) => ({ fault: toFault(error) }),
        )
        // A reply that was already on its way when the request was given up is dropped.
        .then((reply) => number === requests && onReply(reply));
    },
    end() {
      requests++;
      guest?.end();
      guest = undefined;
    },
  };
}
