// Plain words for imports that a game cannot have.

import type { Message, Plugin } from 'esbuild';
import { locate, quote } from '../../hal/input-error.js';
import { endingsOf, IMPORTABLE_FORMATS } from '../formats/registry.js';

/** What esbuild says of a file that it cannot load. It could load CSS, but has nowhere to put it. */
const UNKNOWN_KIND = [
  /^No loader is configured for "[^"]*" files: (.*)/s,
  /^Cannot import "(.*)" into a JavaScript file without an output path/s,
];

export const MAP_CURE = 'import the map that uses it';

const CURES: readonly (readonly [names: RegExp, cure: string])[] = [
  [/\.(webp|tiff?|tga|avif|heic|svg|ico|psd|xcf|kra|pdn|piskel)$/i, 'export it as PNG'],
  [/\.(tsj|tx|tj)$/i, MAP_CURE],
  [/\.(wav|mp3|ogg|flac|m4a|midi?)$/i, 'the buzzer plays no recorded sound, so write a Tune'],
  [/\.(ttf|otf|woff2?)$/i, 'draw its letters into a PNG'],
];

/** Gives any other message as it is. */
export function explainImportError(text: string): string {
  const file = UNKNOWN_KIND.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  if (file === undefined) return text;
  const endings = endingsOf(IMPORTABLE_FORMATS).map((ending) => `.${ending}`);
  const cure =
    CURES.find(([names]) => names.test(file))?.[1] ??
    `import code, or a file that ends in ${endings.join(', ')}`;
  const name = file.slice(file.lastIndexOf('/') + 1);
  return `${quote(name)} is of a kind that cannot be imported; ${cure}`;
}

/** With `import * as`, a name that is mistyped builds, and then fails as "(void 0)". */
export function undefinedImportsIn(warnings: readonly Message[]): string[] {
  return warnings.flatMap(({ id, text, location }) => {
    const name = id === 'import-is-undefined' && /"(.*?)"/.exec(text)?.[1];
    if (!name || location === null) return [];
    const { file, line } = location;
    return locate(`${quote(name)} is not exported there; check its spelling`, { file, line });
  });
}

/** esbuild gives each of these errors the line of its import. */
export const refuseDeepImports: Plugin = {
  name: 'boostercade-deep-imports',
  setup({ onResolve }) {
    onResolve({ filter: /^boostercade\// }, ({ path }) => {
      const problem =
        path === 'boostercade/simulator'
          ? 'runs games in tests, and cannot be part of one; import it in a test, and in a game only "boostercade"'
          : 'is inside the package, and cannot be imported; import all of the kit from "boostercade"';
      return { errors: [{ text: `${quote(path)} ${problem}` }] };
    });
  },
};
