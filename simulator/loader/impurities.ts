// Finds what would make a user's game run differently each time: clocks, chance and globals.

import { locate } from '../../hal/input-error.js';
import { ownFrames, sourceMapOf, toOriginal } from '../guest/node/stack-trace.js';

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

/** An assignment to a global, or to a part of a built-in, as esbuild prints one. */
const GLOBAL_WRITE =
  /(?<![\w$."'`])((?:globalThis|Math|JSON|Object|Array|Number|String|Map|Set|Promise|console)(?:\.[\w$]+)+)(?: (?:[-+*]|\?\?|\|\|)?= |\+\+|--)/g;

const RULES: readonly [pattern: RegExp, problem: (name: string) => string][] = [
  [MARK, (name) => `differs from run to run, so tests, rewind and reload will too; ${CURES[name]}`],
  [
    GLOBAL_WRITE,
    () => 'is shared with the simulator, and changing it can upset the run; use a name of your own',
  ],
];

/** A warning for the first use of each in each file. */
export function findImpurities(code: string): string[] {
  const rules = RULES.filter(([pattern]) => code.search(pattern) >= 0);
  if (rules.length === 0) return [];
  const map = sourceMapOf(code);
  const warnings = new Map<string, string>();
  for (const [index, text] of code.split('\n').entries()) {
    for (const [pattern, problem] of rules) {
      for (const { 1: name = '', index: column } of text.matchAll(pattern)) {
        const compiled = { name, file: '', line: index + 1, column: column + 1 };
        const [place] = ownFrames([toOriginal(compiled, map)]);
        // A library that a game imports is not its author's to change.
        if (
          place === undefined ||
          (pattern === GLOBAL_WRITE && place.file.includes('node_modules'))
        )
          continue;
        const key = `${name} ${place.file}`;
        const warning = locate(`${name} ${problem(name)}`, { file: place.file, line: place.line });
        if (!warnings.has(key)) warnings.set(key, warning);
      }
    }
  }
  return [...warnings.values()];
}
