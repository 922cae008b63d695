import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found by the package's own name, so that it holds wherever the bundler puts this code.
const MANIFEST = createRequire(import.meta.url).resolve('boostercade/package.json');

/** The absolute path of a file in this package. */
export function packageFile(...parts: string[]): string {
  return join(dirname(MANIFEST), ...parts);
}

/** The firmware that is shipped for a board, as Intel HEX. */
export function imageFile(model: string): string {
  return packageFile('boards/device/images', `${model}.hex`);
}
