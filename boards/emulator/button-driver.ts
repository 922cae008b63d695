import { BUTTON_BITS, type InputSample } from '../../hal/input-sample.js';

// Just over what the firmware's debouncing takes for a press and for a release.
const MIN_CLOSED_US = 2500;
const MIN_OPEN_US = 7500;

interface Change {
  readonly atUs: number;
  readonly bit: number;
  readonly isClosed: boolean;
}

/** Works an emulated board's buttons, slowly enough for each press to count. */
export class ButtonDriver {
  /** The contacts that are closed now. */
  contacts = 0;
  /** Soonest first. */
  private readonly planned: Change[] = [];
  private readonly lastPlanned = new Map<number, Change>();

  get nextChangeUs(): number {
    return this.planned[0]?.atUs ?? Number.POSITIVE_INFINITY;
  }

  /** Does what a sample says happened: each press, and then what stays held. */
  apply({ held, pressed }: Pick<InputSample, 'held' | 'pressed'>, nowUs: number): void {
    for (const bit of Object.values(BUTTON_BITS)) {
      if (pressed & bit) {
        this.ensure(bit, false, nowUs);
        this.ensure(bit, true, nowUs);
      }
      this.ensure(bit, (held & bit) !== 0, nowUs);
    }
  }

  /** One edge at an exact time, with no regard for debouncing. */
  plan(bit: number, isClosed: boolean, atUs: number): void {
    const change = { atUs, bit, isClosed };
    this.lastPlanned.set(bit, change);
    this.planned.push(change);
    this.planned.sort((a, b) => a.atUs - b.atUs);
  }

  /** Makes the change of `nextChangeUs`. */
  makeNextChange(): void {
    const { bit, isClosed } = this.planned.shift() as Change;
    this.contacts = isClosed ? this.contacts | bit : this.contacts & ~bit;
  }

  private ensure(bit: number, isClosed: boolean, nowUs: number): void {
    const last = this.lastPlanned.get(bit);
    if ((last?.isClosed ?? false) === isClosed) return;
    const earliestUs = last ? last.atUs + (last.isClosed ? MIN_CLOSED_US : MIN_OPEN_US) : 0;
    this.plan(bit, isClosed, Math.max(earliestUs, nowUs));
  }
}
