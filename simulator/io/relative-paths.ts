// Paths that are written in one file and lead to another, such as a script's path to its game.

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { InputError, quote } from '../../hal/input-error.js';
import { findFile } from './find-file.js';

/** The path to write in `file` for `target`. It holds by whatever links `file` is reached. */
export function pathToWriteIn(file: string, target: string): string {
  const absolute = resolve(target);
  const realTarget = join(realPathOf(dirname(absolute)), basename(absolute));
  const path = relative(dirname(realPathOf(file)), realTarget).replaceAll('\\', '/');
  if (/[\r\n]/.test(path)) {
    const problem = `${quote(path)} cannot be written on one line; rename it without the line break`;
    throw new InputError(problem, { file });
  }
  return path.startsWith('../') || isAbsolute(path) ? path : `./${path}`;
}

/** Where a path that is written in `file` leads: from its folder as named, or else as it really is. */
export function pathNamedIn(file: string, path: string): string {
  if (isAbsolute(path)) return path;
  const asNamed = join(dirname(file), path);
  if (existsSync(asNamed)) return asNamed;
  const real = join(dirname(realPathOf(file)), path);
  return existsSync(real) ? relative('', real) : asNamed;
}

/** The same for a file that is to be read, whose name may have been written in another letter case. */
export function fileNamedIn(file: string, path: string): string {
  const named = pathNamedIn(file, path);
  return existsSync(named) ? named : (findFile(path, [dirname(file)]) ?? named);
}

/** With every link followed, as far as the path exists. */
export function realPathOf(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync(absolute);
  const folder = dirname(absolute);
  return folder === absolute ? absolute : join(realPathOf(folder), basename(absolute));
}
