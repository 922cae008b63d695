import type { Json } from '../../hal/json.js';
import type { Report } from './commands.js';
import type { Outputs } from './engine.js';

/**
 * Decides what of a run's storage is saved. A write is saved once, when its tick first runs, and is
 * taken back only if the player goes on from before it.
 */
export class Ledger {
  private savedAtTick = -1;
  private rewound: { readonly storage: Json; readonly atTick: number } | undefined;

  constructor(public saved: Json) {}

  /** `seenTicks` is the last tick that had run to its end before these outputs. */
  enter({ ticks, stored, storedAtTick }: Outputs, seenTicks: number): Report {
    this.rewound = ticks < this.savedAtTick ? { storage: stored, atTick: storedAtTick } : undefined;
    if (storedAtTick <= seenTicks) return { rewoundStorage: this.rewound?.storage };
    this.saved = stored;
    this.savedAtTick = storedAtTick;
    return { storage: stored };
  }

  /** What came after the playhead is gone. Gives what to save in its place, if anything. */
  dropFuture(): Json | undefined {
    const { rewound } = this;
    if (rewound === undefined) return undefined;
    this.rewound = undefined;
    this.saved = rewound.storage;
    this.savedAtTick = rewound.atTick;
    return rewound.storage;
  }

  /** A game that has failed has no storage to put in the place of what was saved. */
  keepFuture(): void {
    this.rewound = undefined;
  }

  startRun(): void {
    this.savedAtTick = -1;
  }
}
