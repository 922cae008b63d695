// A gradebook as RFC 4180 has it: a row for each submission, and a column for each check.

import { hasFailed, type SubmissionMarks } from '../marks.js';

/** Without it, Excel reads the file in the computer's own code page, and garbles accents. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** A spreadsheet would turn these into numbers, dates, times or truth values: 007 into 7. */
const VALUE = new RegExp(
  `^\\s*(true|false|(?=.*\\d)([\\d\\s.,:/%$€£()+-]|e|[ap]m|${MONTH})+)\\s*$`,
  'i',
);

export function* csvReport(all: readonly SubmissionMarks[]): Generator<string> {
  const checkNames = all[0]?.checks.map(({ name }) => name) ?? [];
  yield BYTE_ORDER_MARK + row(['Name', 'Points', 'Out of', ...checkNames, 'Notes']);
  for (const { name, points, outOf, checks, problem } of all) {
    const lost = checks.filter(hasFailed).map((check) => check.name);
    const notes = problem?.split('\n')[0] ?? (lost.length > 0 ? `Lost: ${lost.join('; ')}` : '');
    yield row([name, points, outOf, ...checks.map((check) => check.points), notes]);
  }
}

function row(cells: readonly (string | number)[]): string {
  return `${cells.map((cell) => (typeof cell === 'number' ? cell : textCell(cell))).join(',')}\r\n`;
}

/** Quotes alone do not keep a cell as text. An apostrophe before it does. */
function textCell(text: string): string {
  const mark = FORMULA.test(text) || VALUE.test(text.slice(0, 64)) ? "'" : '';
  return `"${mark}${text.replaceAll('"', '""')}"`;
}
