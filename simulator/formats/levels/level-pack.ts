import { InputError, type Warn } from '../../../hal/input-error.js';
import type { Json } from '../../../hal/json.js';
import { isFolder, naturalOrder } from '../../io/find-file.js';
import type { Uses } from '../readers.js';
import { type LevelFormat, namesOf } from '../registry.js';

const MAX_LEVELS = 200;

/** One level, or a folder's in the order of their names. */
export async function readLevelPack(
  format: LevelFormat,
  path: string,
  warn: Warn,
  uses: Uses = () => {},
): Promise<{ levels: Json[]; startsAtOnce: boolean }> {
  const reader = await format.load();
  const files = reader.filesAt(path, namesOf([format]));
  if (files.length > MAX_LEVELS) {
    const problem = `it has ${files.length} levels, and the limit is ${MAX_LEVELS}; split the folder`;
    throw new InputError(problem, { file: path });
  }
  for (const file of files.sort(naturalOrder())) uses(file);
  return {
    levels: files.map((file) => reader.read(file, warn, uses)),
    startsAtOnce: !isFolder(path),
  };
}
