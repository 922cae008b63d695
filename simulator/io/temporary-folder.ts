import { mkdtempSync } from 'node:fs';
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

export function noTemporarySpace(error: unknown): InputError {
  const problem = `cannot write a temporary file (${fileProblem(error)}); make room, or set TMPDIR`;
  return new InputError(problem, { file: tmpdir() });
}
