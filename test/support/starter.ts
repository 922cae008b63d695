// The C starter, and projects that are built as it is.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from '../../simulator/cli/new/create-game.js';
import { folderWith } from './files.js';
import { hasCommand, POSIX, testNeeding } from './tools.js';

export const makeTest = testNeeding({ ...POSIX, make: hasCommand('make') });
export const BUILD_TOOLS = {
  ...POSIX,
  make: hasCommand('make'),
  'arm-none-eabi-gcc': hasCommand('arm-none-eabi-gcc'),
};
export const compilerTest = testNeeding(BUILD_TOOLS);

/** What `new --c` makes, under a path that has all that a shell might trip on. */
export function newStarter(): string {
  // No name on Windows has a double quote.
  const quoted = process.platform === 'win32' ? '' : '"b" ';
  const folder = join(folderWith({}, `boostercade tést $HOME 'a' ${quoted}= `), 'catch');
  createGame(folder, 'C');
  return folder;
}

export function edit(file: string, from: string, to: string): void {
  const text = readFileSync(file, 'utf8');
  if (!text.includes(from)) throw new Error(`${file} lacks ${from}`);
  writeFileSync(
    file,
    text.replace(from, () => to),
  );
}
