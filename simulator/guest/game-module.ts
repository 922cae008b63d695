import { type Game, isGame } from '../../hal/game.js';
import { copyJson, type Json } from '../../hal/json.js';

/** A compiled game. The level is part of it, so that it goes wherever the code goes, and reloads with it. */
export interface GameModule {
  readonly default?: unknown;
  readonly givenLevel?: Json | undefined;
}

export const NO_GAME = 'it exports no game; write "export default defineGame(…)"';

/** The game in a compiled module, which finds the module's level in its `hal`. */
export function gameIn({ default: exported, givenLevel }: GameModule): Game | undefined {
  const game = gameOf(exported);
  if (game === undefined || givenLevel === undefined) return game;
  return {
    name: game.name,
    create: (hal) => game.create(Object.assign(hal, { level: copyJson(givenLevel, 'level') })),
  };
}

/**
 * A built-in game is exported as it is. A user's is
 * a function that runs all its modules, and is called for each run, so that none leaks into the next.
 */
function gameOf(exported: unknown): Game | undefined {
  if (typeof exported !== 'function') return isGame(exported) ? exported : undefined;
  const game: unknown = exported();
  if (!isGame(game)) return undefined;
  return { name: game.name, create: (hal) => (exported() as Game).create(hal) };
}
