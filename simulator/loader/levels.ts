// Reads what --level names, in the format of the game that it is for.

import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { crc32Hex } from '../../hal/crc32.js';
import type { Game } from '../../hal/game.js';
import { InputError, locate, quote, type Warn } from '../../hal/input-error.js';
import { canonicalJson, type Json } from '../../hal/json.js';
import { warn } from '../cli/terminal.js';
import { readJsonLevel } from '../formats/levels/json-level.js';
import { type LevelFormat, readLevelPack } from '../formats/levels/level-pack.js';
import { findFile } from '../io/find-file.js';
import type { Script } from '../script/script.js';
import { builtInGames, findGame, type GameLocation } from './find-game.js';

type LoadFormat = () => Promise<LevelFormat<Json>>;

/** For each built-in game that has levels. A format is loaded only when it is needed. */
const LEVEL_FORMATS: ReadonlyMap<string, LoadFormat> = new Map<string, LoadFormat>([
  ['make-it-hit', async () => (await import('../formats/levels/make-it-hit.js')).MAKE_IT_HIT],
  ['mission', async () => (await import('../formats/levels/mission.js')).MISSION],
  ['two-worlds', async () => (await import('../formats/levels/two-worlds.js')).TWO_WORLDS],
]);

/** @internal */
export interface LevelData {
  readonly data: Json;
  /** Of the data, so that it does not depend on how the file was saved. */
  readonly hash: string;
}

/**
 * Reads a level for a game, as `--level` does. Give the result to a `Simulator` as its `level`.
 *
 * @param path A file or folder in a built-in game's format, or a JSON file for your own game.
 */
export async function loadLevel(game: Pick<Game, 'name'>, path: string): Promise<Json> {
  const location = builtInGames().includes(game.name)
    ? findGame(game.name)
    : { isBuiltIn: false, file: '' };
  return (await readLevelFor(location, path, warn)).data;
}

/** @internal */
export async function readLevelFor(
  { isBuiltIn, file }: GameLocation,
  path: string,
  warn: Warn,
  uses: (path: string) => void = () => {},
): Promise<LevelData> {
  uses(path);
  const data = isBuiltIn
    ? readLevelPack(await formatOf(basename(file, '.js'), path), path, warn, uses)
    : readJsonLevel(path);
  return { data, hash: crc32Hex(Buffer.from(canonicalJson(data))) };
}

function formatOf(gameName: string, path: string): ReturnType<LoadFormat> {
  const load = LEVEL_FORMATS.get(gameName);
  if (load) return load();
  const cure = `the built-in games that have are: ${[...LEVEL_FORMATS.keys()].join(', ')}`;
  throw new InputError(`${gameName} has no levels; ${cure}`, { file: path });
}

/** @internal The path of the level that a script names, if it names one. */
export function levelOf({ file, level }: Script): string | undefined {
  if (level === undefined) return undefined;
  const path = isAbsolute(level.path) ? level.path : join(dirname(file), level.path);
  const found = existsSync(path) ? path : findFile(level.path, [dirname(file)]);
  if (found !== undefined) return found;
  const problem = `there is no level ${quote(level.path)}; write its path from the script's folder`;
  throw new InputError(problem, { file, line: level.line });
}

/** @internal Only a warning, since the script's own checks say whether the change matters. */
export function warnIfLevelChanged({ file, level }: Script, now: LevelData | undefined): void {
  if (level?.hash === undefined || now === undefined || level.hash === now.hash) return;
  const problem = `the level is not as it was when this was recorded; if that is meant, change ${level.hash} to ${now.hash}`;
  warn(locate(problem, { file, line: level.line }));
}
