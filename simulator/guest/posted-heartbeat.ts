import { Heartbeat, type HeartbeatCells } from './heartbeat.js';

/** A replay beats millions of times a second, and a message for each would swamp the page. */
const MAX_POSTS = 1000;
const PERIOD_MS = 100;

/**
 * A worker's heartbeat where it cannot share memory with its page: in an exported page, and in
 * WebKitGTK. Each beat is posted instead, so the page has the last one before a hang.
 */
export class PostedHeartbeat extends Heartbeat {
  private postsLeft = MAX_POSTS;
  private periodStartMs = 0;

  constructor(
    private readonly post: (cells: HeartbeatCells) => void,
    private readonly nowMs: () => number = Date.now,
  ) {
    super();
  }

  override beat(): void {
    super.beat();
    // The clock may also have been set back.
    if (this.postsLeft === 0 && Math.abs(this.nowMs() - this.periodStartMs) >= PERIOD_MS) {
      this.startPeriod();
    }
    if (this.postsLeft > 0) this.post(this.copyCells(--this.postsLeft === 0));
  }

  /** For the end of each call, so that the next starts with every beat posted. */
  catchUp(): void {
    this.startPeriod();
    this.beat();
  }

  private startPeriod(): void {
    this.postsLeft = MAX_POSTS;
    this.periodStartMs = this.nowMs();
  }
}
