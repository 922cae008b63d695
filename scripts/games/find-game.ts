import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative } from 'node:path';
import { isFolder } from '../../host/find-file.js';
import { InputError, quote } from '../../host/input-error.js';
import { suggest } from '../../host/suggest.js';
import { packageFile } from '../package-files.js';

const ENTRY_FILES = ['game.ts', 'game.js', 'index.ts', 'index.js'];

export interface GameLocation {
  readonly isBuiltIn: boolean;
  /** A built-in game's bundle, or the entry file of a user's game. */
  readonly file: string;
}

export function builtInGames(): string[] {
  return readdirSync(packageFile('dist/games')).map((file) => basename(file, '.js'));
}

export const isSourceFile = (path: string): boolean => /\.m?[jt]s$/i.test(path) && !isFolder(path);

/** How a script in `folder` names this game. */
export function nameFrom(folder: string, { isBuiltIn, file }: GameLocation): string {
  if (isBuiltIn) return basename(file, '.js');
  const path = relative(folder, file).replaceAll('\\', '/');
  return path.startsWith('../') || isAbsolute(path) ? path : `./${path}`;
}

/** Finds a built-in game by its name, or a user's by its path from `folder`. */
export function findGame(nameOrPath: string, folder = '.'): GameLocation {
  const builtIn = builtInGames();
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
