import { BASE_BAUD } from '../protocol/messages.js';

/** What `run --json` prints as `link`. docs/boards.md defines each. */
export interface LinkSummary {
  readonly baud: number;
  readonly frames: number;
  readonly framesShown: number;
  readonly bytesMean: number;
  readonly bytesP99: number;
  readonly overruns: number;
  readonly resyncs: number;
}

/** Counts what a link has carried, in memory that does not grow with the length of the run. */
export class LinkStats {
  baud = BASE_BAUD;
  frames = 0;
  overruns = 0;
  resyncs = 0;
  private framesShown = 0;
  private lastShown = 0;
  private readonly framesBySize = new Map<number, number>();

  /**
   * Records a frame that the board has acknowledged. `frameNumber` is the value that `frames` had
   * when it was queued. A redraw of the same frame counts once.
   */
  countShown(frameNumber: number, bytes: number): void {
    if (frameNumber <= this.lastShown) return;
    this.lastShown = frameNumber;
    this.framesShown++;
    this.framesBySize.set(bytes, (this.framesBySize.get(bytes) ?? 0) + 1);
  }

  get summary(): LinkSummary {
    const { baud, frames, framesShown, overruns, resyncs } = this;
    let [totalBytes, bytesP99, smaller] = [0, 0, 0];
    for (const [bytes, count] of [...this.framesBySize].sort(([a], [b]) => a - b)) {
      if (smaller < 0.99 * framesShown) bytesP99 = bytes;
      smaller += count;
      totalBytes += bytes * count;
    }
    const bytesMean = Math.round((10 * totalBytes) / Math.max(framesShown, 1)) / 10;
    return { baud, frames, framesShown, bytesMean, bytesP99, overruns, resyncs };
  }
}
