import { BASE_BAUD } from '../protocol/messages.js';

/** Dropped pictures and link errors are counted over the last three seconds. */
const HISTORY_TICKS = 60;
const DROPS_TO_SPEED_UP = 8;
const ERRORS_TO_FALL_BACK = 3;
/** After the fast rate fails it is not retried for 30 s. Each further failure doubles that. */
const FIRST_BACKOFF_TICKS = 600;

/** Chooses the baud rate. The fast one is a last resort, because some adapters delay reports at it. */
export class RatePolicy {
  wantedBaud: number;
  private tick = 0;
  private dropTicks: number[] = [];
  private errorTicks: number[] = [];
  private backoffUntilTick = 0;
  private backoffTicks = FIRST_BACKOFF_TICKS;

  constructor(
    private readonly fastBaud: number | undefined,
    private readonly pinnedBaud: number | undefined,
  ) {
    this.wantedBaud = pinnedBaud ?? BASE_BAUD;
  }

  countTick(): void {
    this.tick++;
  }

  /** A picture was replaced before it could be sent. */
  countDrop(): void {
    this.dropTicks = this.recentPlusNow(this.dropTicks);
    // One change of screen drops a few pictures in a row on any link, so one streak is excused.
    const drops =
      this.dropTicks.length - Math.min(longestStreak(this.dropTicks), HISTORY_TICKS / 4);
    const maySpeedUp = this.pinnedBaud === undefined && this.tick >= this.backoffUntilTick;
    if (maySpeedUp && drops >= DROPS_TO_SPEED_UP) this.wantedBaud = this.fastBaud ?? BASE_BAUD;
  }

  /** A packet was lost or damaged, or a report was late. */
  countError(): void {
    if (this.wantedBaud === BASE_BAUD) return;
    this.errorTicks = this.recentPlusNow(this.errorTicks);
    if (this.errorTicks.length >= ERRORS_TO_FALL_BACK) this.fallBack();
  }

  fallBack(): void {
    if (this.pinnedBaud !== undefined || this.wantedBaud === BASE_BAUD) return;
    this.wantedBaud = BASE_BAUD;
    this.backoffUntilTick = this.tick + this.backoffTicks;
    this.backoffTicks *= 2;
  }

  /** The ticks that are within `HISTORY_TICKS` of now, followed by the current one. */
  private recentPlusNow(ticks: readonly number[]): number[] {
    return [...ticks.filter((tick) => tick > this.tick - HISTORY_TICKS), this.tick];
  }
}

function longestStreak(ticks: readonly number[]): number {
  let [longest, streak] = [0, 0];
  for (const [index, tick] of ticks.entries()) {
    streak = tick - (ticks[index - 1] ?? tick) <= 1 ? streak + 1 : 1;
    longest = Math.max(longest, streak);
  }
  return longest;
}
