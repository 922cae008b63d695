import type { GameStorage } from '../../hal/hal.js';
import { isJsonObject, type JsonObject } from '../../hal/json.js';

/** What is in storage, as an object that a game can add a key to. */
export function storedFields(storage: GameStorage): JsonObject {
  const stored = storage.read();
  if (isJsonObject(stored)) return stored;
  // Any other value cannot take a key, so it is kept under `previous` rather than lost.
  return stored === null ? {} : { previous: stored };
}
