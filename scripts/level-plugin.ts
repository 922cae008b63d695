import { dirname, extname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Warn } from '../hal/input-error.js';
import type { Json } from '../hal/json.js';
import { type LevelFormat, readLevelPack } from '../simulator/formats/levels/level-pack.js';
import { MAKE_IT_HIT } from '../simulator/formats/levels/make-it-hit.js';
import { MISSION } from '../simulator/formats/levels/mission.js';

const FORMAT_BY_ENDING: Readonly<Record<string, LevelFormat<Json>>> = {
  '.yaml': MAKE_IT_HIT,
  '.lvl': MISSION,
};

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
      build.onLoad({ filter: /./, namespace: 'levels' }, ({ path, pluginData }) => {
        const format = FORMAT_BY_ENDING[extname(path)];
        return (
          format && {
            contents: JSON.stringify(readLevelPack(format, pluginData, warn).levels),
            loader: 'json',
          }
        );
      });
    },
  };
}
