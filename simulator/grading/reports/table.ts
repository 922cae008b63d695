// The marks for a terminal.

import { abridge } from '../../../hal/input-error.js';
import { onOneLine } from '../../io/terminal.js';
import { hasFailed, type SubmissionMarks } from '../marks.js';

const MIN_NOTE_WIDTH = 40;
const MAX_NAME_WIDTH = 40;

/** A row for each submission. For only one, a row for each check, with the reasons. */
export function tableReport(all: readonly SubmissionMarks[], columns: number): string {
  return (all.length === 1 && all[0] ? checkRows(all[0]) : classRows(all, columns)).join('\n');
}

function checkRows({ name, points, outOf, checks, problem }: SubmissionMarks): string[] {
  const total = `${onOneLine(name)}: ${points} of ${outOf} points`;
  if (problem !== undefined) return [problem, '', total];
  const scores = checks.map((check) => `${check.points}/${check.outOf}`);
  const width = Math.max(...scores.map(({ length }) => length));
  const rows = checks.flatMap((check, at) => [
    `${hasFailed(check) ? 'FAIL' : 'ok  '}  ${scores[at]?.padStart(width)}  ${onOneLine(check.name)}`,
    ...(check.reason?.split('\n') ?? []).map((line) => ' '.repeat(width + 10) + line),
  ]);
  return [...rows, '', total];
}

function classRows(all: readonly SubmissionMarks[], columns: number): string[] {
  const rows = [
    ['Submission', `Of ${all[0]?.outOf}`, 'Lost'],
    ...all.map((marks) => [onOneLine(marks.name), String(marks.points), noteOn(marks)]),
  ];
  const widthOf = (at: number): number => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  const [nameWidth, pointsWidth] = [Math.min(widthOf(0), MAX_NAME_WIDTH), widthOf(1)];
  const noteWidth = Math.max(columns - nameWidth - pointsWidth - 5, MIN_NOTE_WIDTH);
  return rows.map(([name = '', points = '', note = '']) =>
    `${name.padEnd(nameWidth)}  ${points.padStart(pointsWidth)}  ${abridge(note, noteWidth)}`.trimEnd(),
  );
}

function noteOn({ path, checks, problem }: SubmissionMarks): string {
  const lost = checks.filter(hasFailed);
  const firstLines = new Set(lost.map(({ reason = '' }) => reason.split('\n')[0] as string));
  if (problem === undefined && !(lost.length > 1 && firstLines.size === 1)) {
    return lost.map(({ name }) => name).join('; ');
  }
  // The row has the submission's name already, and the room is needed for the cause.
  const [cause = ''] = firstLines;
  const rest = cause.startsWith(path) ? cause.slice(path.length).replace(/^[/\\:] ?/, '') : cause;
  return `${lost.length === checks.length ? 'all' : `${lost.length} checks`}: ${rest}`;
}
