import { setImmediate } from 'node:timers/promises';
import type { EmulatedBoard } from '../emulator/board.js';
import type { Clock } from './clock.js';
import { EmulatedBinding } from './emulated-binding.js';

interface Timer {
  readonly atMs: number;
  readonly callback: () => void;
}

/**
 * An emulated board and the clock that the bridge shares with it. Time moves a millisecond at a
 * time, and the host does all its work between two of them, so a run is the same on any machine.
 */
export class Emulation implements Clock {
  readonly binding: EmulatedBinding;
  private elapsedMs = 0;
  private readonly holds: Promise<unknown>[] = [];
  private readonly timers = new Set<Timer>();

  constructor(readonly board: EmulatedBoard) {
    this.binding = new EmulatedBinding(board);
  }

  nowMs(): number {
    return this.elapsedMs;
  }

  after(delayMs: number, callback: () => void): () => void {
    const timer = { atMs: this.elapsedMs + delayMs, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  async runFor(durationMs: number): Promise<void> {
    const endMs = this.elapsedMs + durationMs;
    await this.runUntil(() => this.elapsedMs >= endMs);
  }

  async runUntil(isDone: () => boolean): Promise<void> {
    await this.waitForHost();
    while (!isDone()) if (this.step()) await this.waitForHost();
  }

  /** Stops the clock until `work` has settled, so that its real duration cannot change the run. */
  holdFor(work: Promise<unknown>): void {
    this.holds.push(work);
  }

  /** Advances virtual time until `work` has settled, and returns its result. */
  async finish<Result>(work: Promise<Result>): Promise<Result> {
    let hasEnded = false;
    const end = (): void => {
      hasEnded = true;
    };
    work.then(end, end);
    await this.runUntil(() => hasEnded);
    return work;
  }

  private async waitForHost(): Promise<void> {
    do {
      if (this.holds.length > 0) await Promise.allSettled(this.holds.splice(0));
      // The streams between here and the bridge use promises only, so this lets them all finish.
      await setImmediate();
    } while (this.holds.length > 0);
  }

  /** Advances by one millisecond. True if the host received bytes or one of its timers fired. */
  private step(): boolean {
    this.elapsedMs++;
    this.board.run(this.elapsedMs * 1000);
    let hasWork = this.binding.deliver();
    for (const timer of [...this.timers]) {
      if (timer.atMs > this.elapsedMs || !this.timers.delete(timer)) continue;
      timer.callback();
      hasWork = true;
    }
    return hasWork;
  }
}
