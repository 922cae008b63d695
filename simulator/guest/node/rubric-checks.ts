// The checks that a rubric's modules export.

import { MAX_SEED } from '../../../hal/constants.js';
import { InputError, quote } from '../../../hal/input-error.js';
import type { Json } from '../../../hal/json.js';
import type { Simulator } from '../../core/simulator.js';
import { MAX_POINTS, MAX_TICKS } from '../../script/script.js';
import { importCode } from './import-code.js';

/** One item of a rubric. A module's default export is one of these, or a list of them. */
export interface Check {
  /** Default: the module's name. */
  readonly name?: string;
  /** What passing is worth. Default: 1. */
  readonly points?: number;
  readonly seed?: number;
  readonly storage?: Json;
  /** It fails once its simulators have run this many ticks between them. Default: 24,000. */
  readonly limitTicks?: number;
  /**
   * Throws to fail. The error's message is the reason that the student reads.
   *
   * @param sim The submission, just powered on.
   * @param start Powers on another.
   */
  run(
    sim: Simulator,
    start: (options?: { readonly seed?: number; readonly storage?: Json }) => Simulator,
  ): void | Promise<void>;
}

/** What the compiled rubric exports, for each of its modules. */
type Modules = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

const FORM = "write export default { name: 'Menu wraps', points: 2, run(sim) { … } }";
const RANGES = { points: MAX_POINTS, seed: MAX_SEED, limitTicks: MAX_TICKS };
const FIELDS = ['name', 'storage', 'run', ...Object.keys(RANGES)];

export type ChecksByFile = ReadonlyMap<string, readonly Check[]>;

/** Evaluates the modules anew. One with no default export is a helper, and has no checks. */
export async function importChecks(code: string): Promise<ChecksByFile> {
  const modules = (await importCode(code, 'boostercade-rubric.mjs')).default as Modules;
  return new Map(Object.entries(modules).map(([file, module]) => [file, checksIn(module, file)]));
}

function checksIn({ default: exported, points, run }: Modules[string], file: string): Check[] {
  if (exported === undefined) {
    if (points === undefined && run === undefined) return [];
    throw new InputError(`it has no default export; ${FORM}`, { file });
  }
  const checks = [typeof exported === 'function' ? { run: exported } : exported]
    .flat()
    .map((check) => ({ points, ...Object(check) }));
  for (const check of checks) {
    const problem = whyNoCheck(check);
    if (problem !== undefined) throw new InputError(problem, { file });
  }
  return checks as Check[];
}

function whyNoCheck(check: Readonly<Record<string, unknown>>): string | undefined {
  const { name = 'its check', run } = check;
  if (typeof run !== 'function') return `its default export is not a check; ${FORM}`;
  if (typeof name !== 'string' || name.trim() === '') return `a check's name must be text; ${FORM}`;
  const stray = Object.keys(check).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) {
    return `${quote(name)} has a field ${quote(stray)}; use only: ${FIELDS.join(', ')}`;
  }
  for (const [field, max] of Object.entries(RANGES)) {
    const value = check[field] ?? 0;
    const isWholeEnough = field === 'points' || Number.isInteger(value);
    if (typeof value === 'number' && value >= 0 && value <= max && isWholeEnough) continue;
    return `the ${field} of ${quote(name)} must be a number from 0 to ${max}, not ${quote(String(value))}`;
  }
  return undefined;
}
