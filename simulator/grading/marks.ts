// What grading finds. The reports are all made from this.

export interface CheckMark {
  readonly name: string;
  readonly points: number;
  readonly outOf: number;
  /** Why it failed. Nothing if it passed. */
  readonly reason: string | undefined;
  /** Gives the LCD as it failed, as a PNG, if that was kept. */
  readonly screen: (() => Buffer) | undefined;
  readonly seconds: number;
}

export interface SubmissionMarks {
  readonly name: string;
  /** As it was given. */
  readonly path: string;
  readonly points: number;
  readonly outOf: number;
  /** Why no check could run, if none could. It is then the reason of each. */
  readonly problem: string | undefined;
  readonly warnings: readonly string[];
  /** In the rubric's order. */
  readonly checks: readonly CheckMark[];
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
export function sumOf(points: readonly number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 1e6) / 1e6;
}

export const hasFailed = ({ reason }: CheckMark): boolean => reason !== undefined;
