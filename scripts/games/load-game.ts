import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Game, type GameState, isGame } from '../../hal/game.js';
import { GameFault } from '../../hal/machine.js';
import { InputError } from '../../host/input-error.js';
import type { LoadedState } from '../../simulator/simulator.js';
import { findGame, type GameLocation } from './find-game.js';

/**
 * Loads a built-in game by name, or compiles and loads your own.
 *
 * @typeParam State What its `inspect()` returns, taken on trust.
 * @param nameOrPath Such as `'ironman'`, `'./my-game.ts'`, or a folder that has a `game.ts`.
 */
export async function loadGame<State extends GameState = LoadedState>(
  nameOrPath: string,
): Promise<Game<State>> {
  const { game } = await openGame(findGame(nameOrPath));
  return game as Game<State>;
}

/** @internal */
export interface OpenedGame {
  readonly game: Game;
  /** The module's text, for the window to load. */
  readonly bundle: () => string;
}

/** @internal */
export async function openGame({ isBuiltIn, file }: GameLocation): Promise<OpenedGame> {
  if (isBuiltIn) {
    const game = await importGame(file, file);
    return { game, bundle: () => readFileSync(file, 'utf8') };
  }
  const { bundleGame } = await import('./bundle-game.js');
  const code = await bundleGame(file);
  // Through a file, not a data: URL, for which Node applies no source map.
  const folder = mkdtempSync(join(tmpdir(), 'boostercade-'));
  try {
    writeFileSync(join(folder, 'game.mjs'), code);
    return { game: await importGame(join(folder, 'game.mjs'), file), bundle: () => code };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function importGame(bundleFile: string, file: string): Promise<Game> {
  const module: { default?: unknown } = await import(pathToFileURL(bundleFile).href).catch(
    (error: unknown) => {
      throw new GameFault(file, 'to load', error);
    },
  );
  if (isGame(module.default)) return module.default;
  throw new InputError('it exports no game; write "export default defineGame(…)"', { file });
}
