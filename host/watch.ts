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

  /** `files` is asked each time, since a folder's may come and go. */
  constructor(private readonly files: () => readonly string[]) {
    this.reported = this.lastSeen = this.look();
  }

  /** True once for each change, on the first call that finds no more of it. */
  poll(): boolean {
    const now = this.look();
    const hasSettled = now === this.lastSeen && now !== this.reported;
    this.lastSeen = now;
    if (hasSettled) this.reported = now;
    return hasSettled;
  }

  /** How long to leave it before the next poll. */
  waitMs({ idleMs, settleMs }: Pace): number {
    if (this.lastSeen === this.reported) return idleMs;
    const before = new Set(this.reported.split('\n'));
    const hasGone = this.lastSeen.split('\n').some((line) => GONE.test(line) && !before.has(line));
    return hasGone ? REFILL_MS : settleMs;
  }

  /** Polls until `signal` is aborted, but not while `onChange` is at work. */
  async watch(
    signal: AbortSignal,
    onChange: () => void | Promise<void>,
    pace = UNHURRIED,
  ): Promise<void> {
    while (await setTimeout(this.waitMs(pace), true, { signal }).catch(() => false)) {
      if (this.poll()) await onChange();
    }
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
