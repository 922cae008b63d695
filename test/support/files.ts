import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';

const folders: string[] = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** A new folder holding these files. Its name has a space and an accent, as people's do. */
export function folderWith(
  files: Record<string, string | Uint8Array> = {},
  prefix = 'boostercade tést ',
) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function fileWith(name: string, content: string | Uint8Array) {
  return join(folderWith({ [name]: content }), name);
}

/** Text that has paths in it, as it would be on any system but Windows. */
export const slashed = (text: string) => text.replaceAll(sep, '/');
