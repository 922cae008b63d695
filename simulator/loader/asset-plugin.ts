import { extname, relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { FIRST_CHARACTER } from '../../firmware/kit/small-numbers.js';
import { InputError, type Warn } from '../../hal/input-error.js';
import { ANI_FPS, readAni } from '../formats/ani-file.js';
import { readGal } from '../formats/gal/gal-file.js';
import type { Size } from '../formats/limits.js';
import { folderPaletteOf, readPalette } from '../formats/palette-file.js';
import { readPngSprite } from '../formats/png-sprite.js';
import { readSprite } from '../formats/sprite-file.js';
import { AssetCache, type ToExpression, type Uses } from './asset-cache.js';

/** Absolute paths of the modules that export `Sprite`, `Animation` and `AnimationSet`, and `Automaton`. */
export interface KitModules {
  readonly sprite: string;
  readonly animation: string;
  readonly automaton: string;
}

const DECODER = 'boostercade-sprite-decoder';

/** For each kind of file, the expression that a game imports. `sprite` is as in `decoderModule`. */
const EXPRESSIONS: Readonly<Record<string, ToExpression>> = {
  hex: (file) => JSON.stringify(readPalette(file)),
  palette: (file) => JSON.stringify(readPalette(file)),

  png(file, warn, uses) {
    uses(folderPaletteOf(file));
    const sprite = readPngSprite(file, warn);
    return spriteCall(sprite, sprite.pixels);
  },

  gal: (file, warn) => `${JSON.stringify(readGal(file, warn))}.map((tree) => new Automaton(tree))`,

  sprite: stillCall,
  font: stillCall,

  anisprite(file, warn) {
    const picture = readSprite(file, 'anisprite', warn);
    const frames = picture.frames.map((frame) => spriteCall(picture, frame));
    return `new Animation([${frames}], ${picture.fps})`;
  },

  // Only the frames that some action uses are kept, and each of them once.
  ani(file, warn, uses) {
    uses(folderPaletteOf(file));
    const ani = readAni(file, warn);
    uses(ani.sheetFile);
    uses(folderPaletteOf(ani.sheetFile));
    const used = [...new Set([...ani.actions.values()].flat())];
    const frames = ani.convert(used, warn).map((frame) => spriteCall(ani, frame));
    const actions = [...ani.actions].map(([name, numbers]) => {
      const list = numbers.map((number) => `frames[${used.indexOf(number)}]`);
      return `[${JSON.stringify(name)}]: new Animation([${list}], ${ANI_FPS})`;
    });
    return `((frames) => new AnimationSet({${actions}}))([${frames}])`;
  },
};

/** Turns imported asset files into data at build time, so that firmware reads no files. */
export function assetPlugin(
  kit: KitModules,
  warn: Warn,
  uses: Uses = () => {},
  cache = new AssetCache(),
): Plugin {
  // esbuild's filters are Go patterns, which get no flags, so each letter is given in both cases.
  const endings = Object.keys(EXPRESSIONS)
    .join('|')
    .replace(/[a-z]/g, (c) => `[${c}${c.toUpperCase()}]`);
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
      build.onLoad({ filter: new RegExp(`\\.(${endings})$`) }, ({ path }) => {
        const convert = EXPRESSIONS[extname(path).slice(1).toLowerCase()];
        if (convert === undefined) return undefined;
        try {
          return { contents: toModule(cache.get(convert, relative('', path), warn, uses), kit) };
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          return { errors: [{ text: error.message, detail: error }] };
        }
      });
    },
  };
}

function stillCall(file: string, warn: Warn): string {
  const picture = readSprite(file, 'sprite', warn);
  return spriteCall(picture, picture.frames[0] as Uint8Array);
}

/** As `toText` would have it, but a picture may have millions of pixels. */
function spriteCall({ width, height }: Size, pixels: Uint8Array): string {
  const letters = Buffer.from(pixels.map((value) => value + FIRST_CHARACTER)).toString('latin1');
  return `sprite(${width}, ${height}, "${letters}")`;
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
