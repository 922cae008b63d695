import { closeSync, openSync, readSync } from 'node:fs';
import { fileProblem } from './file-errors.js';
import { InputError } from './input-error.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;
const CHUNK_BYTES = 64 * KIB;

/** The file is there and readable, but longer than its reader takes. */
export class TooLargeError extends InputError {}

/** Counts while reading, so that the limit also holds for pipes and devices. */
export function readBytes(file: string, limitBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let totalBytes = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    while (totalBytes <= limitBytes) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      totalBytes += count;
    }
  } catch (error) {
    throw new InputError(`cannot read it (${fileProblem(error)}); check the path`, { file });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  const limit = limitBytes >= MIB ? `${limitBytes / MIB} MiB` : `${limitBytes / KIB} KiB`;
  throw new TooLargeError(`it is larger than the limit of ${limit}; is it the right file?`, {
    file,
  });
}

export function readText(file: string, limitBytes: number): string {
  return decodeText(readBytes(file, limitBytes));
}

/** UTF-8, or what Windows tools save: UTF-16 with a byte-order mark, or an 8-bit code page. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node take a short cut that is wrong for ’, œ and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
