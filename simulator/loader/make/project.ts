// Which folders Boostercade builds: those whose Makefile asks it to.

import { join, normalize } from 'node:path';
import { InputError, quote } from '../../../hal/input-error.js';
import { isWithin, tryStat } from '../../io/find-file.js';
import { splitLines } from '../../io/lines.js';
import { MIB, readText } from '../../io/read-file.js';
import { realPathOf } from '../../io/relative-paths.js';

export const MAKEFILE = 'Makefile';
/** No IDE writes this line, so no makefile that an IDE has generated is ever run. */
const IMAGE_LINE = /^ *BOOSTERCADE_IMAGE\s*[:?]*=([^#]*)/;
/** A path that make takes as it stands, and not for an option or an assignment. */
const PLAIN_PATH = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_./+-]*$/u;

export interface MakeProject {
  readonly folder: string;
  /** The image, as make knows it. */
  readonly target: string;
  /** Running make runs the folder's code. Only a command that its user has aimed at it sets this. */
  readonly mayBuild?: boolean | undefined;
  /** For the message that it has not been built, if the command has a way of its own. */
  readonly howToBuild?: string;
  /** The image was named, and not the folder. Such an image is run as it is. */
  readonly isImageNamed?: boolean;
}

export const imageOf = ({ folder, target }: MakeProject): string => join(folder, target);

export function projectIn(folder: string): MakeProject | undefined {
  const found = findImageLine(folder);
  if (found === undefined) return undefined;
  const { target, line } = found;
  if (PLAIN_PATH.test(target) && !target.split('/').includes('..')) return { folder, target };
  throw new InputError(
    `BOOSTERCADE_IMAGE is ${quote(target)}; give it a file in this folder, with no spaces or variables, such as game.elf`,
    { file: join(folder, MAKEFILE), line },
  );
}

/** The project beside an image, if that image is its result. */
export function projectBeside(image: string): MakeProject | undefined {
  const folder = join(image, '..');
  const target = findImageLine(folder)?.target;
  const isItsImage = target !== undefined && join(folder, target) === normalize(image);
  return isItsImage ? { folder, target, isImageNamed: true } : undefined;
}

/** Whether a path is the project's folder, or anything in it. */
export function isInProject(path: string, { folder }: MakeProject): boolean {
  return isWithin(realPathOf(folder), realPathOf(path));
}

function findImageLine(folder: string): { target: string; line: number } | undefined {
  const file = join(folder, MAKEFILE);
  if (!tryStat(file)?.isFile()) return undefined;
  let lines: string[];
  try {
    lines = splitLines(readText(file, MIB));
  } catch {
    // One that cannot be read is no reason not to run the image beside it.
    return undefined;
  }
  for (const [at, text] of lines.entries()) {
    const target = IMAGE_LINE.exec(text)?.[1]?.trim();
    if (target !== undefined) return { target, line: at + 1 };
  }
  return undefined;
}
