#!/usr/bin/env node
import { UsageError } from '../io/usage-error.js';
import { describeFailure } from '../loader/describe-failure.js';
import { runCommandLine } from './commands.js';
import { handleStreamErrors, terminal } from './terminal.js';

handleStreamErrors();
// For a game that runs in this process, under a debugger.
process.setSourceMapsEnabled(true);

try {
  await runCommandLine(process.argv.slice(2));
} catch (error) {
  terminal.printError(describeFailure(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
