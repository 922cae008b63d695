// All that the command prints goes through here, since any of it may hold a user's text.

import { errorCode } from '../../hal/input-error.js';
import { fileProblem } from '../io/file-errors.js';
import { escapeControls, type Terminal } from '../io/terminal.js';

function write(text: string, stream: 'stdout' | 'stderr'): void {
  process[stream].write(escapeControls(text));
}

export const terminal: Terminal = {
  print: (text) => write(`${text}\n`, 'stdout'),
  printError: (text) => write(`${text}\n`, 'stderr'),
  warn: (message) => write(`warning: ${message}\n`, 'stderr'),
  gameOutput: write,
};

/** For a command whose stdout is read by a program, which a game's own output would mislead. */
export function gameOutputToStderr(text: string): void {
  write(text, 'stderr');
}

/** Without these listeners, a stream that fails would end the process, and any play with it. */
export function handleStreamErrors(): void {
  let hasFailed = false;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    // A reader that has had enough, such as `head`, is not an error.
    if (hasFailed || errorCode(error) === 'EPIPE') return;
    hasFailed = true;
    terminal.printError(`cannot write the output (${fileProblem(error)}); send it elsewhere`);
    process.exitCode ||= 1;
  });
}
