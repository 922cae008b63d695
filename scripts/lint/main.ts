// The part of `npm run lint` that Biome cannot do: it matches an import's spelling, not its target.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { checkImports } from './imports.js';

const NOT_SOURCE = /^(\..*|node_modules|dist|build)$/;

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCE.test(path) ? [] : sourcesIn(path);
    return /\.[cm]?[jt]s$/.test(path) ? [path] : [];
  });
}

const files = sourcesIn('.');
const breaches = checkImports(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])));
for (const breach of breaches) console.error(breach);
if (breaches.length > 0) process.exitCode = 1;
else console.log(`Checked the imports of ${files.length} files.`);
