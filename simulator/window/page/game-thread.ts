import type { InputSample } from '../../../hal/input-sample.js';
import type { RunSetup } from '../../../hal/machine.js';
import type { Reply, Request } from './worker-messages.js';

/** Enough to ride out a hiccup. Past it, a slow game runs slowly instead of building a queue. */
const MAX_UNANSWERED = 3;

/** One run of the game in a worker: samples go in, and each comes back with what it led to. */
export class GameThread {
  private readonly worker = new Worker('worker.js', { type: 'module' });
  private readonly unanswered: Request[] = [];
  private phase: 'starting' | 'running' | 'ended' = 'starting';

  constructor(
    setup: RunSetup,
    private readonly onReply: (request: Request, reply: Reply) => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = ({ message }) =>
      this.receive({ fault: message ?? 'the game did not load' });
    this.send({ kind: 'start', gameUrl: new URL('game.js', location.href).href, setup });
  }

  get isReady(): boolean {
    return this.phase === 'running' && this.unanswered.length < MAX_UNANSWERED;
  }

  tick(sample: InputSample): void {
    this.send({ kind: 'tick', sample });
  }

  end(): void {
    this.phase = 'ended';
    this.worker.terminate();
  }

  private send(request: Request): void {
    this.unanswered.push(request);
    this.worker.postMessage(request);
  }

  private receive(reply: Reply): void {
    const request = this.unanswered.shift();
    if (this.phase === 'ended' || request === undefined) return;
    if ('fault' in reply) this.end();
    else this.phase = 'running';
    this.onReply(request, reply);
  }
}
