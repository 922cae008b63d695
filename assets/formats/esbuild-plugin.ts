import { relative } from 'node:path';
import type { OnLoadResult, Plugin } from 'esbuild';
import { InputError } from '../../host/input-error.js';
import { readHexPalette } from './hex-palette.js';
import { readPngSprite } from './png-sprite.js';

/**
 * Turns imported asset files into data at build time, so that firmware reads no files.
 * `spriteModule` is the absolute path of a module that exports the `Sprite` class.
 */
export function assetPlugin(spriteModule: string): Plugin {
  return {
    name: 'boostercade-assets',
    setup(build) {
      // esbuild's filters are Go patterns, hence the spelled-out letter cases.
      build.onLoad({ filter: /\.[pP][nN][gG]$/ }, ({ path }) =>
        convert(path, (file) => spriteSource(file, spriteModule)),
      );
      build.onLoad({ filter: /\.[hH][eE][xX]$/ }, ({ path }) =>
        convert(path, (file) => `export default ${JSON.stringify(readHexPalette(file))};`),
      );
    },
  };
}

function convert(path: string, toSource: (file: string) => string): OnLoadResult {
  try {
    return { contents: toSource(relative('', path)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { errors: [{ text: error.message, detail: error }] };
  }
}

/** One letter a pixel: a third the size of an array of numbers, and quicker to parse. */
function spriteSource(file: string, spriteModule: string): string {
  const { width, height, pixels } = readPngSprite(file);
  const letters = Buffer.from(pixels.map((value) => value + 48)).toString('latin1');
  return `
    import { Sprite } from ${JSON.stringify(spriteModule)};
    function unpack(letters) {
      const pixels = new Uint8Array(letters.length);
      for (let at = 0; at < letters.length; at++) pixels[at] = letters.charCodeAt(at) - 48;
      return new Sprite(${width}, ${height}, pixels);
    }
    export default /* @__PURE__ */ unpack(${JSON.stringify(letters)});`;
}
