// Builds the image that the C starter comes with.

import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../simulator/io/package-files.js';
import { makeTemporaryFolder } from '../simulator/io/temporary-folder.js';

export const STARTER = 'firmware/templates/game-c';
export const STARTER_IMAGE = 'my-game.elf';

/** Built by its own Makefile, in a folder of a new name, so that a path in the image would show. */
export function starterImage(): Buffer | undefined {
  const folder = makeTemporaryFolder();
  try {
    cpSync(packageFile(STARTER), folder, { recursive: true });
    const { status } = spawnSync('make', ['-s', '-B', '-j2'], { cwd: folder, stdio: 'inherit' });
    return status === 0 ? readFileSync(join(folder, STARTER_IMAGE)) : undefined;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
