import { asGame, cartridgeOf } from '../../hal/cartridge.js';
import { type Game, isGame } from '../../hal/game.js';
import { GameFault } from '../../hal/game-fault.js';
import { InputError } from '../../hal/input-error.js';
import { copyJson, type Json } from '../../hal/json.js';
import { dropRepeatedWarnings } from '../core/kit-warnings.js';
import { withOwnFaults } from './image-faults.js';

/** A compiled game. The level is part of it, so that it goes wherever the code goes, and reloads with it. */
export interface GameModule {
  /**
   * A built-in game or an image as it is. For a user's game, a function that evaluates all its modules and
   * returns the game. That is called for each run, so that no variable leaks into the next.
   */
  readonly default?: unknown;
  readonly givenLevel?: Json | undefined;
}

/** The game in a compiled module, which finds the module's level in its `hal`. `file` is for messages. */
export function gameIn({ default: exported, givenLevel }: GameModule, file: string): Game {
  dropRepeatedWarnings();
  const evaluate = (): unknown => (typeof exported === 'function' ? exported() : exported);
  let game: unknown;
  try {
    game = evaluate();
  } catch (error) {
    throw GameFault.of(file, 'to load', 0, error);
  }
  if (!isGame(game)) {
    throw new InputError('it exports no game; write "export default defineGame(…)"', { file });
  }
  const cartridge = cartridgeOf(game);
  if (cartridge.chip) return asGame(withOwnFaults(cartridge));
  if (game === exported && givenLevel === undefined) return game;
  return {
    name: game.name,
    create(hal) {
      if (givenLevel !== undefined) Object.assign(hal, { level: copyJson(givenLevel, 'level') });
      return (evaluate() as Game).create(hal);
    },
  };
}
