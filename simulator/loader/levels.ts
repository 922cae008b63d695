// Reads what --level names, in the format of the game that it is for.

import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { crc32Hex } from '../../hal/crc32.js';
import { InputError, locate, quote } from '../../hal/input-error.js';
import { canonicalJson, type Json } from '../../hal/json.js';
import { readJsonLevel } from '../formats/levels/json-level.js';
import { readLevelPack } from '../formats/levels/level-pack.js';
import type { Uses } from '../formats/readers.js';
import { LEVEL_FORMATS, type LevelFormat } from '../formats/registry.js';
import { findFile } from '../io/find-file.js';
import { pathNamedIn } from '../io/relative-paths.js';
import type { Script } from '../script/script.js';
import type { GameLocation } from './find-game.js';

export interface LevelData {
  readonly data: Json;
  /** Of the data, so that it does not depend on how the file was saved. */
  readonly hash: string;
  readonly warnings: readonly string[];
}

export async function readLevelFor(
  { isBuiltIn, file }: GameLocation,
  path: string,
  uses: Uses = () => {},
): Promise<LevelData> {
  const warnings: string[] = [];
  uses(path);
  const data = isBuiltIn
    ? await readLevelPack(
        formatOf(basename(file, '.js'), path),
        path,
        (warning) => warnings.push(warning),
        uses,
      )
    : readJsonLevel(path);
  return { data, hash: crc32Hex(Buffer.from(canonicalJson(data))), warnings };
}

function formatOf(gameName: string, path: string): LevelFormat {
  const format = LEVEL_FORMATS.find(({ game }) => game === gameName);
  if (format) return format;
  const cure = `the built-in games that have are: ${LEVEL_FORMATS.map(({ game }) => game).join(', ')}`;
  throw new InputError(`${gameName} has no levels; ${cure}`, { file: path });
}

/** The path of the level that a script names, if it names one. */
export function levelOf({ level }: Script): string | undefined {
  if (level === undefined) return undefined;
  const { file } = level;
  const path = pathNamedIn(file, level.path);
  const found = existsSync(path) ? path : findFile(level.path, [dirname(file)]);
  if (found !== undefined) return found;
  const problem = `there is no level ${quote(level.path)}; write its path from the script's folder`;
  throw new InputError(problem, { file, line: level.line });
}

/** A changed level is only a warning, since the script's own checks say whether the change matters. */
export function levelWarnings({ level }: Script, now: LevelData | undefined): string[] {
  if (level?.hash === undefined || now === undefined || level.hash === now.hash) return [];
  const problem = `the level is not as it was when this was recorded; if that is meant, change ${level.hash} to ${now.hash}`;
  return [locate(problem, level)];
}
