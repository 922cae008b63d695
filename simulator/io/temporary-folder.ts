import { mkdtempSync, rmSync } from 'node:fs';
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

export function noTemporarySpace(error: unknown): InputError {
  const problem = `cannot write a temporary file (${fileProblem(error)}); make room, or set TMPDIR`;
  return new InputError(problem, { file: tmpdir() });
}
