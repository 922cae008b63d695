import { mkdtempSync, openSync, rmSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../hal/input-error.js';
import { fileProblem } from './file-errors.js';

export function makeTemporaryFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'boostercade-'));
  } catch (error) {
    throw noTemporarySpace(error);
  }
}

/** On Windows a virus scanner may still have a new file open, which is no reason to fail. */
export function removeTemporaryFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // The system will get to it.
  }
}

/** A file to append to and read, which lasts until the process ends, however it ends. */
export function openTemporaryFile(): number {
  // In no folder of its own, since Windows would not remove that while the file is open.
  const file = join(tmpdir(), `boostercade-${crypto.randomUUID()}`);
  try {
    const descriptor = openSync(file, 'ax+', 0o600);
    unlinkSync(file);
    return descriptor;
  } catch (error) {
    throw noTemporarySpace(error);
  }
}

export function noTemporarySpace(error: unknown): InputError {
  const problem = `cannot write a temporary file (${fileProblem(error)}); make room, or set TMPDIR`;
  return new InputError(problem, { file: tmpdir() });
}
