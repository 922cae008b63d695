import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { InputError, quote } from '../../host/input-error.js';
import { suggest } from '../../host/suggest.js';
import { packageFile } from '../package-files.js';

const ENTRY_FILES = ['game.ts', 'game.js', 'index.ts', 'index.js'];

export interface GameLocation {
  readonly isBuiltIn: boolean;
  /** A built-in game's bundle, or the entry file of a user's game. */
  readonly file: string;
}

/** Finds a built-in game by its name, or a user's by its path from `folder`. */
export function findGame(nameOrPath: string, folder = '.'): GameLocation {
  const builtIn = readdirSync(packageFile('dist/games')).map((file) => basename(file, '.js'));
  const name = nameOrPath.toLowerCase();
  if (builtIn.includes(name))
    return { isBuiltIn: true, file: packageFile('dist/games', `${name}.js`) };

  const path = isAbsolute(nameOrPath) ? nameOrPath : join(folder, nameOrPath);
  if (nameOrPath === '' || !existsSync(path)) {
    if (/[/\\.]/.test(nameOrPath)) {
      throw new InputError('there is no such file or folder; check the path of the game', {
        file: path,
      });
    }
    throw new InputError(
      `${quote(nameOrPath)} is not a built-in game or a path; ${suggest(name, builtIn)}`,
    );
  }
  if (!statSync(path).isDirectory()) return { isBuiltIn: false, file: path };
  const file = ENTRY_FILES.map((entry) => join(path, entry)).find(existsSync);
  if (file === undefined) {
    throw new InputError(`it has none of ${ENTRY_FILES.join(', ')}; name the game's file`, {
      file: path,
    });
  }
  return { isBuiltIn: false, file };
}
