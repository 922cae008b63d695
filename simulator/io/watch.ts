import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/** How often to look, in milliseconds. */
export interface Pace {
  readonly idleMs: number;
  /** How long a change must stand still. */
  readonly settleMs: number;
}

const UNHURRIED: Pace = { idleMs: 100, settleMs: 100 };
/** An editor that saves by deleting or emptying a file gets this long to write it again. */
const REFILL_MS = 300;
const GONE = / is (missing|empty)$/;

/**
 * Tells when some files have changed and then stood still. It looks at them by name, again and
 * again: the system's own events follow the old file when an editor saves by renaming, and miss
 * network drives.
 */
export class ChangeDetector {
  private reported: string;
  private lastSeen: string;
  private stillMs = 0;

  /** `files` is asked each time, since a folder's may come and go. */
  constructor(private readonly files: () => readonly string[]) {
    this.reported = this.lastSeen = this.look();
  }

  /**
   * True once for each change, on the first call that finds no more of it. A file that has gone
   * must stay gone for a while, which is counted from the `waitedMs` since each call before.
   */
  poll(waitedMs = REFILL_MS): boolean {
    const now = this.look();
    const isStill = now === this.lastSeen;
    this.lastSeen = now;
    this.stillMs = isStill ? this.stillMs + waitedMs : 0;
    if (!isStill || now === this.reported) return false;
    if (this.stillMs < REFILL_MS && this.hasLostFile()) return false;
    this.reported = now;
    return true;
  }

  /** Polls until `signal` is aborted, but not while `onChange` is at work. */
  async watch(
    signal: AbortSignal,
    onChange: () => void | Promise<void>,
    pace = UNHURRIED,
  ): Promise<void> {
    for (;;) {
      const waitMs = this.lastSeen === this.reported ? pace.idleMs : pace.settleMs;
      if (!(await setTimeout(waitMs, true, { signal }).catch(() => false))) return;
      if (this.poll(waitMs)) await onChange();
    }
  }

  private hasLostFile(): boolean {
    const before = new Set(this.reported.split('\n'));
    return this.lastSeen.split('\n').some((line) => GONE.test(line) && !before.has(line));
  }

  private look(): string {
    return this.files().map(fingerprint).join('\n');
  }
}

/** Differs after any save. */
export function fingerprint(file: string): string {
  try {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (stats?.isFile() && stats.size === 0n) return `${file} is empty`;
    if (stats) return `${file} ${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
  } catch {
    // Closed to this user, which comes to the same.
  }
  return `${file} is missing`;
}
