import type { Heartbeat } from './heartbeat.js';

export const DEFAULT_TIME_LIMIT_MS = 2000;
/** By how much a guest's process may grow during one script, or one build's live play. */
export const MEMORY_LIMIT_MIB = 512;
export const OUT_OF_MEMORY = `it used over ${MEMORY_LIMIT_MIB} MiB of memory; look for a list that only grows`;

/**
 * Decides when a game has hung. It adds up its own checks and reads no clock, so that a computer
 * that slept, or was too busy to run either of them, does not count against the game.
 */
export class Watchdog {
  /** How long the heartbeat has stood still. */
  private stillMs = 0;
  private beats: number;

  /** @param limitMs 0 is no limit. */
  constructor(
    private readonly heartbeat: Heartbeat,
    private readonly limitMs: number,
  ) {
    this.beats = heartbeat.beats;
  }

  /** Returns what to tell the user once the limit has passed. */
  check(sinceLastCheckMs: number): string | undefined {
    const { beats, isInSimulator } = this.heartbeat;
    this.stillMs = beats === this.beats && !isInSimulator ? this.stillMs + sinceLastCheckMs : 0;
    this.beats = beats;
    if (this.limitMs === 0 || this.stillMs < this.limitMs) return undefined;
    return `it was still running after ${this.limitMs / 1000} s; look for an endless loop`;
  }
}
