// Builds dist/, which is the package. With --tests, also builds test/ into build/test/ for ava.

import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { InputError } from '../hal/input-error.js';
import { assetPlugin } from '../simulator/loader/asset-plugin.js';
import { inlineYargs, licencesIn, oneChunkFor } from './cli-bundling.js';
import { buildDeclarations } from './declarations.js';
import { levelPlugin } from './level-plugin.js';

/** The package's own art must be exact. */
function refuse(message: string): never {
  throw new InputError(message);
}

const COMMON: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  // Bundling turns each top-level const into a var, which a hot loop must then load. This inlines
  // those of modules that import nothing, such as hal/constants.ts.
  minifySyntax: true,
  // A classroom's tablets can be years old, and would lose every nested rule of a style sheet.
  supported: { nesting: false },
  logLevel: 'warning',
  plugins: [
    assetPlugin(
      {
        sprite: resolve('hal/sprite.ts'),
        animation: resolve('firmware/kit/animation.ts'),
        automaton: resolve('firmware/kit/gal/automaton.ts'),
      },
      refuse,
    ),
    levelPlugin(refuse),
  ],
};
const FOR_NODE: BuildOptions = {
  ...COMMON,
  platform: 'node',
  packages: 'external',
  external: ['boostercade'],
  // Shared and lazily imported code goes into chunks, so that a command loads only what it uses.
  splitting: true,
};

async function buildCommand(): Promise<void> {
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: { cli: 'simulator/cli/main.ts' },
    packages: 'bundle',
    // One wider character would make Node hold and scan all of a file at two bytes each.
    charset: 'ascii',
    plugins: [...(COMMON.plugins ?? []), inlineYargs, oneChunkFor('simulator/cli/commands.ts')],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    metafile: true,
  });
  writeFileSync('dist/third-party-licences.txt', licencesIn(metafile));
  chmodSync('dist/cli.js', 0o755);
}

/** An image's module is one of these and one more line, so the function must keep its name. */
function buildEmulator(name: string, entry: string, banner = {}): Promise<unknown> {
  return build({
    ...COMMON,
    entryPoints: { [name]: entry },
    format: 'iife',
    globalName: 'emulator',
    banner,
    footer: { js: 'export const { imageGame } = emulator;' },
    outdir: 'dist',
  });
}

async function buildPackage(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  const games = readdirSync('firmware/games', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ in: `firmware/games/${name}/index.ts`, out: `games/${name}` }));

  await Promise.all([
    buildCommand(),
    build({
      ...FOR_NODE,
      entryPoints: { simulator: 'simulator/index.ts' },
      outdir: 'dist',
      chunkNames: 'chunks/[name]-[hash]',
    }),
    // Apart, so that a guest process starts from as few files as it can.
    ...Object.entries({ guest: 'main', watchdog: 'watchdog-thread' }).map(([out, name]) =>
      build({
        ...FOR_NODE,
        entryPoints: { [out]: `simulator/guest/node/${name}.ts` },
        outdir: 'dist',
        chunkNames: 'chunks/[name]-[hash]',
      }),
    ),
    // Each of these stands alone and runs anywhere: Node and the window load the same game file.
    build({
      ...COMMON,
      entryPoints: [
        ...games,
        { in: 'firmware/index.ts', out: 'index' },
        { in: 'simulator/window/page/main.ts', out: 'window/page' },
        { in: 'simulator/window/worker/main.ts', out: 'window/worker' },
        { in: 'simulator/window/page/window.css', out: 'window/page' },
        { in: 'simulator/window/page/index.html', out: 'window/index' },
        { in: 'simulator/window/page/icon.svg', out: 'window/icon' },
      ],
      loader: { '.html': 'copy', '.svg': 'copy' },
      outdir: 'dist',
    }),
    // These have to run in the browsers that are too old for the rest.
    build({
      entryPoints: [
        { in: 'simulator/window/page/start-guard.ts', out: 'window/start-guard' },
        { in: 'simulator/window/page/export-start.ts', out: 'export/start' },
      ],
      bundle: true,
      format: 'iife',
      target: 'es2015',
      minify: true,
      outdir: 'dist',
    }),
    buildEmulator('emulator', 'boards/emulator/image/image-game.ts'),
    // An exported page carries avr8js, and so its licence.
    buildEmulator('uno-emulator', 'boards/emulator/arduino/sketch-game.ts', {
      js: `/*! Includes avr8js.\n${readFileSync('node_modules/avr8js/LICENSE', 'utf8')}*/`,
    }),
    // The parts that `export` puts together. A page opened from a file can load no modules.
    build({
      ...COMMON,
      entryPoints: [
        { in: 'simulator/window/page/export-main.ts', out: 'page' },
        { in: 'simulator/window/page/start.css', out: 'start' },
        { in: 'simulator/window/page/page.css', out: 'page' },
        { in: 'simulator/window/page/image/export-main.ts', out: 'image-page' },
        { in: 'simulator/window/page/image-page.css', out: 'image-page' },
        { in: 'simulator/window/worker/export-main.ts', out: 'worker' },
      ],
      format: 'iife',
      minify: true,
      outdir: 'dist/export',
    }),
  ]);
}

async function buildTests(): Promise<void> {
  rmSync('build/test', { recursive: true, force: true });
  await build({
    ...FOR_NODE,
    entryPoints: ['test/**/*.test.ts'],
    outbase: 'test',
    outdir: 'build/test',
    sourcemap: true,
  });
}

try {
  await buildPackage();
  buildDeclarations();
  if (process.argv.includes('--tests')) await buildTests();
} catch (error) {
  // esbuild has already printed its own errors, with the lines they are on.
  if (!(error instanceof Error && 'errors' in error)) throw error;
  process.exit(1);
}
