import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, InputError } from '../../hal/input-error.js';
import { fileProblem } from './file-errors.js';

/** What Windows says while a virus scanner, an indexer or a backup has either file open. */
const LOCKED_CODES = ['EPERM', 'EACCES', 'EBUSY'];
/** A third of a second in all. The process stands still meanwhile, and a board will not wait much longer. */
const LOCKED_WAITS_MS = [10, 20, 40, 80, 160];

/** Whole, or a piece at a time if it is too long to hold. */
type Content = string | Uint8Array | Generator<string>;

const isWhole = (content: Content): content is string | Uint8Array =>
  typeof content === 'string' || content instanceof Uint8Array;

/**
 * Writes beside the file, flushes, then renames over it: whenever the process or the power dies,
 * the file is wholly old or wholly new. Makes missing folders.
 *
 * write-file-atomic and atomically ignore a short write, as on a nearly full disk, and rename the
 * partial file over the good one. atomically also takes over Ctrl-C.
 */
export function writeAtomically(file: string, content: Content): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  // A rename would replace a pipe or a device such as /dev/null instead of writing to it.
  if (existing && !existing.isFile()) {
    writeFileSync(file, isWhole(content) ? content : [...content].join(''));
    return;
  }
  const target = existing ? realpathSync(file) : file;
  const temporary = `${target}.${process.pid}.tmp`;
  makeFolder(dirname(target));
  const descriptor = openSync(temporary, 'w', existing?.mode);
  try {
    try {
      // Puts back what the umask took off. Only if needed, as some file systems refuse any chmod.
      if (existing && fstatSync(descriptor).mode !== existing.mode) {
        fchmodSync(descriptor, existing.mode);
      }
      for (const part of isWhole(content) ? [content] : content) writeFileSync(descriptor, part);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renamePatiently(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Waits a moment for a file that is locked. A Windows drive may be mounted on any system. */
function renamePatiently(from: string, to: string): void {
  for (let tries = 0; ; tries++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const waitMs = LOCKED_WAITS_MS[tries];
      if (waitMs === undefined || !LOCKED_CODES.includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

/** Moves a damaged file out of the way, and gives its new path. */
export function setAsideDamaged(file: string): string {
  const kept = unusedPath(file, 'damaged');
  renamePatiently(file, kept);
  return kept;
}

/** The first of `FILE.suffix-1`, `FILE.suffix-2` and so on that is free. */
export function unusedPath(file: string, suffix: string): string {
  let number = 1;
  while (existsSync(`${file}.${suffix}-${number}`)) number++;
  return `${file}.${suffix}-${number}`;
}

/** Node's own recursive mkdir spins for ever under /proc and in a deleted working folder. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  mkdirSync(folder);
}

/** Writes a file that the user asked for, and throws an `InputError` if it cannot. */
export function writeOutput(file: string, content: Content): void {
  asOutput(file, () => writeAtomically(file, content));
}

/** Replaces all that comes after `offset`. If that fails, the file is left ending at `offset`. */
export function replaceTail(file: string, offset: number, text: string): void {
  const bytes = Buffer.from(text);
  asOutput(file, () => {
    const descriptor = openSync(file, 'r+');
    try {
      // A longer tail covers the old one in one write, so a killed process leaves one or the other.
      if (offset + bytes.length < fstatSync(descriptor).size) ftruncateSync(descriptor, offset);
      for (let done = 0; done < bytes.length; ) {
        done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
      }
      fsyncSync(descriptor);
    } catch (error) {
      ftruncateSync(descriptor, offset);
      throw error;
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Throws now, not after an hour of play, if `writeOutput` is sure to fail. Writes nothing. */
export function checkWritable(file: string): void {
  asOutput(file, () => {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    let nearest = existing ? file : dirname(file);
    while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
    // Windows says of a path through a file only that it is not there.
    if (!existing && !statSync(nearest).isDirectory()) {
      throw Object.assign(new Error('not a folder'), { code: 'ENOTDIR' });
    }
    accessSync(nearest, constants.W_OK);
  });
}

function asOutput(file: string, operation: () => void): void {
  try {
    operation();
  } catch (error) {
    throw new InputError(`cannot write it (${fileProblem(error)}); choose another path`, { file });
  }
}
