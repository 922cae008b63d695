import { dirname, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, type BuildOptions, build, type Message, type Plugin } from 'esbuild';
import type { PackedImage } from '../../boards/emulator/image/packed-image.js';
import { InputError } from '../../hal/input-error.js';
import { packageFile } from '../io/package-files.js';
import { MIB, readText } from '../io/read-file.js';
import type { AssetCache } from './asset-cache.js';
import { assetPlugin, filterFor, orInputError } from './asset-plugin.js';
import { isSourceFile } from './find-game.js';
import { findImpurities, MARK_IMPURITIES } from './impurities.js';
import type { LevelData } from './levels.js';

// The form that gameIn() takes.
const BEFORE_MODULES = 'export default function runModules() {';
const AFTER_MODULES = 'return exported?.default; }';

const TEXT_ENDINGS = ['ts', 'mts', 'cts', 'tsx', 'js', 'mjs', 'cjs', 'jsx', 'json', 'txt'];
export const MAX_SOURCE_BYTES = 64 * MIB;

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

/** @param entryFile For messages. */
export async function bundleSources(
  entryFile: string,
  options: BuildOptions,
  inputs?: BuildInputs,
): Promise<Bundle> {
  const library = packageFile('dist/index.js');
  const warnings: string[] = [];
  const assets = assetPlugin(
    { sprite: library, animation: library, automaton: library },
    (warning) => warnings.push(warning),
    (file) => inputs?.files.add(resolve(file)),
    inputs?.assets,
  );
  const watching = inputs ? [noteInputs(inputs, library)] : [];
  try {
    const { outputFiles } = await build({
      ...options,
      absWorkingDir: process.cwd(),
      bundle: true,
      write: false,
      loader: { '.TS': 'ts', '.JS': 'js' },
      target: 'es2022',
      logLevel: 'silent',
      // The kit of the running copy, so that a lone file is a game with no install beside it.
      alias: { boostercade: library },
      plugins: [...watching, ...(options.plugins ?? []), decodeSources(library), assets],
      sourcemap: 'inline',
      sourceRoot: pathToFileURL('./').href,
    });
    return { code: outputFiles[0]?.text ?? '', warnings: warnings.sort() };
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    throw first === undefined ? error : toInputError(first, entryFile);
  }
}

/** esbuild itself takes every file for UTF-8. */
function decodeSources(library: string): Plugin {
  return {
    name: 'boostercade-sources',
    setup({ onLoad }) {
      onLoad({ filter: filterFor(TEXT_ENDINGS), namespace: 'file' }, ({ path }) => {
        if (path === library) return undefined;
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
  return new InputError(text, place);
}
