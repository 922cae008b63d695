import { isJsonObject, type Json } from '../../hal/json.js';

/** What `--level` puts in a built-in game's `hal.level`. */
interface LevelPack<Level> {
  readonly levels: readonly Level[];
  /** True for one file, and false for a folder, which starts at the menu. */
  readonly startsAtOnce: boolean;
}

/** The levels that a run was given, or else the game's own. */
export function levelPackFrom<Level>(given: Json, builtIn: readonly Level[]): LevelPack<Level> {
  if (given === null) return { levels: builtIn, startsAtOnce: false };
  if (isJsonObject(given) && Array.isArray(given.levels)) {
    return { levels: given.levels, startsAtOnce: given.startsAtOnce === true };
  }
  throw new TypeError('this is not a level; pass what "await loadLevel(game, path)" gives');
}
