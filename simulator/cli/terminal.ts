import { Console } from 'node:console';
import { GameFault } from '../../hal/game-fault.js';
import { InputError, messageOf } from '../../hal/input-error.js';
import { formatCalls, ownCalls, parseStack } from '../guest/process/stack-trace.js';

/** The command line itself is wrong. */
export class UsageError extends Error {}

export function warn(message: string): void {
  console.error(`warning: ${message}`);
}

/** For output that a program reads, which a game's own logging would break. */
export function logToStderr(): void {
  globalThis.console = new Console(process.stderr);
}

/** What to tell the user about anything that was thrown. */
export function describeFailure(error: unknown): string {
  if (error instanceof UsageError) return `${error.message}\nSee "boostercade --help".`;
  if (error instanceof InputError) return error.message;
  if (error instanceof GameFault) {
    return `${error.message}\n${formatCalls(ownCalls(parseStack(error.gameStack)))}`.trimEnd();
  }
  return `unexpected failure: ${messageOf(error)}`;
}
