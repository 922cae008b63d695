import { relative } from 'node:path';
import type { OnLoadArgs, OnLoadResult, Plugin } from 'esbuild';
import { InputError, type Warn } from '../../hal/input-error.js';
import type { FileReader, Uses } from '../formats/readers.js';
import {
  endingsOf,
  formatNamed,
  IMPORT_SUFFIXES,
  IMPORTABLE_FORMATS,
} from '../formats/registry.js';
import { MIB, readText } from '../io/read-file.js';
import { AssetCache } from './asset-cache.js';
import {
  DECODER,
  decoderModule,
  type KitModules,
  toModule,
  toSheetModule,
} from './asset-modules.js';

export const MAX_SOURCE_BYTES = 64 * MIB;

/** Turns imported asset files into data at build time, so that firmware reads no files. */
export function assetPlugin(
  kit: KitModules,
  warn: Warn,
  uses: Uses = () => {},
  cache = new AssetCache(),
): Plugin {
  async function load(args: OnLoadArgs): Promise<OnLoadResult | undefined> {
    const file = relative('', args.path);
    const asked = IMPORT_SUFFIXES.find(({ suffix }) => suffix === args.suffix);
    if (asked && !formatNamed(file, [asked])) {
      const endings = asked.endings.map((ending) => `.${ending}`).join(', ');
      return { errors: [{ text: `${asked.suffix} is for ${endings} files; leave it out` }] };
    }
    const reader: FileReader | undefined = await (
      asked ?? formatNamed(file, IMPORTABLE_FORMATS)
    )?.load();
    const convert = reader?.toExpression;
    if (convert === undefined) return undefined;
    const expression = (): string => cache.get(convert, file, warn, uses);
    // Other text and other JSON is left to esbuild, as is any that is imported `with` a type.
    if (!asked && reader?.recognises && (args.with.type || !reader.recognises(file))) {
      return undefined;
    }
    return orInputError(() => ({
      contents:
        !asked && /\.json$/i.test(file)
          ? toSheetModule(readText(file, MAX_SOURCE_BYTES), throwingLater(expression), kit)
          : toModule(expression(), kit),
    }));
  }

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
      build.onLoad({ filter: filterFor(endingsOf(IMPORTABLE_FORMATS)) }, load);
    },
  };
}

/** A game may want only a sheet's data, so a fault in its art waits until the art is asked for. */
function throwingLater(expression: () => string): string {
  try {
    return expression();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `{ throw new Error(${JSON.stringify(error.message)}); }`;
  }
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
