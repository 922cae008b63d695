import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GameFault } from '../../hal/machine.js';
import { InputError, messageOf } from '../../host/input-error.js';
import { packageFile } from '../package-files.js';

/** The command line itself is wrong. */
export class UsageError extends Error {}

export function warn(message: string): void {
  console.error(`warning: ${message}`);
}

/** What to tell the user about anything that was thrown. */
export function describeFailure(error: unknown): string {
  if (error instanceof UsageError) return `${error.message}\nSee "boostercade --help".`;
  if (error instanceof InputError) return error.message;
  if (error instanceof GameFault) return [error.message, ...gameFrames(error.cause)].join('\n');
  return `unexpected failure: ${messageOf(error)}`;
}

/** The lines of a stack trace that are in the game's own files. */
function gameFrames(cause: unknown): string[] {
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  return stack
    .split('\n')
    .filter((line) => /^\s+at /.test(line) && !/\bnode:/.test(line))
    .map((line) => line.replace(/file:\/\/\S+?(?=:\d+:\d+)/, (url) => fileURLToPath(url)))
    .filter((line) => /:\d+:\d+\)?$/.test(line) && !line.includes(packageFile('dist')))
    .map((line) =>
      line.replace(/(?<=\(|at )(\/|[A-Z]:\\).+(?=:\d+:\d+)/, (file) => relative('', file)),
    );
}
