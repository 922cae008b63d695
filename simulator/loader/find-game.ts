import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, normalize } from 'node:path';
import type { BoardModel } from '../../boards/models.js';
import { InputError, quote } from '../../hal/input-error.js';
import {
  IMAGE_NAME,
  imageFormatOf,
  mistakenForImage,
  signatureOf,
} from '../formats/image-kinds.js';
import { isFolder } from '../io/find-file.js';
import { packageFile } from '../io/package-files.js';
import { pathNamedIn, pathToWriteIn } from '../io/relative-paths.js';
import { suggest } from '../io/suggest.js';
import type { ScriptTarget } from '../script/recording.js';
import { findBuild } from './find-build.js';
import { imageOf, MAKEFILE, type MakeProject, projectBeside, projectIn } from './make/project.js';

export const ENTRY_FILES = ['game.ts', 'game.js', 'index.ts', 'index.js'];

export interface GameLocation {
  readonly isBuiltIn: boolean;
  /** A built-in game's bundle, the entry file of a user's game, or a compiled image. */
  readonly file: string;
  /** The path of the level that it is to be given. */
  readonly level?: string | undefined;
  /** Only for a compiled image. */
  readonly image?: ImageChoice | undefined;
}

export interface ImageChoice {
  /** The project that was named, if the image was found in one. */
  readonly folder?: string | undefined;
  /** In place of `folder`, if its Makefile names the image. */
  readonly project?: MakeProject | undefined;
  readonly chip?: BoardModel | undefined;
  /** The path of a ROM image to use in place of ours. */
  readonly rom?: string | undefined;
}

export function builtInGames(): string[] {
  return readdirSync(packageFile('dist/games')).map((file) => basename(file, '.js'));
}

export const isSourceFile = (path: string): boolean => /\.m?[jt]s$/i.test(path) && !isFolder(path);

/** True also of what is mistaken for one, such as C source, so that the image reader says why not. */
export function isImageFile(path: string): boolean {
  if (isSourceFile(path) || isFolder(path)) return false;
  if (IMAGE_NAME.test(path)) return true;
  const start = signatureOf(path);
  return (
    start !== undefined && (imageFormatOf(start) ?? mistakenForImage(path, start)) !== undefined
  );
}

/** Whether it has files of the user's, which may be saved while it is played. */
export const isEditable = ({ isBuiltIn, level }: GameLocation): boolean =>
  !isBuiltIn || level !== undefined;

/** How a script that is to be written as `scriptFile` names this game and its level. */
export function targetIn(
  scriptFile: string,
  location: GameLocation,
  levelHash?: string,
): ScriptTarget {
  const { level } = location;
  const game = nameIn(scriptFile, location);
  if (level === undefined) return { game };
  return { game, level: pathToWriteIn(scriptFile, level), levelHash };
}

function nameIn(scriptFile: string, { isBuiltIn, file, image }: GameLocation): string {
  if (isBuiltIn) return basename(file, '.js');
  if (image?.project === undefined) return pathToWriteIn(scriptFile, file);
  // By its folder, so that the script has it built.
  return pathToWriteIn(scriptFile, join(image.project.folder, MAKEFILE)).slice(0, -MAKEFILE.length);
}

/** Lets make be run for this game, if it is a project and `isWanted` says so. */
export function allowingBuild(
  location: GameLocation,
  isWanted: (project: MakeProject) => boolean,
): GameLocation {
  const project = location.image?.project;
  if (project === undefined) return location;
  const image = { ...location.image, project: { ...project, mayBuild: isWanted(project) } };
  return { ...location, image };
}

/** Finds a built-in game by its name, or a user's by its path, which a script may have given. */
export function findGame(nameOrPath: string, scriptFile?: string): GameLocation {
  const builtIn = builtInGames();
  const name = nameOrPath.toLowerCase();
  if (builtIn.includes(name))
    return { isBuiltIn: true, file: packageFile('dist/games', `${name}.js`) };

  const path =
    scriptFile === undefined ? normalize(nameOrPath) : pathNamedIn(scriptFile, nameOrPath);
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
  if (isImageFile(path))
    return { isBuiltIn: false, file: path, image: { project: projectBeside(path) } };
  if (!statSync(path).isDirectory()) return { isBuiltIn: false, file: path };
  const file = ENTRY_FILES.map((entry) => join(path, entry)).find(existsSync);
  if (file !== undefined) return { isBuiltIn: false, file };
  const project = projectIn(path);
  if (project) return { isBuiltIn: false, file: imageOf(project), image: { project } };
  const build = findBuild(path);
  if (build !== undefined) return { isBuiltIn: false, file: build, image: { folder: path } };
  const problem = `it has none of ${ENTRY_FILES.join(', ')}, and no compiled image`;
  throw new InputError(`${problem}; name the game's file`, { file: path });
}
