import { isSameJson, type Json } from '../../hal/json.js';
import type { Outputs } from './live-run.js';
import type { Report } from './timeline-messages.js';

/**
 * Decides what of a run's storage is saved. A write is saved once, when its tick first runs. Going
 * back, or running new code, saves nothing until the player goes on from there or leaves.
 */
export class Ledger {
  /** The run's storage at the playhead, if that is not what is saved. */
  private unsaved: Json | undefined;

  constructor(public saved: Json) {}

  /** What a report must say if it moves nothing. */
  get standing(): Report {
    return { rewoundStorage: this.unsaved };
  }

  /** `seenTicks` is the last tick that had run to its end before these outputs. */
  enter({ stored, storedAtTick }: Outputs, seenTicks: number): Report {
    const isNew = storedAtTick > seenTicks;
    if (isNew) this.saved = stored;
    this.unsaved = stored === this.saved || isSameJson(stored, this.saved) ? undefined : stored;
    return isNew ? { storage: stored } : this.standing;
  }

  /** What came after the playhead is gone. Gives what to save in its place, if anything. */
  dropFuture(): Json | undefined {
    const { unsaved } = this;
    if (unsaved !== undefined) this.saved = unsaved;
    this.unsaved = undefined;
    return unsaved;
  }

  /** A game that has failed on its way to another tick has no storage for that tick. */
  keepFuture(): void {
    this.unsaved = undefined;
  }
}
