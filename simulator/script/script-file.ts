import { InputError } from '../../hal/input-error.js';
import { decodeText } from '../io/decode-text.js';
import { MIB, readBytes, readText } from '../io/read-file.js';
import { fileNamedIn, realPathOf } from '../io/relative-paths.js';
import { writeOutput } from '../io/write-file.js';
import { type IncludeReader, parseScript } from './parse.js';
import type { Script } from './script.js';
import { readPath, splitFirst, withoutComment } from './words.js';

/** A noisy stick, which changes on every tick, records about 2 MiB an hour. */
const MAX_SCRIPT_BYTES = 32 * MIB;

export function readScript(file: string): Script {
  return parseScript(readText(file, MAX_SCRIPT_BYTES), file, readIncluded);
}

export const readIncluded: IncludeReader = (path, from) => {
  const file = fileNamedIn(from, path);
  return { file, text: readText(file, MAX_SCRIPT_BYTES), identity: realPathOf(file) };
};

/**
 * Leaves out the pieces: the files that another of them includes, unless they have the line that
 * makes a script stand alone.
 */
export function withoutPieces(files: readonly string[], ownLine: 'game' | 'points'): string[] {
  const included = new Set<string>();
  const standAlone = new Set<string>();
  for (const file of files.length > 1 ? files : []) {
    for (const [word, rest] of openingWords(file, ownLine)) {
      if (word === ownLine) standAlone.add(file);
      else included.add(realPathOf(fileNamedIn(file, readPath(rest))));
    }
  }
  return files.filter((file) => standAlone.has(file) || !included.has(realPathOf(file)));
}

/** A recording has many thousands of other lines, so this does not parse it. */
function openingWords(file: string, ownLine: string): [word: string, rest: string][] {
  try {
    const lines = readText(file, MAX_SCRIPT_BYTES).match(
      new RegExp(`^[^\\S\\r\\n]*(include|${ownLine})[^\\S\\r\\n].*`, 'gim'),
    );
    return (lines ?? [])
      .map((line) => splitFirst(withoutComment(line).trim()))
      .map(([word, rest]) => [word.toLowerCase(), rest]);
  } catch {
    // It is reported in its turn, when it is run.
    return [];
  }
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
