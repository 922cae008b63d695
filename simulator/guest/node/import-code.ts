import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  makeTemporaryFolder,
  noTemporarySpace,
  removeTemporaryFolder,
} from '../../io/temporary-folder.js';
import type { GameModule } from '../game-module.js';
import { COMPILED_FILE } from './stack-trace.js';

/** Through a file, not a data: URL, for which Node applies no source map. */
export async function importCode(code: string, name = COMPILED_FILE): Promise<GameModule> {
  const folder = makeTemporaryFolder();
  const file = join(folder, name);
  try {
    writeFileSync(file, code);
  } catch (error) {
    removeTemporaryFolder(folder);
    throw noTemporarySpace(error);
  }
  return import(pathToFileURL(file).href).finally(() => removeTemporaryFolder(folder));
}
