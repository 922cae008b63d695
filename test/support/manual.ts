import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../simulator/io/package-files.js';

/** The example files of a page of the manual: each code block whose first line is a comment naming one. */
export function examplesIn(page: string): Record<string, string> {
  const blocks = readFileSync(packageFile(page), 'utf8').matchAll(
    /```\w*\n((?:\/\/|#) ([\w.-]+\.\w+)\n.*?)```/gs,
  );
  return Object.fromEntries([...blocks].map(([, code, name]) => [name, code]));
}

/** A page's code blocks in one language, in order. */
export function blocksIn(page: string, language: string): string[] {
  const blocks = readFileSync(packageFile(page), 'utf8').matchAll(/```(\w*)\n(.*?)\n```/gs);
  return [...blocks].filter(([, each]) => each === language).map(([, , code = '']) => code);
}

/** Makes the changes, and saves once. */
export function applyDiffs(file: string, diffs: readonly string[]): void {
  let source = readFileSync(file, 'utf8');
  for (const diff of diffs) {
    const [before = '', after = ''] = ['+', '-'].map((leftOut) =>
      diff
        .split('\n')
        .filter((line) => !line.startsWith(leftOut))
        .map((line) => `\n${line.slice(1)}`)
        .join(''),
    );
    if (source.split(before).length !== 2) throw new Error(`${file} lacks, or repeats:${before}`);
    source = source.replace(before, () => after);
  }
  writeFileSync(file, source);
}

/** Does to a new game's folder what the tutorial tells its reader to. Gives the number of edits. */
export function followTutorial(folder: string) {
  const page = 'docs/first-game.md';
  const diffs = blocksIn(page, 'diff');
  applyDiffs(join(folder, 'game.ts'), diffs);
  for (const [name, text] of Object.entries(examplesIn(page))) {
    writeFileSync(join(folder, 'tests', name), text);
  }
  return diffs.length;
}
