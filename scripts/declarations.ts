// Writes the package's types into dist/types/.

import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'dist/types';
const KIT_ENTRY = `${FOLDER}/firmware/index.d.ts`;
const SIMULATOR_ENTRY = `${FOLDER}/simulator/index.d.ts`;

function runCompiler(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', ...args],
    { encoding: 'utf8' },
  );
  if (status === 0) return stdout;
  console.error(stdout, stderr);
  process.exit(1);
}

/** The compiler declares every module that the code imports. Users need only those that the types name. */
function removeUnreachable(): void {
  const listing = runCompiler('--ignoreConfig', '--listFilesOnly', KIT_ENTRY, SIMULATOR_ENTRY);
  const lines = listing.trim().split(/\r?\n/);
  const reached = new Set(lines.map((file) => realpathSync.native(file)));
  for (const name of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
    const file = realpathSync.native(join(FOLDER, name));
    if (name.endsWith('.d.ts') && !reached.has(file)) rmSync(file);
  }
}

export function buildDeclarations(): void {
  runCompiler('-p', 'scripts/tsconfig.types.json');
  // The compiler neither copies a .d.ts file nor keeps a usable reference to one.
  copyFileSync('firmware/asset-types.d.ts', `${FOLDER}/firmware/asset-types.d.ts`);
  const reference = '/// <reference path="./asset-types.d.ts" />';
  writeFileSync(KIT_ENTRY, `${reference}\n${readFileSync(KIT_ENTRY)}`);
  removeUnreachable();
}
