import { basename } from 'node:path';
import { build } from 'esbuild';
import { writeAtomically } from '../../host/write-file.js';
import { packageFile } from '../package-files.js';

/** Compiles a file of this folder to run in a thread or process of its own, and gives its path. */
export async function bundleProgram(source: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [packageFile('scripts/soak', source)],
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    write: false,
  });
  const program = packageFile('build/soak', `${basename(source, '.ts')}.js`);
  // Another soak may be running it.
  writeAtomically(program, outputFiles[0]?.text ?? '');
  return program;
}
