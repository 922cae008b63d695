// Windows's shells pass `tests\*.play` on as it is, and so does any shell if nothing matches.

import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../hal/input-error.js';
import { fileProblem } from './file-errors.js';
import { isFolder, isSearched, naturalOrder } from './find-file.js';

const WILDCARD = /[*?]/;

/**
 * What a path from the command line stands for. In any of its names `*` is any characters and `?` is one,
 * in either letter case, and a folder called `**` is any number of folders.
 */
export function withWildcardsFilled(path: string): string[] {
  if (!WILDCARD.test(path) || existsSync(path)) return [path];
  // Elsewhere than on Windows, a backslash may be part of a name.
  for (const pattern of [path, path.replaceAll('\\', '/')]) {
    const found = matchesOf(pattern).filter((each) => !/[\\/]$/.test(path) || isFolder(each));
    if (found.length > 0) return [...new Set(found)];
  }
  throw new InputError('nothing matches it; check the path', { file: path });
}

function matchesOf(path: string, isLastName = true): string[] {
  if (existsSync(path)) return [path];
  const [parent, name] = [dirname(path), basename(path)];
  if (!WILDCARD.test(path) || parent === path) return [];
  return matchesOf(parent, false).flatMap((folder) => {
    if (name === '**' && !isLastName) return withFoldersUnder(folder);
    if (!WILDCARD.test(name)) return [join(folder, name)].filter(existsSync);
    const pattern = toRegExp(name);
    return entriesOf(folder)
      .filter((entry) => pattern.test(entry.name.normalize()))
      .map((entry) => join(folder, entry.name));
  });
}

/** As in a shell, a hidden name is matched only by a pattern that starts with its dot. */
function toRegExp(name: string): RegExp {
  const source = name
    .normalize()
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  return new RegExp(`^${name.startsWith('.') ? '' : '(?!\\.)'}${source}$`, 'isu');
}

function withFoldersUnder(folder: string): string[] {
  const inner = entriesOf(folder).filter((entry) => entry.isDirectory() && isSearched(entry.name));
  return [folder, ...inner.flatMap(({ name }) => withFoldersUnder(join(folder, name)))];
}

function entriesOf(folder: string): Dirent[] {
  if (!isFolder(folder)) return [];
  try {
    const order = naturalOrder();
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => order(a.name, b.name));
  } catch (error) {
    // Passing over it would leave a student unmarked, or a test not run, with no word of it.
    throw new InputError(`cannot look in it (${fileProblem(error)}); check its permissions`, {
      file: folder,
    });
  }
}
