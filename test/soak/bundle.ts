import { basename } from 'node:path';
import { build } from 'esbuild';
import { packageFile } from '../../simulator/io/package-files.js';
import { writeAtomically } from '../../simulator/io/write-file.js';

/** Compiles a file of this folder to run in a thread or process of its own, and gives its path. */
export async function bundleProgram(source: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [packageFile('test/soak', source)],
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
