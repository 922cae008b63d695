import { readFileSync } from 'node:fs';
import { packageFile } from '../../scripts/package-files.js';

/** The example files of a page of the manual: each code block whose first line is a comment naming one. */
export function examplesIn(page) {
  const blocks = readFileSync(packageFile(page), 'utf8').matchAll(
    /```\w*\n((?:\/\/|#) ([\w.-]+\.\w+)\n.*?)```/gs,
  );
  return Object.fromEntries([...blocks].map(([, code, name]) => [name, code]));
}
