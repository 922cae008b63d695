import { InputError, type Warn } from '../../../hal/input-error.js';
import type { Json } from '../../../hal/json.js';
import { isFolder, naturalOrder } from '../../io/find-file.js';
import type { Uses } from '../../loader/asset-cache.js';

const MAX_LEVELS = 200;

export interface LevelFormat<Level extends Json> {
  /** The file itself, or the levels under a folder. */
  readonly filesAt: (path: string) => string[];
  readonly read: (file: string, warn: Warn, uses: Uses) => Level;
}

/** One level, or a folder's in the order of their names. */
export function readLevelPack<Level extends Json>(
  format: LevelFormat<Level>,
  path: string,
  warn: Warn,
  uses: Uses = () => {},
): { levels: Level[]; startsAtOnce: boolean } {
  const files = format.filesAt(path);
  if (files.length > MAX_LEVELS) {
    const problem = `it has ${files.length} levels, and the limit is ${MAX_LEVELS}; split the folder`;
    throw new InputError(problem, { file: path });
  }
  for (const file of files.sort(naturalOrder())) uses(file);
  return {
    levels: files.map((file) => format.read(file, warn, uses)),
    startsAtOnce: !isFolder(path),
  };
}
