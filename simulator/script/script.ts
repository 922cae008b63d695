import type { AnyButtonName, Sensors } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import type { Condition } from './condition.js';

/** The version of the format that recordings declare. A script with none is read as version 1. */
export const SCRIPT_VERSION = 1;

/** The most ticks in one script or one `--ticks`: 58 days of play. */
export const MAX_TICKS = 100_000_000;

/** The most that one check is worth. */
export const MAX_POINTS = 10_000;

export type Action =
  | { readonly kind: 'wait'; readonly ticks: number }
  | { readonly kind: 'wait-until'; readonly condition: Condition; readonly limitTicks: number }
  | { readonly kind: 'stick'; readonly x: number; readonly y: number }
  | { readonly kind: 'hold' | 'release' | 'press' | 'tap'; readonly button: AnyButtonName }
  | { readonly kind: 'pointer'; readonly x: number; readonly y: number; readonly isHeld: boolean }
  | { readonly kind: 'pointer-off' }
  | { readonly kind: 'sense'; readonly changes: Partial<Sensors> }
  | { readonly kind: 'send'; readonly text: string }
  | { readonly kind: 'reset'; readonly seed: number | undefined }
  | { readonly kind: 'expect'; readonly condition: Condition }
  | { readonly kind: 'expect-throughout'; readonly condition: Condition; readonly ticks: number }
  | { readonly kind: 'repeat'; readonly times: number }
  | { readonly kind: 'end' }
  | FrameCheck;

/** How many of a script's lines can fail. */
export function countChecks({ steps }: Script): number {
  return steps.filter(({ kind }) => /^(expect|final|wait-until)/.test(kind)).length;
}

/** How long a step runs if a `wait until` ends at once. */
export function leastTicksOf(action: Action): number {
  return 'ticks' in action ? action.ticks : action.kind === 'press' ? 2 : 0;
}

export type FrameCheck =
  | { readonly kind: 'expect-picture'; readonly picture: string }
  | { readonly kind: 'expect-hash' | 'final-hash'; readonly hash: string };

/** A line of the script, or of a file that it includes. */
export interface Line {
  readonly file: string;
  readonly line: number;
}

export const placeOf = ({ file, line }: Line): Line => ({ file, line });

export type Step = Action & Line;

export interface Header {
  version?: number;
  rules?: number;
  game?: { readonly name: string } & Line;
  level?: { readonly path: string; readonly hash: string | undefined } & Line;
  seed?: number;
  storage?: Json;
  storageLine?: Line;
  /** What passing it is worth to `grade`. */
  points?: number;
}

/** Recordings have always given a version, so one that gives no rules is from before there were others. */
export function rulesOf({ rules, version }: Header): number | undefined {
  return rules ?? (version === undefined ? undefined : 1);
}

export interface Script extends Readonly<Header> {
  /** As it should appear in messages. */
  readonly file: string;
  readonly text: string;
  /** Those of included files are in their places. Each `repeat` has its `end`. */
  readonly steps: readonly Step[];
  /** How long it runs if every `wait until` ends at once. */
  readonly leastTicks: number;
}
