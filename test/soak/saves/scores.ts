import type { Json } from '../../../hal/json.js';

export const GAME_NAME = 'soak';
/** Enough to make the file longer than a page of memory, which a system could write in one piece. */
const KEPT_SCORES = 1000;

/** The storage of a game whose rounds have scored 1, 2, 3 and so on. */
export function storageAfter(rounds: number): Json {
  return { rounds, scores: Array.from({ length: KEPT_SCORES }, (_, rank) => rounds - rank) };
}

export function roundsIn(storage: Json): number {
  return (storage as { rounds?: number } | null)?.rounds ?? 0;
}
