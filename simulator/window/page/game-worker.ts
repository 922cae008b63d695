import { GameFault } from '../../../hal/game-fault.js';
import { type RunRequest, toFault } from '../../core/live-run.js';
import type { EngineLink, Reply } from '../../core/timeline.js';
import { describeOverrun, PULSE_BYTES, Pulse } from '../../guest/heartbeat.js';
import type { Answer, Load, Order } from '../../guest/messages.js';
import type { Job, JobResults } from '../worker/jobs.js';

const CHECK_MS = 250;

export interface ThreadOptions {
  readonly gameName: string;
  readonly startWorker: () => Worker;
  /** Asked each time that a worker starts. */
  readonly gameUrl: () => string;
  /** 0 is none. */
  readonly timeLimitMs: number;
}

type Outcome = Exclude<Answer, 'loaded'>;

/** A game in a worker, which is started when it is needed and ended if it gets stuck. */
export class GameThread implements EngineLink {
  private worker: Worker | undefined;
  private pulse = new Pulse();
  private isLoaded = false;
  private watchdog: number | undefined;
  private onOutcome: ((outcome: Outcome) => void) | undefined;
  /** What the game threw between ticks, from a timer of its own. */
  private strayError: string | undefined;
  /** Where the run will be once the request under way is done. */
  private ticks = 0;

  constructor(private readonly options: ThreadOptions) {}

  send(run: RunRequest, onReply: (reply: Reply) => void): void {
    this.ticks = (run.setup ? 0 : this.ticks) + run.inputs.length;
    this.post({ run }, (outcome) => onReply(outcome as Reply));
  }

  /** Rejects with the message of whatever went wrong. The worker ends with the job. */
  do<Kind extends Job['kind']>(job: Job & { readonly kind: Kind }): Promise<JobResults[Kind]> {
    return new Promise((resolve, reject) =>
      this.post({ job }, (outcome) => {
        this.end();
        if ('result' in outcome) resolve(outcome.result as JobResults[Kind]);
        else if ('fault' in outcome) reject(new Error(outcome.fault.message));
      }),
    );
  }

  end(): void {
    this.worker?.terminate();
    clearInterval(this.watchdog);
    this.worker = this.onOutcome = this.strayError = undefined;
  }

  private post(order: Order, onOutcome: (outcome: Outcome) => void): void {
    this.onOutcome = onOutcome;
    if (this.strayError !== undefined) {
      this.stop('between ticks', this.strayError, this.ticks);
      return;
    }
    this.worker ??= this.startWorker();
    this.worker.postMessage(order);
    this.watch();
  }

  private startWorker(): Worker {
    const { gameName, gameUrl, startWorker } = this.options;
    const worker = startWorker();
    // Only an isolated page can share memory. Any other sends one tick at a time, and knows which.
    this.pulse = new Pulse(crossOriginIsolated ? new SharedArrayBuffer(PULSE_BYTES) : undefined);
    this.isLoaded = false;
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (worker !== this.worker) return;
      if (data === 'loaded') this.isLoaded = true;
      else this.deliver(data);
    };
    worker.onerror = ({ message = 'it did not load' }) => {
      if (worker !== this.worker) return;
      if (this.onOutcome) this.stop('between ticks', message, this.ticks);
      else this.strayError = message;
    };
    worker.postMessage({ gameName, gameUrl: gameUrl(), pulse: this.pulse.memory } satisfies Load);
    return worker;
  }

  /** It counts its own checks, not the time, so that a computer that slept is not a game that stuck. */
  private watch(): void {
    const { timeLimitMs } = this.options;
    if (timeLimitMs === 0) return;
    let { beats } = this.pulse;
    let stillMs = 0;
    this.watchdog = setInterval(() => {
      stillMs = this.isLoaded && this.pulse.beats === beats ? stillMs + CHECK_MS : 0;
      beats = this.pulse.beats;
      if (stillMs < timeLimitMs) return;
      const { when, ticks } = crossOriginIsolated
        ? this.pulse
        : { when: `at tick ${this.ticks}`, ticks: this.ticks };
      this.stop(when, describeOverrun(timeLimitMs), ticks);
    }, CHECK_MS);
  }

  private stop(when: string, why: string, ticks: number): void {
    const { onOutcome } = this;
    this.end();
    onOutcome?.({ fault: toFault(GameFault.of(this.options.gameName, when, 0, why), ticks) });
  }

  private deliver(outcome: Outcome): void {
    const { onOutcome } = this;
    clearInterval(this.watchdog);
    this.onOutcome = undefined;
    onOutcome?.(outcome);
  }
}
