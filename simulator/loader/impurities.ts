// Finds what would make a user's game run differently each time.

import { locate } from '../../hal/input-error.js';
import { ownCalls, sourceMapOf, toOriginal } from '../guest/process/stack-trace.js';

const USE_RANDOM = 'use new Random(hal.seed)';
const COUNT_TICKS = 'count ticks, which are 50 ms each';

const CURES: Readonly<Record<string, string>> = {
  'Math.random': USE_RANDOM,
  'crypto.getRandomValues': USE_RANDOM,
  'crypto.randomUUID': USE_RANDOM,
  Date: COUNT_TICKS,
  'performance.now': COUNT_TICKS,
  setInterval: COUNT_TICKS,
  setTimeout: COUNT_TICKS,
};

/**
 * For esbuild's `define`. It spells each real use out in full, which changes nothing, and leaves
 * alone comments, text, types and the game's own things of the same name.
 */
export const MARK_IMPURITIES = Object.fromEntries(
  Object.keys(CURES).map((name) => [name, `globalThis.${name}`]),
);

const MARK = new RegExp(`\\bglobalThis\\.(${Object.keys(CURES).join('|')})\\b`, 'g');

/** A warning for the first use of each in each file. */
export function findImpurities(code: string): string[] {
  if (code.search(MARK) < 0) return [];
  const map = sourceMapOf(code);
  const warnings = new Map<string, string>();
  for (const [index, text] of code.split('\n').entries()) {
    for (const { 1: name = '', index: column } of text.matchAll(MARK)) {
      const compiled = { name, file: '', line: index + 1, column: column + 1 };
      const [place] = ownCalls([toOriginal(compiled, map)]);
      if (place === undefined || warnings.has(`${name} ${place.file}`)) continue;
      const problem = `${name} differs from run to run, so tests, rewind and reload will too`;
      warnings.set(
        `${name} ${place.file}`,
        locate(`${problem}; ${CURES[name]}`, { file: place.file, line: place.line }),
      );
    }
  }
  return [...warnings.values()];
}
