import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Game, GameState } from '../../hal/game.js';
import { GameFault } from '../../hal/game-fault.js';
import { InputError } from '../../hal/input-error.js';
import { warn } from '../cli/terminal.js';
import type { LoadedState } from '../core/simulator.js';
import { gameIn, NO_GAME } from '../guest/game-module.js';
import type { TimeLimit } from '../guest/process/launch.js';
import type { BuildInputs, Bundle } from './bundle-game.js';
import { findGame, type GameLocation } from './find-game.js';
import { readLevelFor } from './levels.js';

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
export interface OpenedGame extends Bundle {
  readonly game: Game;
}

/** @internal Compiles a game, says what is doubtful in it, and loads it. */
export async function openGame(
  location: GameLocation,
  limit?: TimeLimit,
  inputs?: BuildInputs,
): Promise<OpenedGame> {
  const bundle = await compileGame(location, inputs);
  for (const warning of bundle.warnings) warn(warning);
  return { ...bundle, game: await importGame(location, bundle, limit) };
}

/** @internal */
export async function compileGame(location: GameLocation, inputs?: BuildInputs): Promise<Bundle> {
  const bundle = location.isBuiltIn
    ? { code: readFileSync(location.file, 'utf8'), warnings: [] }
    : await (await import('./bundle-game.js')).bundleGame(location.file, inputs);
  if (location.level === undefined) return bundle;
  const warnings = [...bundle.warnings];
  const level = await readLevelFor(
    location,
    location.level,
    (warning) => warnings.push(warning),
    (path) => inputs?.files.add(resolve(path)),
  );
  // On the first line, so that the source map still holds.
  const exported = `export const givenLevel = JSON.parse(${JSON.stringify(JSON.stringify(level.data))});`;
  return { code: exported + bundle.code, warnings, level };
}

/** @internal With a limit, the game is one that beats the limit's pulse. */
export async function importGame(
  { isBuiltIn, file }: GameLocation,
  { code, level }: Bundle,
  limit?: TimeLimit,
): Promise<Game> {
  const exported = await (isBuiltIn ? importDefault(file) : importCode(code));
  function load(): Game | undefined {
    try {
      return gameIn({ default: exported, givenLevel: level?.data });
    } catch (error) {
      throw GameFault.of(file, 'to load', 0, error);
    }
  }
  const game = limit ? limit.run(file, load, 'to load') : load();
  if (game === undefined) throw new InputError(NO_GAME, { file });
  return limit ? limit.pulse.follow(game) : game;
}

/** Through a file, not a data: URL, for which Node applies no source map. */
async function importCode(code: string): Promise<unknown> {
  const folder = mkdtempSync(join(tmpdir(), 'boostercade-'));
  try {
    writeFileSync(join(folder, 'game.mjs'), code);
    return await importDefault(join(folder, 'game.mjs'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function importDefault(file: string): Promise<unknown> {
  return (await import(pathToFileURL(file).href)).default;
}
