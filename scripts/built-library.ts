import { pathToFileURL } from 'node:url';
import { packageFile } from './package-files.js';

/** The library as users get it, from dist/, typed from its source so that no build need exist. */
export function loadBuiltLibrary(): Promise<typeof import('./simulator-library.js')> {
  return import(pathToFileURL(packageFile('dist/simulator.js')).href);
}
