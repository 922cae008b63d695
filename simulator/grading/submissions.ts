// Finds the one program in what a student handed in, and names it.

import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../hal/input-error.js';
import { isFolder } from '../io/find-file.js';
import { MIB, readText } from '../io/read-file.js';
import { onOneLine } from '../io/terminal.js';
import { filesNear, findBuild } from '../loader/find-build.js';
import { builtInGames, ENTRY_FILES, findGame, type GameLocation } from '../loader/find-game.js';
import { MAKEFILE, projectIn } from '../loader/make/project.js';

const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz)$/i;
const SOURCE = /(?<!\.(d|test|spec))\.m?[jt]s$/i;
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

export function findSubmission(path: string): GameLocation {
  if (isBuiltIn(path)) return findGame(path);
  const refuse = (problem: string): never => {
    throw new InputError(problem, { file: path });
  };
  if (!existsSync(path)) refuse('it is missing: there is no such file or folder');
  if (!isFolder(path)) {
    return ARCHIVE.test(path) ? refuse('it is an archive; unpack it first') : gameAt(path);
  }
  const files = filesNear(path).filter((file) => !basename(file).startsWith('.'));
  const programs = outermost(programsAmong(files));
  if (programs.length > 1) {
    const names = programs
      .slice(0, MAX_LISTED)
      .map((file) => onOneLine(relative(path, file) || '.'));
    const more = programs.length > MAX_LISTED ? ' and more' : '';
    refuse(`it has ${programs.length} programs: ${names.join(', ')}${more}; name the one to grade`);
  }
  const program = programs[0] ?? findBuild(path);
  if (program !== undefined) return gameAt(program);
  const archive = files.find((file) => ARCHIVE.test(file));
  const cure = archive ? `; unpack ${onOneLine(relative(path, archive))}` : '';
  return refuse(`it has no game and no compiled image, in it or four folders down${cure}`);
}

/** By path, even if it is also a built-in game's name. */
const gameAt = (path: string): GameLocation =>
  findGame(basename(path) === path ? `./${path}` : path);

/** Entry files, and the folders of C projects. The surest signs are tried first. */
function programsAmong(files: readonly string[]): string[] {
  const projects = files
    .filter((file) => basename(file) === MAKEFILE && projectIn(dirname(file)))
    .map((file) => dirname(file));
  const sources = files.filter((file) => SOURCE.test(file));
  const entries = sources.filter((file) => {
    const first = ENTRY_FILES.find((name) => sources.includes(join(dirname(file), name)));
    return (
      basename(file) === first &&
      (first.startsWith('game') || has(file, /\bdefineGame\b|\bdefault\b.*\bfrom\b/))
    );
  });
  const games =
    entries.length > 0 ? entries : sources.filter((file) => has(file, /\bdefineGame\s*[(<]/));
  return [...games, ...projects].sort();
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
