import { resolve } from 'node:path';
import { IMAGE_NAME } from '../formats/image-kinds.js';
import { UsageError } from '../io/usage-error.js';
import { checkWritable } from '../io/write-file.js';
import { isSourceFile } from '../loader/find-game.js';

/** Refuses, before any work, the reports that could not be written or would replace an input. */
export function checkReportFiles(fileByOption: Readonly<Record<string, string | undefined>>): void {
  const taken = new Map<string, string>();
  for (const [option, file] of Object.entries(fileByOption)) {
    if (file === undefined) continue;
    // As happens when the name is forgotten, and the next word is taken for it.
    if (isSourceFile(file) || IMAGE_NAME.test(file) || /\.play$/i.test(file)) {
      throw new UsageError(`--${option} would replace ${file}; give it the name of the report`);
    }
    const other = taken.get(resolve(file));
    if (other) throw new UsageError(`--${other} and --${option} both name ${file}; change one`);
    taken.set(resolve(file), option);
    checkWritable(file);
  }
}
