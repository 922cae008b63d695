#!/usr/bin/env node
import { errorCode } from '../../hal/input-error.js';
import { runCommandLine } from './commands.js';
import { describeFailure, UsageError } from './terminal.js';

// A reader that has had enough, such as `head`, is not an error.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});
// A fault in a user's game is then traced to the user's own files and lines.
process.setSourceMapsEnabled(true);

try {
  await runCommandLine(process.argv.slice(2));
} catch (error) {
  console.error(describeFailure(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
