import { pathToFileURL } from 'node:url';
import { packageFile } from '../simulator/io/package-files.js';

/** The library as users get it, from dist/, typed from its source so that no build need exist. */
export function loadBuiltLibrary(): Promise<typeof import('../simulator/index.js')> {
  return import(pathToFileURL(packageFile('dist/simulator.js')).href);
}

/** The same for what games import. */
export function loadBuiltKit(): Promise<typeof import('../firmware/index.js')> {
  return import(pathToFileURL(packageFile('dist/index.js')).href);
}
