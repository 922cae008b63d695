// Finds the one program in what a student handed in, and names it.

import { existsSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { InputError, locate, type Warn } from '../../hal/input-error.js';
import { isFolder } from '../io/find-file.js';
import { MIB, readText } from '../io/read-file.js';
import { onOneLine } from '../io/terminal.js';
import { filesNear, findBuild } from '../loader/find-build.js';
import { builtInGames, ENTRY_FILES, findGame, type GameLocation } from '../loader/find-game.js';
import { MAKEFILE, projectIn } from '../loader/make/project.js';

const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz)$/i;
const SOURCE = /(?<!\.(d|test|spec))\.m?[jt]s$/i;
const DEFINES_GAME = /\bdefineGame\s*[(<]/;
const PASSES_ON_GAME = /\bexport\s*\{[^}]*\bdefault\b/;
const MAX_LISTED = 5;

/** Their paths, less the folders that all are in. */
export function namesOf(paths: readonly string[]): string[] {
  const partsOf = (path: string): string[] => resolve(path).split(sep);
  const all = paths.filter((path) => !isBuiltIn(path)).map(partsOf);
  const [first = []] = all;
  const shared = first.findIndex((name, at) =>
    all.some((parts) => at === parts.length - 1 || parts[at] !== name),
  );
  return paths.map((path) =>
    isBuiltIn(path) ? path : partsOf(path).slice(shared).join('/').normalize(),
  );
}

/** A student's folder may well have a built-in game's name. */
const isBuiltIn = (path: string): boolean =>
  !existsSync(path) && builtInGames().includes(path.toLowerCase());

export function findSubmission(path: string, warn: Warn): GameLocation {
  if (isBuiltIn(path)) return findGame(path);
  const refuse = (problem: string): never => {
    throw new InputError(problem, { file: path });
  };
  if (!existsSync(path)) refuse('it is missing: there is no such file or folder');
  if (!isFolder(path)) {
    return ARCHIVE.test(path) ? refuse('it is an archive; unpack it first') : gameAt(path);
  }
  const files = filesNear(path).filter((file) => !basename(file).startsWith('.'));
  const sources = files.filter((file) => SOURCE.test(file));
  const games = sources.filter((file) => has(file, DEFINES_GAME));
  const programs = outermost([...entriesAmong(sources, games), ...projectsAmong(files)].sort());
  const listOf = (some: readonly string[]): string =>
    some
      .slice(0, MAX_LISTED)
      .map((file) => onOneLine(relative(path, file) || '.'))
      .join(', ') + (some.length > MAX_LISTED ? ' and more' : '');
  if (programs.length > 1) {
    refuse(`it has ${programs.length} programs: ${listOf(programs)}; name the one to grade`);
  }
  const program = programs[0] ?? findBuild(path);
  const others = games.filter((file) => file !== program);
  if (program !== undefined && games.includes(program) && others.length > 0) {
    const problem = `${listOf([program])} is graded, and not ${listOf(others)}; name another if that is wrong`;
    warn(locate(problem, { file: path }));
  }
  if (program !== undefined) return gameAt(program);
  const archive = files.find((file) => ARCHIVE.test(file));
  const cure = archive ? `; unpack ${onOneLine(relative(path, archive))}` : '';
  return refuse(`it has no game and no compiled image, in it or four folders down${cure}`);
}

/** By path, even if it is also a built-in game's name. */
const gameAt = (path: string): GameLocation =>
  findGame(basename(path) === path ? `./${path}` : path);

function projectsAmong(files: readonly string[]): string[] {
  return files
    .filter((file) => basename(file) === MAKEFILE && projectIn(dirname(file)))
    .map((file) => dirname(file));
}

/** The surest signs are tried first. A `game.ts` may be only one screen of the game, or too broken to tell. */
function entriesAmong(sources: readonly string[], games: readonly string[]): readonly string[] {
  const named = sources.filter((file) => ENTRY_FILES.includes(basename(file)));
  const likely = named.filter((file) => games.includes(file) || has(file, PASSES_ON_GAME));
  const lastResort = named.filter((file) => basename(file).startsWith('game'));
  const found = [likely, games].find(({ length }) => length > 0) ?? lastResort;
  // Of a folder's entry files, the one that `play` would take: the source before its build.
  const rank = (file: string): number => ENTRY_FILES.indexOf(basename(file));
  return found.filter((file) =>
    found.every(
      (other) => dirname(other) !== dirname(file) || rank(other) < 0 || rank(other) >= rank(file),
    ),
  );
}

/** What is in a folder below a program is taken to be part of it: its build, or an old copy. */
function outermost(programs: readonly string[]): string[] {
  const folderOf = (program: string): string =>
    resolve(isFolder(program) ? program : dirname(program)) + sep;
  const folders = programs.map(folderOf);
  return programs.filter((_, at) =>
    folders.every((outer) => outer === folders[at] || !folders[at]?.startsWith(outer)),
  );
}

function has(file: string, pattern: RegExp): boolean {
  try {
    return pattern.test(readText(file, MIB));
  } catch {
    return false;
  }
}
