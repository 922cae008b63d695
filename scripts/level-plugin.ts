import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { readLevelPack } from '../assets/formats/levels/make-it-hit.js';
import type { Warn } from '../host/input-error.js';

/** For the package's own build: importing `FOLDER/*.yaml` gives the levels in it, as a list. */
export function levelPlugin(warn: Warn): Plugin {
  return {
    name: 'boostercade-levels',
    setup(build) {
      build.onResolve({ filter: /\/\*\.yaml$/ }, ({ resolveDir, path }) => ({
        namespace: 'levels',
        path: dirname(path).replace(/^[./]+/, ''),
        pluginData: join(resolveDir, dirname(path)),
      }));
      build.onLoad({ filter: /./, namespace: 'levels' }, ({ pluginData }) => ({
        contents: JSON.stringify(readLevelPack(pluginData, warn, () => {}).levels),
        loader: 'json',
      }));
    },
  };
}
