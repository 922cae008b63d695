import type { GameStorage } from '../../hal/hal.js';
import { isJsonObject, type JsonObject } from '../../hal/json.js';

/** What is in storage, as an object that a game can add a key to. */
export function storedFields(storage: GameStorage): JsonObject {
  const stored = storage.read();
  if (isJsonObject(stored)) return stored;
  // Anything else has no room for a key, and must not be lost for that.
  return stored === null ? {} : { previous: stored };
}
