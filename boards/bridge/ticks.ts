import { TICK_MS } from '../../hal/constants.js';
import { IDLE_INPUT, type InputSample } from '../../hal/input-sample.js';
import { COUNTER_MASK, type InputReport } from '../protocol/messages.js';
import type { Clock } from './clock.js';

/**
 * One input sample for each tick after `last`, up to and including `report`. A tick whose report
 * was lost repeats the stick and buttons of `last`. Presses are assigned to the latest ticks.
 */
export function ticksBetween(last: InputReport, report: InputReport): InputSample[] {
  const count = (report.tick - last.tick) & COUNTER_MASK;
  const presses = report.pressCounts.map(
    (total, button) => (total - (last.pressCounts[button] as number)) & COUNTER_MASK,
  );
  return Array.from({ length: count }, (_, index) => {
    const ticksLeft = count - index;
    const { stickX, stickY, held } = ticksLeft === 1 ? report : last;
    const pressed = presses.reduce(
      (bits, n, button) => bits | (n >= ticksLeft ? 1 << button : 0),
      0,
    );
    return { ...IDLE_INPUT, stickX, stickY, held, pressed };
  });
}

/** A game that is behind gets this long to catch up. Ticks that it has not reached by then are skipped. */
const CATCH_UP_MS = 2 * TICK_MS;
/** A single tick that takes this long is reported, even if none is skipped. */
const LONG_STALL_MS = 500;

/** Hands a board's ticks to the game, one at a time. A slow game skips ticks, but never a press. */
export class TickQueue {
  /** How long a tick took, the first time that the game could not keep up. */
  slowTickMs: number | undefined;
  /** For each button, presses that the game has yet to be given. */
  private pendingPresses = [0, 0, 0];
  private readonly waiting: InputSample[] = [];
  private isBusy = false;

  /** @param tick May return a promise, which the next tick waits for. */
  constructor(
    private readonly clock: Clock,
    private readonly tick: (sample: InputSample) => void | Promise<void>,
  ) {}

  /** Settles once the queue is empty, or at once if an earlier call is still emptying it. */
  async run(samples: readonly InputSample[]): Promise<void> {
    this.waiting.push(...samples);
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.waiting.length > 0) await this.runBatch(this.waiting.splice(0));
    this.isBusy = false;
  }

  private async runBatch(samples: readonly InputSample[]): Promise<void> {
    const startMs = this.clock.nowMs();
    let ran = 0;
    for (const sample of samples) {
      this.pendingPresses = this.pendingPresses.map(
        (n, button) => n + ((sample.pressed >> button) & 1),
      );
      if (this.clock.nowMs() - startMs > CATCH_UP_MS) continue;
      const pressed = this.pendingPresses.reduce(
        (bits, n, button) => bits | (Math.sign(n) << button),
        0,
      );
      this.pendingPresses = this.pendingPresses.map((n) => Math.max(n - 1, 0));
      const running = this.tick({ ...sample, pressed });
      if (running) await running;
      ran++;
    }
    const tookMs = this.clock.nowMs() - startMs;
    if (ran < samples.length || tookMs > LONG_STALL_MS) this.slowTickMs ??= tookMs / ran;
  }
}
