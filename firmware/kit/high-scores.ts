import type { GameStorage } from '../../hal/hal.js';
import { isJsonObject, type Json, type JsonObject } from '../../hal/json.js';
import { describeValue } from '../../hal/wrong-value.js';
import { storedFields } from './storage.js';
import { warnOnce } from './warn.js';

const NAMES_VERSION = 1;

interface Entry {
  readonly score: number;
  /** Empty if it has none. */
  readonly name: string;
}

/**
 * The best scores so far, kept under the key `scores` of the game's storage, with any names under
 * `scoreNames`. Other keys stay.
 */
export class HighScores {
  private scores: readonly number[];
  // The # names cannot clash with the fields of a game's subclass.
  #table: readonly Entry[];
  #latestName = '';
  /** What a later version stored is neither read nor replaced. */
  readonly #mayStoreNames: boolean;

  /** @param size How many scores to keep. */
  constructor(
    private readonly storage: GameStorage,
    readonly size: number,
  ) {
    const { scores, scoreNames } = storedFields(this.storage);
    const numbers = Array.isArray(scores)
      ? scores.filter((score) => typeof score === 'number')
      : [];
    const known = isJsonObject(scoreNames) && scoreNames.version === NAMES_VERSION;
    this.#mayStoreNames = known || scoreNames === undefined;
    if (known && typeof scoreNames.last === 'string') this.#latestName = scoreNames.last;
    this.scores = numbers.sort((a, b) => b - a).slice(0, size);
    this.#table = withNames(this.scores, known ? scoreNames.entries : []);
  }

  /** Highest first. */
  get list(): readonly number[] {
    return this.scores;
  }

  /** The same, each with its name. */
  get entries(): readonly Entry[] {
    return this.#table;
  }

  /** The highest score, or 0 if there is none yet. */
  get best(): number {
    return this.scores[0] ?? 0;
  }

  /** @internal The name that was last entered, to offer again. */
  get lastName(): string {
    return this.#latestName;
  }

  /** The place that a score would take, from 0, if it earns one. A tie ranks below the older score. */
  placeFor(score: number): number | undefined {
    const place = this.scores.filter((older) => older >= score).length;
    return place >= this.size || !Number.isFinite(score) ? undefined : place;
  }

  /** Enters a score, and stores the list if it earns a place. */
  add(score: number, name?: string): void;
  /** Apart, so that `list.forEach(scores.add, scores)` passes a type check. */
  add(score: number): void;
  add(score: number, name?: unknown): void {
    if (!Number.isFinite(score))
      warnOnce(`a score is a number, so ${describeValue(score)} is not entered`);
    const place = this.placeFor(score);
    if (place === undefined) return;
    this.#put({ score, name: typeof name === 'string' ? name : '' }, place, place);
  }

  /** @internal */
  rename(place: number, name: string): void {
    this.#put({ score: this.scores[place] as number, name }, place, place + 1);
  }

  /** Replaces the entries from `start` up to `end`. */
  #put(entry: Entry, start: number, end: number): void {
    const table = this.#table;
    this.#table = [...table.slice(0, start), entry, ...table.slice(end)].slice(0, this.size);
    this.scores = this.#table.map(({ score }) => score);
    this.#latestName = entry.name || this.#latestName;
    const fields: JsonObject = { ...storedFields(this.storage), scores: this.scores };
    const hasNames = this.#latestName !== '' || this.#table.some(({ name }) => name !== '');
    const entries = this.#table.map(({ score, name }) => [score, name]);
    const scoreNames = { version: NAMES_VERSION, last: this.#latestName, entries };
    this.storage.write(hasNames && this.#mayStoreNames ? { ...fields, scoreNames } : fields);
  }
}

/** Names are matched by their scores, since a game may have changed that list by itself. */
function withNames(scores: readonly number[], stored: Json | undefined): Entry[] {
  const pairs = Array.isArray(stored) ? stored.filter((pair) => Array.isArray(pair)) : [];
  return scores.map((score) => {
    const at = pairs.findIndex(([own, name]) => own === score && typeof name === 'string');
    return { score, name: at < 0 ? '' : (pairs.splice(at, 1)[0]?.[1] as string) };
  });
}
