import type { AutomatonTree } from '../../../firmware/kit/gal/tree.js';
import type { Warn } from '../../../hal/input-error.js';
import { KIB, readText } from '../../io/read-file.js';
import { lintGal } from './lint.js';
import { parseGal } from './parse.js';

const MAX_FILE_BYTES = 128 * KIB;

export function readGal(file: string, warn: Warn): AutomatonTree[] {
  // Held back, so that a file which is refused gets one message.
  const warnings: string[] = [];
  const parsed = parseGal(readText(file, MAX_FILE_BYTES), file, (warning) =>
    warnings.push(warning),
  );
  for (const warning of warnings) warn(warning);
  lintGal(parsed, warn);
  return parsed.automata;
}
