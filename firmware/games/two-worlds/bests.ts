// The quickest win of each quest, with the default cast.

import type { Hal } from '../../index.js';
import { storedFields } from '../../kit/storage.js';

export type QuestLength = 'short' | 'long';

const STORAGE_KEYS = { short: 'bestTicks', long: 'longBestTicks' } as const;

export class Bests {
  readonly ticks: Record<QuestLength, number | undefined>;

  constructor(private readonly storage: Hal['storage']) {
    const stored = storedFields(storage);
    const [short, long] = [stored[STORAGE_KEYS.short], stored[STORAGE_KEYS.long]];
    this.ticks = {
      short: typeof short === 'number' ? short : undefined,
      long: typeof long === 'number' && Number.isSafeInteger(long) && long > 0 ? long : undefined,
    };
  }

  /** Stores a win if it is the quickest, and returns whether it is. */
  record(length: QuestLength, ticks: number): boolean {
    if (ticks >= (this.ticks[length] ?? Infinity)) return false;
    this.ticks[length] = ticks;
    this.storage.write({ ...storedFields(this.storage), [STORAGE_KEYS[length]]: ticks });
    return true;
  }
}
