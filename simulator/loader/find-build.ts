// Finds the image that an IDE or a makefile has built somewhere in a project's folder.

import { type Dirent, readdirSync } from 'node:fs';
import { basename, join, parse, relative, resolve } from 'node:path';
import { InputError } from '../../hal/input-error.js';
import {
  IMAGE_NAME,
  imageFormatOf,
  isLinkedProgram,
  isStandIn,
  signatureOf,
} from '../formats/image-kinds.js';
import { onOneLine } from '../io/terminal.js';

/** Enough for PlatformIO's `.pio/build/BOARD/firmware.elf`, and for a project inside a repository. */
const MAX_DEPTH = 4;
const MAX_FOLDERS = 2000;
const MAX_LISTED = 5;

/** CMake's has the programs that it tries a compiler with, and a Mac's zip file a twin of each file. */
const SKIPPED_FOLDER = /^(\.(?!pio$)|node_modules$|CMakeFiles$|__MACOSX$)/;
/** A copy of driverlib brings one. */
const ROM_IMAGE = /_rom_image\./i;
const SOURCE_NAME = /\.(c|cc|cpp|s|asm|ino|uvprojx?|ewp|cproject)$/i;
/** What IDEs and makefiles call the folders that they fill, and that Clean empties. */
const BUILD_FOLDER = /^(debug|release|objects|obj|bin|out|build|cmake-build-.*|\.pio)$/i;
/** Of those, the ones that never hold sources. `debug` or `out` may be a module's. */
const OBJECTS_FOLDER = /^(build|obj|\.pio)$/i;
/** PlatformIO and Arduino name the innermost for the board, as in `build/arduino.avr.uno`. */
const BOARD_FOLDER = /[\\/](\.pio[\\/]build[\\/][^\\/]+|build[\\/][\w-]+(\.[\w-]+){2})$/;

/** Gives nothing if the folder has neither an image nor source to build one from. */
export function findBuild(folder: string): string | undefined {
  const files = filesNear(folder);
  const build = onlyBuild(folder, files);
  if (build === undefined && files.some((file) => SOURCE_NAME.test(file))) {
    const problem = 'it has source code but no .out, .axf, .elf or Intel HEX file';
    throw new InputError(`${problem}, and only compiled firmware runs; build the project first`, {
      file: folder,
    });
  }
  return build;
}

/**
 * For a project that has had an image. Gives nothing if it has been cleaned.
 *
 * @param searches Is told of each folder that is looked in.
 */
export function findRebuild(
  folder: string,
  searches: (folder: string) => void,
): string | undefined {
  return onlyBuild(folder, filesNear(folder, searches));
}

/** The nearest folder, from this one up, that is not a build's. */
export function projectAround(folder: string): string {
  const path = resolve(folder);
  const isBuilt = BUILD_FOLDER.test(basename(path)) || BOARD_FOLDER.test(path);
  return isBuilt ? projectAround(join(folder, '..')) : folder;
}

/**
 * A project's files, less those that its builds make.
 *
 * @param searches Is told of each folder that is looked in.
 */
export function filesOutsideBuilds(folder: string, searches?: (folder: string) => void): string[] {
  return filesNear(
    folder,
    searches,
    (name) => SKIPPED_FOLDER.test(name) || OBJECTS_FOLDER.test(name),
  );
}

function onlyBuild(folder: string, files: string[]): string | undefined {
  const builds = likeliest(files.filter((file) => IMAGE_NAME.test(file) && !ROM_IMAGE.test(file)));
  if (builds.length <= 1) return builds[0];
  const names = builds.slice(0, MAX_LISTED).map((file) => onOneLine(relative(folder, file)));
  const list = names.join(', ') + (builds.length > MAX_LISTED ? ' and more' : '');
  throw new InputError(`it has ${builds.length} builds: ${list}; name the one to use`, {
    file: folder,
  });
}

/** A file that cannot run counts only if there is no better, so that reading it will say why. */
function likeliest(files: string[]): string[] {
  const found = files.sort().map((file) => ({ file, start: signatureOf(file) }));
  const those = (test: (start: Buffer) => boolean): string[] =>
    found.filter(({ start }) => start && test(start)).map(({ file }) => file);
  const programs = those(isLinkedProgram);
  // A HEX file that is made from an ELF file is the same build, less its symbols.
  const names = new Set(programs.map((file) => parse(file).name));
  const allHex = those((start) => imageFormatOf(start) === 'Intel HEX');
  // Arduino makes a twin of each, with the bootloader in it.
  const hex = allHex.filter((file) => {
    const twin = file.replace(/\.with_bootloader(?=[.\w]*$)/, '');
    return twin === file || !(allHex.includes(twin) || names.has(parse(twin).name));
  });
  const builds = [...programs, ...hex.filter((file) => !names.has(parse(file).name))];
  if (builds.length > 0) return builds;
  const others = those((start) => imageFormatOf(start) === 'ELF');
  return others.length > 0 ? others : those(isStandIn).slice(0, 1);
}

/** Nearest first. Links to folders are not followed, since they lead to libraries. */
export function filesNear(
  root: string,
  searches?: (folder: string) => void,
  skips = (name: string): boolean => SKIPPED_FOLDER.test(name),
): string[] {
  const files: string[] = [];
  const folders = [{ path: root, depth: 0 }];
  for (const { path, depth } of folders) {
    searches?.(path);
    for (const entry of entriesIn(path)) {
      const inner = join(path, entry.name);
      if (!entry.isDirectory()) files.push(inner);
      else if (depth < MAX_DEPTH && !skips(entry.name)) {
        folders.push({ path: inner, depth: depth + 1 });
      }
    }
    if (folders.length > MAX_FOLDERS) {
      const problem = `it has over ${MAX_FOLDERS} folders, which is too many to search`;
      throw new InputError(`${problem}; name the game's file`, { file: root });
    }
  }
  return files;
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A build that is being cleaned takes its folders away.
    return [];
  }
}
