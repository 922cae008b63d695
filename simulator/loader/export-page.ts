import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { transform } from 'esbuild';
import { packageFile } from '../io/package-files.js';
import type { Bundle } from './bundle-game.js';

/** The page may run what is in it, and reach nothing else. */
const policyWith = (scripts: string): string =>
  `default-src 'none'; script-src ${scripts}; style-src 'unsafe-inline'; img-src data:; worker-src blob:`;

const WORKBENCH = /[ ]*<!-- workbench -->.*?<!-- \/workbench -->\n/gs;
const IMAGE_PARTS = /[ ]*<!-- image -->.*?<!-- \/image -->\n/gs;
const COMMENTS_AND_INDENTS = /<!--.*?-->|^\s+/gm;

/** Packed, sprites take a tenth of the room, and no text of the game's can be read as markup. */
const pack = (code: string): string => gzipSync(code, { level: 9 }).toString('base64');

/** The window's page, less its workbench, with all that it would fetch put inside it. */
export async function exportPage(gameName: string, bundle: Bundle): Promise<string> {
  const { image } = bundle;
  // An image's symbols are its author's. The emulator translates its code to WebAssembly.
  const gameCode = image
    ? (await import('./compile-image.js')).imageModule({
        ...image,
        functions: [],
        debug: undefined,
      })
    : bundle.code;
  const policy = policyWith(
    `'unsafe-inline'${image?.chip === 'msp432' ? " 'wasm-unsafe-eval'" : ''}`,
  );
  const read = (path: string): string => readFileSync(packageFile('dist', path), 'utf8');
  // This also drops the source map, which holds the author's source and paths.
  const { code } = await transform(gameCode, {
    format: 'iife',
    globalName: 'gameModule',
    minify: true,
  });
  const packed = pack(code + read('export/worker.js'));
  const page = image ? 'image-page' : 'page';
  const icon = `data:image/svg+xml,${encodeURIComponent(read('window/icon.svg'))}`;

  // A game's name is letters, digits, spaces, - and _, so it needs no escaping.
  const replacements: readonly [string | RegExp, string][] = [
    [COMMENTS_AND_INDENTS, ''],
    [
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<title>${gameName} · `,
    ],
    ['icon.svg', icon],
    ['<link rel="stylesheet" href="page.css">', `<style>${read('export/start.css')}</style>`],
    [/<script.*<\/script>\n/g, ''],
    [
      '</body>',
      `<script id="cartridge" type="application/gzip" data-name="${gameName}">${packed}</script>
<script id="styles" type="application/gzip">${pack(read(`export/${page}.css`))}</script>
<script id="console" type="application/gzip">${pack(read(`export/${page}.js`))}</script>
<script>${read('export/start.js')}</script>
</body>`,
    ],
  ];
  const whole = read('window/index.html').replace(WORKBENCH, '');
  return replacements.reduce(
    (html, [from, to]) => html.replace(from, () => to),
    image ? whole : whole.replace(IMAGE_PARTS, ''),
  );
}
