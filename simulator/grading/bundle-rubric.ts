// Compiles a rubric's modules into one, which needs nothing to be installed beside it.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { packageFile } from '../io/package-files.js';
import { readText } from '../io/read-file.js';
import { MAX_SOURCE_BYTES, orInputError } from '../loader/asset-plugin.js';
import { type Bundle, bundleSources } from '../loader/bundle-game.js';

const OWN_URL = 'boostercadeModuleUrl';

/** Its default export has each file's exports, by the file's path. */
export function bundleRubric(files: readonly string[], rubric: string): Promise<Bundle> {
  const imports = files.map(
    (file, at) => `import * as m${at} from ${JSON.stringify(resolve(file))};`,
  );
  const entries = files.map((file, at) => `${JSON.stringify(file)}: m${at}`);
  return bundleSources(rubric, {
    stdin: { contents: `${imports.join('')} export default {${entries}};`, resolveDir: '.' },
    format: 'esm',
    platform: 'node',
    define: { 'import.meta.url': OWN_URL },
    plugins: [asIfInPlace],
  });
}

/** Each module keeps its own `import.meta.url`, and gets the running copy of the simulator. */
const asIfInPlace: Plugin = {
  name: 'boostercade-rubric',
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^boostercade\/simulator$/ }, () => ({
      path: pathToFileURL(packageFile('dist/simulator.js')).href,
      external: true,
    }));
    onLoad({ filter: /\.m?[jt]s$/, namespace: 'file' }, ({ path }) =>
      orInputError(() => {
        const url = `const ${OWN_URL} = ${JSON.stringify(pathToFileURL(path).href)};`;
        // On the first line, so that the others keep their numbers.
        const text = readText(path, MAX_SOURCE_BYTES).replace(/^#!.*/, '');
        return { contents: url + text, loader: 'default' };
      }),
    );
  },
};
