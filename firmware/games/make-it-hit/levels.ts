import type { Level, LevelPack } from '../../../assets/make-it-hit/level.js';
import builtIn from '../../../assets/make-it-hit/levels/*.yaml';
import { isJsonObject } from '../../../hal/json.js';
import type { Json } from '../../index.js';

export const BUILT_IN_LEVELS: readonly Level[] = builtIn;

/** The levels that a run was given, or else the game's own. */
export function packFrom(given: Json): LevelPack {
  if (given === null) return { levels: BUILT_IN_LEVELS, startsAtOnce: false };
  if (isJsonObject(given) && Array.isArray(given.levels)) return given as LevelPack;
  throw new TypeError('this is not a level; pass what "await loadLevel(game, path)" gives');
}
