import { findSourceMap } from 'node:module';
import { createContext, Script } from 'node:vm';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { GameFault } from '../../../hal/game-fault.js';
import { errorCode } from '../../../hal/input-error.js';
import { finish, type Steps } from '../../core/logging.js';
import { packageFile } from '../../io/package-files.js';
import { describeOverrun, Pulse } from '../heartbeat.js';
import { formatCalls, toOriginal } from './stack-trace.js';
import type { LookoutOrders, Sighting } from './watchdog-thread.js';

/** The timer is set again after this much work, since setting it costs more than most ticks. */
const SLICE_MS = 20;

/** Stops a game that is stuck in one call, and says where. */
export class TimeLimit {
  /** Games are run through its `follow`. */
  readonly pulse = new Pulse();
  private readonly context = createContext({});
  // Named like Node's own code, so that it is left out of a game's stack trace.
  private readonly callWork = new Script('work()', { filename: 'node:time-limit' });
  private readonly workCount = new Int32Array(new SharedArrayBuffer(4));
  private readonly sightings = new MessageChannel();
  private lookout: Worker | undefined;

  /** 0 is no limit. */
  constructor(readonly limitMs: number) {}

  /** Runs all the steps. The limit is on each. */
  finish<Result>(gameName: string, steps: Steps<Result>): Result {
    if (this.limitMs === 0) return finish(steps);
    for (;;) {
      const next = this.run(gameName, () => {
        const endMs = Date.now() + SLICE_MS;
        let step = steps.next();
        while (!step.done && Math.abs(endMs - Date.now()) <= SLICE_MS) step = steps.next();
        return step;
      });
      if (next.done) return next.value;
    }
  }

  /** `node:vm` is the one way to break into an endless loop from the thread that is in it. */
  run<Result>(gameName: string, work: () => Result, when?: string): Result {
    if (this.limitMs === 0) return work();
    this.lookout ??= this.postLookout();
    this.context.work = work;
    const count = Atomics.add(this.workCount, 0, 1) + 1;
    try {
      const options = { timeout: this.limitMs + 2 * SLICE_MS, displayErrors: false };
      return this.callWork.runInContext(this.context, options);
    } catch (error) {
      if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      const overrun = new Error(describeOverrun(this.limitMs));
      overrun.stack = this.takeStack(count);
      throw GameFault.of(gameName, when ?? this.pulse.when, 0, overrun);
    } finally {
      Atomics.add(this.workCount, 0, 1);
    }
  }

  private postLookout(): Worker {
    const port = this.sightings.port2;
    const workerData: LookoutOrders = {
      workCount: this.workCount,
      patienceMs: this.limitMs / 4,
      port,
    };
    const options = { workerData, transferList: [port], execArgv: [] };
    const lookout = new Worker(packageFile('dist/lookout.js'), options);
    // Without it, as in a Node that has no inspector, a loop is still stopped. Only its line is lost.
    lookout.on('error', () => {}).unref();
    return lookout;
  }

  private takeStack(count: number): string {
    for (;;) {
      const sighting: Sighting | undefined = receiveMessageOnPort(this.sightings.port1)?.message;
      if (sighting === undefined) return '';
      if (sighting.workCount !== count) continue;
      return formatCalls(sighting.calls.map((call) => toOriginal(call, findSourceMap(call.file))));
    }
  }
}
