// The marks as JSON: our own form, and Gradescope's `results.json`.

import { hasFailed, type SubmissionMarks, sumOf } from '../marks.js';

export function jsonReport(all: readonly SubmissionMarks[]): string {
  const submissions = all.map(({ name, path, points, outOf, checks, problem, warnings }) => ({
    name,
    path,
    points,
    outOf,
    problem: problem ?? null,
    warnings,
    checks: checks.map((check) => ({
      name: check.name,
      points: check.points,
      outOf: check.outOf,
      passed: !hasFailed(check),
      reason: check.reason ?? null,
    })),
  }));
  return JSON.stringify({ submissions });
}

/** The file is one student's. Several programs are taken as the parts of that student's work. */
export function gradescopeReport(all: readonly SubmissionMarks[]): string {
  const notes = all.flatMap(({ problem, warnings }) => [
    ...(problem === undefined ? [] : [problem]),
    ...warnings.map((warning) => `warning: ${warning}`),
  ]);
  const results = {
    score: sumOf(all.map(({ points }) => points)),
    output: notes.join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: all.flatMap(({ name, checks }) =>
      checks.map((check) => ({
        name: all.length > 1 ? `${name}: ${check.name}` : check.name,
        score: check.points,
        max_score: check.outOf,
        status: hasFailed(check) ? 'failed' : 'passed',
        output: check.reason ?? '',
      })),
    ),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
