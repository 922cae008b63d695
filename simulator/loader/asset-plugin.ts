import { relative } from 'node:path';
import type { OnLoadResult, Plugin } from 'esbuild';
import { FIRST_CHARACTER } from '../../firmware/kit/number-text.js';
import { InputError, type Warn } from '../../hal/input-error.js';
import type { Uses } from '../formats/readers.js';
import { endingsOf, FILE_FORMATS, formatNamed } from '../formats/registry.js';
import { AssetCache } from './asset-cache.js';

/** Absolute paths of the modules that export `Sprite`, `Animation` and `AnimationSet`, and `Automaton`. */
export interface KitModules {
  readonly sprite: string;
  readonly animation: string;
  readonly automaton: string;
}

const DECODER = 'boostercade-sprite-decoder';
const IMPORTABLE = FILE_FORMATS.filter(({ isImportable }) => isImportable);

/** Turns imported asset files into data at build time, so that firmware reads no files. */
export function assetPlugin(
  kit: KitModules,
  warn: Warn,
  uses: Uses = () => {},
  cache = new AssetCache(),
): Plugin {
  return {
    name: 'boostercade-assets',
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${DECODER}$`) }, () => ({
        path: DECODER,
        namespace: DECODER,
        sideEffects: false,
      }));
      build.onLoad({ filter: /^/, namespace: DECODER }, () => ({
        contents: decoderModule(kit),
        resolveDir: process.cwd(),
      }));
      build.onLoad({ filter: filterFor(endingsOf(IMPORTABLE)) }, async ({ path }) => {
        const convert = (await formatNamed(path, IMPORTABLE)?.load())?.toExpression;
        if (convert === undefined) return undefined;
        return orInputError(() => ({
          contents: toModule(cache.get(convert, relative('', path), warn, uses), kit),
        }));
      });
    },
  };
}

/** esbuild's filters are Go patterns, which get no flags, so each letter is given in both cases. */
export function filterFor(endings: readonly string[]): RegExp {
  const anyCase = endings.join('|').replace(/[a-z]/g, (c) => `[${c}${c.toUpperCase()}]`);
  return new RegExp(`\\.(${anyCase})$`);
}

/** Hands a reader's error through esbuild, as the `detail` of one of its own. */
export function orInputError(load: () => OnLoadResult): OnLoadResult {
  try {
    return load();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { errors: [{ text: error.message, detail: error }] };
  }
}

/** Marked pure, so that art which a game never uses is left out of it. */
function toModule(expression: string, kit: KitModules): string {
  return `
    import { sprite } from '${DECODER}';
    import { Animation, AnimationSet } from ${JSON.stringify(kit.animation)};
    import { Automaton } from ${JSON.stringify(kit.automaton)};
    export default /* @__PURE__ */ (() => ${expression})();`;
}

/** One for all of a game's assets, so that the engine compiles it once. */
function decoderModule(kit: KitModules): string {
  return `
    import { Sprite } from ${JSON.stringify(kit.sprite)};
    export function sprite(width, height, letters) {
      const pixels = new Uint8Array(letters.length);
      for (let at = 0; at < letters.length; at++) pixels[at] = letters.charCodeAt(at) - ${FIRST_CHARACTER};
      return new Sprite(width, height, pixels);
    }`;
}
