import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../../hal/input-error.js';
import { decodeText } from './decode-text.js';
import { fileProblem } from './file-errors.js';
import { tryStat } from './find-file.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;
const CHUNK_BYTES = 64 * KIB;

/** The file is there and readable, but longer than its reader takes. */
export class TooLargeError extends InputError {}

/** The first bytes of a file, or all of it if it is shorter. It works on pipes and devices too. */
export function readStart(file: string, wantedBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    for (let left = wantedBytes; left > 0; ) {
      const chunk = Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES));
      const count = readSync(descriptor, chunk);
      if (count === 0) break;
      chunks.push(chunk.subarray(0, count));
      left -= count;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw new InputError(`cannot read it (${fileProblem(error)}); check the path`, { file });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function readBytes(file: string, limitBytes: number): Buffer {
  // A file that says it is too large is not read at all. Pipes and devices do not say.
  const stats = tryStat(file);
  if (!stats?.isFile() || stats.size <= limitBytes) {
    const bytes = readStart(file, limitBytes + 1);
    if (bytes.length <= limitBytes) return bytes;
  }
  const limit = limitBytes >= MIB ? `${limitBytes / MIB} MiB` : `${limitBytes / KIB} KiB`;
  throw new TooLargeError(`it is larger than the limit of ${limit}; is it the right file?`, {
    file,
  });
}

export function readText(file: string, limitBytes: number): string {
  return decodeText(readBytes(file, limitBytes));
}
