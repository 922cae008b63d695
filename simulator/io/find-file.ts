import { existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { InputError } from '../../hal/input-error.js';

/** Nothing if it cannot be looked at, for whatever reason: opening it will say which. */
export function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => tryStat(path)?.isDirectory() === true;

export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
}

/** A comparison that puts 2 before 10. Making one is slow, so it is not done as this module loads. */
export const naturalOrder = (): Intl.Collator['compare'] =>
  new Intl.Collator('en', { numeric: true }).compare;

/**
 * The file itself, or those under a folder whose names match, leaving out hidden ones and
 * `node_modules`. Links are followed. A folder that cannot be read is listed as if it were a file,
 * so that reading it reports the problem, in its turn.
 */
export function filesAt(path: string, names: RegExp, kind: string): string[] {
  if (!isFolder(path)) return [path];
  const found = filesUnder(path, names).sort();
  if (found.length > 0) return found;
  throw noFilesIn(path, kind);
}

export const noFilesIn = (folder: string, kind: string): InputError =>
  new InputError(`this folder has no ${kind}; name a file or another folder`, { file: folder });

export const isSearched = (name: string): boolean =>
  !name.startsWith('.') && name !== 'node_modules';

function filesUnder(root: string, names: RegExp): string[] {
  const files: string[] = [];
  const [folders, links] = [[root], [] as string[]];
  // Links go last, so that a folder that is reached twice is searched once, under its own name.
  const searched = new Set<string>();
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop() ?? links.shift()) {
    try {
      const realPath = realpathSync(folder);
      if (searched.has(realPath)) continue;
      searched.add(realPath);
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const path = join(folder, entry.name);
        if (!isSearched(entry.name)) continue;
        if (entry.isDirectory()) folders.push(path);
        else if (entry.isSymbolicLink() && isFolder(path)) links.push(path);
        else if (names.test(entry.name)) files.push(path);
      }
    } catch {
      files.push(folder);
    }
  }
  return files;
}

/** Whether a path is this folder, or anything in it. Windows spells one folder in either letter case. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  // The way to another drive is a whole path.
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** This folder and all that hold it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const absolute = resolve(folder);
  const parent = dirname(absolute);
  return parent === absolute ? [absolute] : [absolute, ...foldersUpFrom(parent)];
}

/**
 * Finds a file from a path that was written on any system: with either slash, and in any letter
 * case. Gives its path from the working folder.
 */
export function findFile(path: string, folders: readonly string[]): string | undefined {
  const written = path.replaceAll('\\', '/');
  const { root } = parse(written);
  const names = written.slice(root.length).split('/');
  for (const folder of isAbsolute(written) ? [root] : folders) {
    try {
      const found = names.reduce(enter, folder);
      if (statSync(found).isFile()) return relative('', found);
    } catch {
      // Missing, or closed to this user: either way it is not to be had from this folder.
    }
  }
  return undefined;
}

function enter(folder: string, name: string): string {
  if (statSync(join(folder, name), { throwIfNoEntry: false })) return join(folder, name);
  const folded = (text: string): string => text.normalize().toLowerCase();
  return join(folder, readdirSync(folder).find((each) => folded(each) === folded(name)) ?? name);
}
