import { type Game, isGame } from '../hal/game.js';

export const NO_GAME = 'it exports no game; write "export default defineGame(…)"';

/**
 * The game in a compiled module's default export. A built-in game is exported as it is. A user's is
 * a function that runs all its modules, and is called for each run, so that none leaks into the next.
 */
export function gameIn(exported: unknown): Game | undefined {
  if (typeof exported !== 'function') return isGame(exported) ? exported : undefined;
  const game: unknown = exported();
  if (!isGame(game)) return undefined;
  return { name: game.name, create: (hal) => (exported() as Game).create(hal) };
}
