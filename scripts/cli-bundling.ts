// What makes the command start quickly. Most of a short run is otherwise spent finding, reading and
// compiling some 70 small modules.

import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Bundles yargs and what it imports, and leaves every other package to Node. */
export const inlineYargs: Plugin = {
  name: 'inline-yargs',
  setup(build) {
    build.onResolve({ filter: /^string-width$/ }, () => ({
      path: resolve('scripts/text-width.ts'),
    }));
    build.onResolve({ filter: /^[@a-z][^:]*$/ }, ({ path, importer, kind }) =>
      kind === 'entry-point' || path === 'yargs' || /[/\\]node_modules[/\\]/.test(ownPart(importer))
        ? undefined
        : { path, external: true },
    );
  },
};

/** The checkout may itself be in a node_modules, as when it is installed from a git URL. */
function ownPart(file: string): string {
  return file.replace(process.cwd(), '');
}

/**
 * Puts `core` and all that it imports into one chunk. esbuild makes a chunk for each set of lazy
 * modules that share some code, so this has every lazy module import the whole core.
 */
export function oneChunkFor(core: string): Plugin {
  return {
    name: 'one-chunk',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) =>
        kind === 'dynamic-import'
          ? { path: relative('.', join(resolveDir, path)), namespace: 'lazy' }
          : undefined,
      );
      build.onLoad({ filter: /^/, namespace: 'lazy' }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(core))}; export * from ${JSON.stringify(resolve(path))};`,
        resolveDir: '.',
      }));
    },
  };
}

/** The licence of each package that a build has copied code from. */
export function licencesIn({ inputs }: Metafile): string {
  const folders = new Set(Object.keys(inputs).flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (file === undefined) throw new Error(`${folder} is bundled, but has no licence file`);
    return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
  });
  return notices.join('\n\n');
}
