import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFolder } from '../io/find-file.js';
import { writeOutput } from '../io/write-file.js';
import type { GameLocation } from '../loader/find-game.js';
import { parseScript } from '../script/parse.js';

const MAX_NAME_LENGTH = 60;

/** Where "Save as test" writes: beside the game's other tests, or for a built-in game, here. */
export function testFolder({ isBuiltIn, file }: GameLocation): string {
  if (isBuiltIn) return '.';
  return ['tests', 'test'].map((name) => join(dirname(file), name)).find(isFolder) ?? dirname(file);
}

/** Never replaces a file. Returns the one that it made. */
export function saveTest(folder: string, title: string, text: string): string {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, MAX_NAME_LENGTH);
  let number = 1;
  const file = (): string => join(folder, `${stem}-${number}.play`);
  while (existsSync(file())) number++;
  parseScript(text, file());
  writeOutput(file(), text);
  return file();
}
