import { BUTTON_BITS, type InputSample } from '../../hal/input-sample.js';

// Just over the firmware's debounce times for a press and for a release.
const MIN_CLOSED_US = 2500;
const MIN_OPEN_US = 7500;

interface Edge {
  readonly atUs: number;
  readonly bit: number;
  readonly isClosed: boolean;
}

/** Drives an emulated board's button contacts, slowly enough for each press to pass debouncing. */
export class ButtonDriver {
  /** The contacts that are closed now. */
  contacts = 0;
  /** Soonest first. */
  private readonly scheduled: Edge[] = [];
  private readonly lastScheduled = new Map<number, Edge>();

  get nextEdgeUs(): number {
    return this.scheduled[0]?.atUs ?? Number.POSITIVE_INFINITY;
  }

  /** Schedules the edges that reproduce a sample: each press, and then the held state. */
  apply({ held, pressed }: Pick<InputSample, 'held' | 'pressed'>, nowUs: number): void {
    for (const bit of Object.values(BUTTON_BITS)) {
      if (pressed & bit) {
        this.scheduleDebounced(bit, false, nowUs);
        this.scheduleDebounced(bit, true, nowUs);
      }
      this.scheduleDebounced(bit, (held & bit) !== 0, nowUs);
    }
  }

  /** Schedules one edge at an exact time, with no regard for debouncing. */
  schedule(bit: number, isClosed: boolean, atUs: number): void {
    const edge = { atUs, bit, isClosed };
    this.lastScheduled.set(bit, edge);
    this.scheduled.push(edge);
    this.scheduled.sort((a, b) => a.atUs - b.atUs);
  }

  /** Applies the edge that is due at `nextEdgeUs`. */
  applyNextEdge(): void {
    const { bit, isClosed } = this.scheduled.shift() as Edge;
    this.contacts = isClosed ? this.contacts | bit : this.contacts & ~bit;
  }

  private scheduleDebounced(bit: number, isClosed: boolean, nowUs: number): void {
    const last = this.lastScheduled.get(bit);
    if ((last?.isClosed ?? false) === isClosed) return;
    const earliestUs = last ? last.atUs + (last.isClosed ? MIN_CLOSED_US : MIN_OPEN_US) : 0;
    this.schedule(bit, isClosed, Math.max(earliestUs, nowUs));
  }
}
