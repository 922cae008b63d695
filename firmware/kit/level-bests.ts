import { crc32Hex } from '../../hal/crc32.js';
import type { GameStorage } from '../../hal/hal.js';
import type { Json } from '../../hal/json.js';
import { storedFields } from './storage.js';

/** The most entries that are sure to fit within the storage limit. */
const MAX_ENTRIES = 600;

type Entry = [levelId: string, result: number];

interface Rules<Level> {
  /** The parts of a level that affect play. Saves hold its hash, so its form must never change. */
  readonly gameplayDataOf: (level: Level) => Json;
  readonly isBetter: (result: number, best: number) => boolean;
  /** Levels whose entries are never evicted. Otherwise a full list drops its oldest entry. */
  readonly pinned: readonly Level[];
  /** What a level was before it was mended. That one's best stands until it is beaten. */
  readonly formerOf?: (level: Level) => Level | undefined;
}

/**
 * The best result of each level, stored under `best` as a list of entries, oldest first. A level is
 * identified by a hash of its gameplay data, so it keeps its best if it is renamed or moved, and
 * loses it if it is edited.
 */
export class LevelBests<Level> {
  private readonly results: Map<string, number>;
  private readonly ids = new Map<Level, string>();

  constructor(
    private readonly storage: GameStorage,
    private readonly rules: Rules<Level>,
  ) {
    const { best } = storedFields(storage);
    this.results = new Map(Array.isArray(best) ? best.filter(isEntry) : []);
  }

  of(level: Level): number | undefined {
    if (this.results.size === 0) return undefined;
    const former = this.rules.formerOf?.(level);
    const [own, carried] = [
      this.results.get(this.idOf(level)),
      former === undefined ? undefined : this.of(former),
    ];
    if (own === undefined || carried === undefined) return own ?? carried;
    return this.rules.isBetter(carried, own) ? carried : own;
  }

  /** Returns whether it is a new best. */
  add(level: Level, result: number): boolean {
    const best = this.of(level);
    if (best !== undefined && !this.rules.isBetter(result, best)) return false;
    this.results.delete(this.idOf(level));
    this.results.set(this.idOf(level), result);
    for (const id of this.results.keys()) {
      if (this.results.size <= MAX_ENTRIES) break;
      if (!this.rules.pinned.some((each) => this.isIdOf(id, each))) this.results.delete(id);
    }
    this.storage.write({ ...storedFields(this.storage), best: [...this.results] });
    return true;
  }

  private isIdOf(id: string, level: Level | undefined): boolean {
    return (
      level !== undefined &&
      (this.idOf(level) === id || this.isIdOf(id, this.rules.formerOf?.(level)))
    );
  }

  private idOf(level: Level): string {
    const id = this.ids.get(level) ?? hashOf(this.rules.gameplayDataOf(level));
    this.ids.set(level, id);
    return id;
  }
}

function isEntry(entry: unknown): entry is Entry {
  return Array.isArray(entry) && typeof entry[0] === 'string' && typeof entry[1] === 'number';
}

function hashOf(value: Json): string {
  return crc32Hex(Uint8Array.from(JSON.stringify(value), (character) => character.charCodeAt(0)));
}
