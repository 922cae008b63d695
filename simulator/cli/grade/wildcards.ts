import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../hal/input-error.js';
import { isFolder, naturalOrder } from '../../io/find-file.js';

/** Windows's shells pass `submissions/*` on as it is, and so does any shell if nothing matches. */
export function withWildcardsFilled(path: string): string[] {
  if (!basename(path).includes('*') || existsSync(path)) return [path];
  const pieces = basename(path)
    .split('*')
    .map((piece) =>
      piece.replace(/[^\p{L}\p{N}]/gu, (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`),
    );
  const pattern = new RegExp(`^(?!\\.)${pieces.join('.*')}$`, 'iu');
  const folder = dirname(path);
  const names = isFolder(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];
  if (names.length === 0)
    throw new InputError('nothing matches it; check the path', { file: path });
  return names.sort(naturalOrder()).map((name) => join(folder, name));
}
