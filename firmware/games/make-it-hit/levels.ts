import builtInLevels from '../../../assets/make-it-hit/levels/*.yaml';
import type { Json } from '../../index.js';
import { levelPackFrom } from '../../kit/level-pack.js';
import type { Level } from './level.js';

export const BUILT_IN_LEVELS = builtInLevels;
const RULES_1_LEVEL_COUNT = 12;

/** A level as it was before it was given a par. */
export function withoutPar({ par: _par, ...level }: Level): Level {
  return level;
}

/** Rules 1 had twelve levels of their own, and no par. */
export function levelsOfRun(
  given: Json,
  rules: number,
): { readonly levels: readonly Level[]; readonly startsAtOnce: boolean } {
  if (rules > 1) return levelPackFrom(given, BUILT_IN_LEVELS);
  const pack = levelPackFrom(given, BUILT_IN_LEVELS.slice(0, RULES_1_LEVEL_COUNT));
  return { ...pack, levels: pack.levels.map(withoutPar) };
}
