import { isSameJson, type Json } from '../../hal/json.js';
import type { Readout } from './live-run.js';
import type { RunEvent } from './timeline-messages.js';

/**
 * Decides when a run's storage is saved. A write is saved once, when its tick first runs. Going
 * back, or running new code, saves nothing until the player goes on from there or leaves.
 */
export class SaveTracker {
  /** The run's storage at the playhead, if that differs from what is saved. */
  rewound: Json | undefined;

  constructor(public saved: Json) {}

  /** @param seenTicks The last tick that had run to its end before this readout. */
  update({ stored, storedAtTick }: Readout, seenTicks: number): RunEvent {
    const isNewWrite = storedAtTick > seenTicks;
    if (isNewWrite) this.saved = stored;
    this.rewound = isSameJson(stored, this.saved) ? undefined : stored;
    return isNewWrite ? { storage: stored } : { rewoundStorage: this.rewound };
  }

  /** The ticks after the playhead are gone, and so are their saves. Returns what to save instead. */
  commitRewind(): Json | undefined {
    const { rewound } = this;
    if (rewound !== undefined) this.saved = rewound;
    this.rewound = undefined;
    return rewound;
  }

  /** Leaves the save as it is: the game failed on its way to a tick, so has no storage for it. */
  cancelRewind(): void {
    this.rewound = undefined;
  }
}
