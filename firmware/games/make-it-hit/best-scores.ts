import type { Level, Shape } from '../../../assets/make-it-hit/level.js';
import { crc32Hex } from '../../../hal/crc32.js';
import type { Hal } from '../../index.js';
import { storedFields } from '../../kit/high-scores.js';

/** As many as surely fit storage. */
const MAX_ENTRIES = 600;

type Entry = [levelId: string, score: number];

/** The best winning score of each level, stored under `best` as a list of entries, oldest first. */
export class BestScores {
  private readonly scores: Map<string, number>;
  private readonly ids = new Map<Level, string>();

  /** When the list is full its oldest entry goes, but never that of a `lasting` level. */
  constructor(
    private readonly storage: Hal['storage'],
    private readonly lasting: readonly Level[],
  ) {
    const { best } = storedFields(storage);
    this.scores = new Map(Array.isArray(best) ? best.filter(isEntry) : []);
  }

  of(level: Level): number | undefined {
    return this.scores.size === 0 ? undefined : this.scores.get(this.idOf(level));
  }

  /** Returns whether it is a new best. */
  add(level: Level, score: number): boolean {
    if (score <= (this.of(level) ?? -Infinity)) return false;
    this.scores.delete(this.idOf(level));
    this.scores.set(this.idOf(level), score);
    for (const id of this.scores.keys()) {
      if (this.scores.size <= MAX_ENTRIES) break;
      if (!this.lasting.some((each) => this.idOf(each) === id)) this.scores.delete(id);
    }
    this.storage.write({ ...storedFields(this.storage), best: [...this.scores] });
    return true;
  }

  private idOf(level: Level): string {
    const id = this.ids.get(level) ?? levelId(level);
    this.ids.set(level, id);
    return id;
  }
}

function isEntry(entry: unknown): entry is Entry {
  return Array.isArray(entry) && typeof entry[0] === 'string' && typeof entry[1] === 'number';
}

/**
 * A level is known by how it plays: it keeps its score if it is renamed or moved, and gets a new one
 * if it is changed. Saves hold these ids, so the order of the numbers must stay as it is.
 */
function levelId({ timeLimitMs, width, height, border, ball, objects, targets }: Level): string {
  const text = JSON.stringify([
    [timeLimitMs, width, height, border, ball.x, ball.y, ball.radius, ball.mass],
    objects.map(numbersOf),
    targets.map(({ shape, points, final }) => [numbersOf(shape), points, final]),
  ]);
  return crc32Hex(Uint8Array.from(text, (character) => character.charCodeAt(0)));
}

function numbersOf(shape: Shape): (number | boolean)[] {
  const size = shape.kind === 'circle' ? [shape.radius] : [shape.width, shape.height, shape.angle];
  return [shape.x, shape.y, shape.mass, shape.colliding, ...size];
}
