// Checks every import against the layers, and for cycles. Imports of types count like any other.

import { posix } from 'node:path';
import { LAYERS, UNRESTRICTED } from './layers.js';

/** `from '…'`, `import '…'` and `import('…')`, at the start of a line or after code. */
const IMPORT =
  /^(?:(?:import|export)\s[\w\s{},*$]*?\bfrom |import )(['"])(?<path>.+?)\1|\bimport\(\s*(['"])(?<lazyPath>.+?)\3/gm;

interface Import {
  /** A file's path from the project's root, or a package's name. */
  readonly target: string;
  readonly isFile: boolean;
  readonly line: number;
}

interface FoundLayer {
  /** With any `*` filled in. */
  readonly name: string;
  readonly mayImport: readonly string[];
}

/** A line for each breach. `sources` has each file's text, by its path from the project's root. */
export function checkImports(sources: ReadonlyMap<string, string>): string[] {
  const imports = new Map([...sources].map(([file, text]) => [file, importsIn(file, text)]));
  const breaches = [...imports].flatMap(([file, list]) => checkFile(file, list));
  return [...breaches, ...findCycles(imports)];
}

function importsIn(file: string, text: string): Import[] {
  return [...text.matchAll(IMPORT)].map(({ groups, index }) => {
    const path = groups?.path ?? groups?.lazyPath ?? '';
    const isFile = path.startsWith('.');
    const target = isFile
      ? posix.join(posix.dirname(file), path).replace(/\.js$/, '.ts')
      : (/^(node:|(@[^/]+\/)?[^/]+)/.exec(path)?.[0] ?? path);
    return { target, isFile, line: text.slice(0, index).split('\n').length };
  });
}

function checkFile(file: string, imports: readonly Import[]): string[] {
  if (UNRESTRICTED.some((path) => file.startsWith(path))) return [];
  const layer = layerOf(file);
  if (layer === undefined) {
    return [`${file}: it is in no layer; move it, or add its folder to scripts/lint/layers.ts`];
  }
  return imports
    .filter((each) => !isAllowed(each, layer))
    .map(({ target, line }) => {
      const allowed = [...new Set(layer.mayImport)].join(', ') || 'nothing';
      return `${file}:${line}: ${layer.name} may not import ${target}; it may import ${allowed}`;
    });
}

function isAllowed({ target, isFile }: Import, { name, mayImport }: FoundLayer): boolean {
  if (!isFile) return mayImport.includes(target);
  const targetLayer = layerOf(target)?.name;
  return [name, ...mayImport].some((path) =>
    // Naming a folder does not give the layers that are nested in it.
    path.endsWith('/') && targetLayer !== undefined
      ? path === targetLayer
      : match(path, target) !== undefined,
  );
}

function layerOf(file: string): FoundLayer | undefined {
  for (const { path, mayImport } of LAYERS) {
    const name = match(path, file);
    if (name !== undefined) return { name, mayImport };
  }
  return undefined;
}

/** The start of `file`, if `path` matches it. */
function match(path: string, file: string): string | undefined {
  const pattern = path.replaceAll('.', '\\.').replaceAll('*', '[^/]+');
  return new RegExp(`^${pattern}${path.endsWith('/') ? '' : '$'}`).exec(file)?.[0];
}

function findCycles(imports: ReadonlyMap<string, readonly Import[]>): string[] {
  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(file: string, importers: readonly string[]): void {
    visited.add(file);
    const chain = [...importers, file];
    for (const { target, line } of imports.get(file) ?? []) {
      if (chain.includes(target)) {
        const cycle = [...chain.slice(chain.indexOf(target)), target].join(' → ');
        cycles.push(`${file}:${line}: this import closes a cycle: ${cycle}`);
      } else if (!visited.has(target)) {
        visit(target, chain);
      }
    }
  }
  for (const file of imports.keys()) if (!visited.has(file)) visit(file, []);
  return cycles;
}
