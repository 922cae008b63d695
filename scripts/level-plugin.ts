import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Warn } from '../hal/input-error.js';
import { readLevelPack } from '../simulator/formats/levels/level-pack.js';
import { formatNamed, LEVEL_FORMATS } from '../simulator/formats/registry.js';

/** For the package's own build: importing `FOLDER/*.yaml` gives the levels in it, as a list. */
export function levelPlugin(warn: Warn): Plugin {
  return {
    name: 'boostercade-levels',
    setup(build) {
      build.onResolve({ filter: /\/\*\.\w+$/ }, ({ resolveDir, path }) => ({
        namespace: 'levels',
        path: path.replace(/^[./]+/, ''),
        pluginData: join(resolveDir, dirname(path)),
      }));
      build.onLoad({ filter: /./, namespace: 'levels' }, async ({ path, pluginData }) => {
        const format = formatNamed(path, LEVEL_FORMATS);
        return (
          format && {
            contents: JSON.stringify((await readLevelPack(format, pluginData, warn)).levels),
            loader: 'json',
          }
        );
      });
    },
  };
}
