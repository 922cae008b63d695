import { dirname, relative, resolve } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type Message, type Plugin } from 'esbuild';
import type { PackedImage } from '../../boards/emulator/image/packed-image.js';
import { InputError } from '../../hal/input-error.js';
import { packageFile } from '../io/package-files.js';
import { readText } from '../io/read-file.js';
import type { AssetCache } from './asset-cache.js';
import { assetPlugin, filterFor, MAX_SOURCE_BYTES, orInputError } from './asset-plugin.js';
import { isSourceFile } from './find-game.js';
import {
  explainImportError,
  MAP_CURE,
  refuseDeepImports,
  undefinedImportsIn,
} from './import-errors.js';
import { findImpurities, MARK_IMPURITIES } from './impurities.js';
import type { LevelData } from './levels.js';
import { withWholeSourceUrls } from './source-map.js';

// The form that gameIn() takes.
const BEFORE_MODULES = 'export default function runModules() {';
const AFTER_MODULES = 'return exported?.default; }';

/** A plugin is not told of an import's `assert { type: 'json' }`, so only this error reveals one. */
const NOT_PLAIN_JSON = /^The file "(.*\.json)" was loaded with the "js" loader/is;

const TEXT_ENDINGS = ['ts', 'mts', 'cts', 'tsx', 'js', 'mjs', 'cjs', 'jsx', 'json', 'txt'];

export interface Bundle {
  /** One ES module that runs anywhere. */
  readonly code: string;
  readonly warnings: readonly string[];
  /** The code exports this too. */
  readonly level?: LevelData;
  /** For a compiled image: the data that the code gives to the emulator. */
  readonly image?: PackedImage;
  /** The file that it was read from. */
  readonly imageFile?: string;
}

/** What a build looked at, whether or not it succeeded, as absolute paths. */
export interface BuildInputs {
  readonly files: Set<string>;
  /** Where imports were looked for: a file that was missing may appear in one of these. */
  readonly folders: Set<string>;
  /** Kept from one build to the next. */
  readonly assets: AssetCache;
}

/** Compiles a user's game, with its art and the kit. */
export async function bundleGame(entryFile: string, inputs?: BuildInputs): Promise<Bundle> {
  if (!isSourceFile(entryFile)) {
    const kinds = 'a .ts or .js file, a compiled image (.out, .axf, .elf or .hex)';
    throw new InputError(`a game is ${kinds}, or a folder with one`, { file: entryFile });
  }
  const options: BuildOptions = {
    entryPoints: [resolve(entryFile)],
    format: 'iife',
    globalName: 'exported',
    banner: { js: BEFORE_MODULES },
    footer: { js: AFTER_MODULES },
    define: MARK_IMPURITIES,
  };
  const { code, warnings } = await bundleSources(entryFile, options, inputs);
  return { code, warnings: [...warnings, ...findImpurities(code)] };
}

/**
 * @param entryFile For messages.
 * @param plainJson JSON sheets that are to be only their data.
 */
export async function bundleSources(
  entryFile: string,
  options: BuildOptions,
  inputs?: BuildInputs,
  plainJson: readonly string[] = [],
): Promise<Bundle> {
  const library = packageFile('dist/index.js');
  const warnings = new Set<string>();
  const assets = assetPlugin(
    { sprite: library, animation: library, automaton: library },
    (warning) => warnings.add(warning),
    (file) => inputs?.files.add(resolve(file)),
    inputs?.assets,
  );
  const watching = inputs ? [noteInputs(inputs, library)] : [];
  try {
    const { outputFiles, warnings: found } = await build({
      ...options,
      absWorkingDir: process.cwd(),
      bundle: true,
      write: false,
      loader: { '.TS': 'ts', '.JS': 'js' },
      target: 'es2022',
      logLevel: 'silent',
      // The kit of the running copy, so that a lone file is a game with no install beside it.
      alias: { boostercade: library },
      plugins: [
        ...watching,
        ...(options.plugins ?? []),
        refuseDeepImports,
        decodeSources(['json'], (path) => plainJson.includes(path)),
        assets,
        decodeSources(TEXT_ENDINGS, (path) => path !== library),
      ],
      sourcemap: 'inline',
    });
    for (const warning of undefinedImportsIn(found)) warnings.add(warning);
    return {
      code: withWholeSourceUrls(outputFiles[0]?.text ?? ''),
      warnings: [...warnings].sort(),
    };
  } catch (error) {
    const { errors = [] } = error as Partial<BuildFailure>;
    const asserted = errors
      .flatMap(({ text }) => NOT_PLAIN_JSON.exec(text)?.[1] ?? [])
      .map((file) => resolve(file));
    if (asserted.length > 0 && plainJson.length === 0) {
      return bundleSources(entryFile, options, inputs, asserted);
    }
    const [first] = errors;
    throw first === undefined ? error : toInputError(first, entryFile);
  }
}

/** esbuild itself takes every file for UTF-8. */
function decodeSources(endings: readonly string[], isWanted: (path: string) => boolean): Plugin {
  return {
    name: 'boostercade-sources',
    setup({ onLoad }) {
      onLoad({ filter: filterFor(endings), namespace: 'file' }, ({ path }) => {
        if (!isWanted(path)) return undefined;
        return orInputError(() => ({
          contents: readText(relative('', path), MAX_SOURCE_BYTES),
          loader: 'default',
        }));
      });
    },
  };
}

function noteInputs({ files, folders }: BuildInputs, library: string): Plugin {
  return {
    name: 'boostercade-inputs',
    setup({ onLoad, onResolve }) {
      onResolve({ filter: /^\./ }, ({ resolveDir, path }) => {
        folders.add(dirname(resolve(resolveDir, path)));
        return undefined;
      });
      onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        if (path !== library) files.add(path);
        return undefined;
      });
    },
  };
}

function toInputError({ detail, location, text }: Message, entryFile: string): InputError {
  if (detail instanceof InputError) return detail;
  const place = location ? { file: location.file, line: location.line } : { file: entryFile };
  if (location === null && text.startsWith('Could not resolve')) {
    return new InputError('it is not there; put it back', { file: entryFile });
  }
  if (/\.tsx$/i.test(place.file) && /^\s*<(\?xml|tileset) /.test(location?.lineText ?? '')) {
    return new InputError(`a tileset cannot be imported; ${MAP_CURE}`, { file: place.file });
  }
  return new InputError(explainImportError(text), place);
}
