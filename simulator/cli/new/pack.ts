import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { isFolder } from '../../io/find-file.js';
import { packageFile } from '../../io/package-files.js';

/** The files at a path in this package, by their paths in it. */
export function packageFilesAt(path: string): string[] {
  if (!isFolder(packageFile(path))) return [path];
  return readdirSync(packageFile(path))
    .sort()
    .flatMap((name) => packageFilesAt(`${path}/${name}`));
}

/** The running copy of this package as a tarball for npm, however it was itself installed. */
export function packSelf(): Buffer {
  // Its scripts build it from a source that is not in the tarball.
  const { scripts, devDependencies, ...manifest } = JSON.parse(
    readFileSync(packageFile('package.json'), 'utf8'),
  );
  const files = ['README.md', 'LICENSE', ...manifest.files]
    .flatMap(packageFilesAt)
    .map((path) => ({ name: `package/${path}`, data: readFileSync(packageFile(path)) }));
  const described = { name: 'package/package.json', data: JSON.stringify(manifest, null, 2) };
  return gzipSync(createTar([described, ...files], { attrs: { mtime: 0 } }));
}
