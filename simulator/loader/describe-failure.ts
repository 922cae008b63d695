import { GameFault } from '../../hal/game-fault.js';
import { InputError, messageOf } from '../../hal/input-error.js';
import { formatStack, ownFrames, parseStack } from '../guest/node/stack-trace.js';
import { UsageError } from '../io/usage-error.js';

/** What to tell the user about anything that was thrown. */
export function describeFailure(error: unknown): string {
  if (error instanceof UsageError) return `${error.message}\nSee "boostercade --help".`;
  if (error instanceof InputError) return error.message;
  if (error instanceof GameFault) {
    return `${error.message}\n${formatStack(ownFrames(parseStack(error.gameStack)))}`.trimEnd();
  }
  return `unexpected failure: ${messageOf(error)}`;
}
