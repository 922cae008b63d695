import { TICK_MS } from '../../hal/constants.js';

/** A timer this late is jitter, and is made up for. Any later, the lost time is written off. */
const MAX_BACKLOG_MS = 2 * TICK_MS;

/** Turns an uneven wall clock into 20 ticks a second, with no drift and no burst after a stall. */
export class TickClock {
  private nextTickMs: number;
  private readonly periodMs: number;

  /** A `speed` of 2 gives twice as many. */
  constructor(nowMs: number, speed = 1) {
    this.periodMs = TICK_MS / speed;
    this.nextTickMs = nowMs + this.periodMs;
  }

  /** How many ticks have fallen due since the last call. */
  takeDueTicks(nowMs: number): number {
    if (nowMs - this.nextTickMs >= MAX_BACKLOG_MS) this.nextTickMs = nowMs;
    const due = Math.max(Math.floor((nowMs - this.nextTickMs) / this.periodMs) + 1, 0);
    this.nextTickMs += due * this.periodMs;
    return due;
  }

  msUntilNextTick(nowMs: number): number {
    return Math.max(this.nextTickMs - nowMs, 0);
  }
}
