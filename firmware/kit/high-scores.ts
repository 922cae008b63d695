import type { GameStorage } from '../../hal/hal.js';
import { storedFields } from './storage.js';

/** The best scores so far, kept under the key `scores` of the game's storage. Other keys stay. */
export class HighScores {
  private scores: readonly number[];

  /** @param size How many scores to keep. */
  constructor(
    private readonly storage: GameStorage,
    private readonly size: number,
  ) {
    const { scores } = storedFields(this.storage);
    const numbers = Array.isArray(scores)
      ? scores.filter((score) => typeof score === 'number')
      : [];
    this.scores = this.rank(numbers);
  }

  /** Highest first. */
  get list(): readonly number[] {
    return this.scores;
  }

  /** The highest score, or 0 if there is none yet. */
  get best(): number {
    return this.scores[0] ?? 0;
  }

  /** Enters a score, and stores the list if it earns a place. A tie ranks below the older score. */
  add(score: number): void {
    if (this.scores.filter((older) => older >= score).length >= this.size) return;
    this.scores = this.rank([...this.scores, score]);
    this.storage.write({ ...storedFields(this.storage), scores: this.scores });
  }

  private rank(scores: number[]): number[] {
    return scores.sort((a, b) => b - a).slice(0, this.size);
  }
}
