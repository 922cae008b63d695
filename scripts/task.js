// Runs a TypeScript file, named without its ending: node scripts/task.js FILE [ARGUMENTS].
// It is plain JavaScript because it must work in a fresh clone, before anything is installed.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
process.chdir(root);

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Boostercade needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

/** @param {string} file */
function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`)?.version;
    return (
      installed !== undefined &&
      installed === (locked?.[`node_modules/${name}`]?.version ?? installed)
    );
  });
}

if (!isInstalled()) {
  console.error('Installing what Boostercade needs…');
  // Without scripts, or npm would run this file again. The rest undoes what an outer npm command
  // passes down, such as the --global of an install from a git URL.
  const command =
    'npm ci --ignore-scripts --include=dev --global=false --dry-run=false --no-audit --no-fund';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

const { build } = await import('esbuild');
const outfile = `build/tasks/${process.argv[2]}.js`;
await build({
  entryPoints: [`${process.argv[2]}.ts`],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  external: ['boostercade'],
});
await import(pathToFileURL(outfile).href);
