import { InputError } from '../../hal/input-error.js';
import { decodeText } from '../io/decode-text.js';
import { MIB, readBytes, readText } from '../io/read-file.js';
import { writeOutput } from '../io/write-file.js';
import { parseScript } from './parse.js';
import type { Script } from './script.js';

/** A noisy stick, which changes on every tick, records about 2 MiB an hour. */
const MAX_SCRIPT_BYTES = 32 * MIB;

export function readScript(file: string): Script {
  return parseScript(readText(file, MAX_SCRIPT_BYTES), file);
}

/** To be called before a script is written, so that whatever is written can be read back. */
export function checkScriptSize(file: string, bytes: number): void {
  if (bytes <= MAX_SCRIPT_BYTES) return;
  const limit = `a play script has a limit of ${MAX_SCRIPT_BYTES / MIB} MiB, and this run is longer`;
  throw new InputError(`${limit}; record a shorter one`, { file });
}

/** Puts new frame hashes on the given lines, and keeps the file's comments and line endings. */
export function rewriteHashes(file: string, hashByLine: ReadonlyMap<number, string>): void {
  const bytes = readBytes(file, MAX_SCRIPT_BYTES);
  // The result is UTF-8, and keeps a byte-order mark so that Windows tools still know it for that.
  const mark = [0xef, 0xfe, 0xff].includes(bytes[0] ?? 0) ? '\ufeff' : '';
  const lines = decodeText(bytes).split(/(?<=\n|\r(?!\n))/);
  const rewritten = lines.map((text, index) => {
    const hash = hashByLine.get(index + 1);
    return hash === undefined ? text : text.replace(/\b[0-9a-f]{8}\b/i, hash);
  });
  writeOutput(file, mark + rewritten.join(''));
}
