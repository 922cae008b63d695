// One page for a whole class. It has no script, and loads nothing.

import { counted } from '../../../hal/input-error.js';
import { type CheckMark, hasFailed, type SubmissionMarks, sumOf } from '../marks.js';
import { STYLE } from './html-style.js';
import { escapeMarkup as text } from './markup.js';

const BINS = 10;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** A submission at a time, so that a class's screens are never all in memory. */
export function* htmlReport(all: readonly SubmissionMarks[], rubric: string): Generator<string> {
  const { checks, outOf, name } = all[0] as SubmissionMarks;
  const title = all.length === 1 ? `Marks for ${name}` : 'Marks for the class';
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title>
<style>${STYLE}</style>
<header id="top"><h1>${text(title)}</h1>
<p>${text(rubric)}: ${counted(checks.length, 'check')}, worth ${counted(outOf, 'point')}</p></header>
<main>
`;
  if (all.length > 1) yield summary(all) + gradebook(all) + checkTable(all);
  for (const [at, marks] of all.entries()) yield section(marks, at, all.length === 1);
  yield '</main>\n</html>\n';
}

const percent = (part: number, whole: number): string =>
  `${whole ? Math.round((100 * part) / whole) : 0}%`;
const bar = (part: number, whole: number): string =>
  `<span class="bar"><span style="width:${percent(part, whole)}"></span></span>`;

function summary(all: readonly SubmissionMarks[]): string {
  const points = all.map((marks) => marks.points).sort((a, b) => a - b);
  const { outOf } = all[0] as SubmissionMarks;
  const middle = points.slice((points.length - 1) >> 1, (points.length >> 1) + 1);
  const meanOf = (some: number[]): number => Number((sumOf(some) / some.length).toFixed(1));
  const figures = [
    ['Submissions', all.length],
    ['Mean', meanOf(points)],
    ['Median', meanOf(middle)],
    ['Full marks', points.filter((each) => each === outOf).length],
    ['Did not run', all.filter(({ problem }) => problem !== undefined).length],
  ].map(([label, value]) => `<div><dt>${label}</dt><dd>${value}</dd></div>`);

  const binOf = (each: number): number =>
    Math.min(Math.floor((BINS * each) / (outOf || 1)), BINS - 1);
  const counts = Array.from(
    { length: BINS },
    (_, bin) => points.filter((each) => binOf(each) === bin).length,
  );
  const columns = counts.map((count, bin) => {
    const height = percent(count, Math.max(...counts));
    return `<li><span class="column"><span style="height:${height}"><b>${count || ''}</b></span></span>${(100 * bin) / BINS}%</li>`;
  });
  return `<section class="summary"><dl>${figures.join('')}</dl>
<ol class="spread" aria-label="Submissions by share of the points">${columns.join('')}</ol></section>\n`;
}

function gradebook(all: readonly SubmissionMarks[]): string {
  const rows = all.map(({ name, points, outOf, checks, problem }, at) => {
    const cells = checks.map((check, index) =>
      hasFailed(check)
        ? `<a class="lost" href="#s${at}-${index}" title="${text(check.name)}">${index + 1}</a>`
        : '<i></i>',
    );
    const detail =
      problem === undefined
        ? `<span class="cells">${cells.join('')}</span>`
        : `<a class="bad" href="#s${at}">Did not run</a>`;
    return `<tr><th scope="row"><a href="#s${at}">${text(name)}</a><td class="number">${points}<td class="wide">${bar(points, outOf)}<td>${detail}`;
  });
  return `<section><h2>Submissions</h2><table>
<thead><tr><th>Name<th class="number">Points<th class="wide"><th>Checks, with those that failed by number<tbody>
${rows.join('\n')}
</table></section>\n`;
}

function checkTable(all: readonly SubmissionMarks[]): string {
  const ran = all.filter(({ problem }) => problem === undefined);
  const rows = (all[0]?.checks ?? []).map(({ name, outOf }, index) => {
    const passed = ran.filter(({ checks }) => !hasFailed(checks[index] as CheckMark)).length;
    return `<tr><td class="number quiet">${index + 1}<th scope="row" class="plain">${text(name)}<td class="number">${outOf}<td class="number">${passed} of ${ran.length}<td class="wide">${bar(passed, ran.length)}`;
  });
  return `<section><h2>Checks</h2><table>
<thead><tr><th><th>Check<th class="number">Points<th class="number">Passed<th class="wide"><tbody>
${rows.join('\n')}
</table></section>\n`;
}

function section(marks: SubmissionMarks, at: number, isAlone: boolean): string {
  const { name, points, outOf, checks, problem, warnings } = marks;
  const cards = checks.flatMap((check, index) => (hasFailed(check) ? card(check, at, index) : []));
  const passed = checks.flatMap((check, index) =>
    hasFailed(check)
      ? []
      : `<li value="${index + 1}">${text(check.name)} <span class="quiet">+${check.outOf}</span>`,
  );
  const parts = [
    `<h2>${text(name)} <span class="score">${points} <span class="quiet">of ${outOf}</span></span></h2>`,
    ...warnings.map((warning) => `<p class="warning">${text(warning)}</p>`),
    problem === undefined
      ? `<div class="cards">${cards.join('\n')}</div>`
      : `<article class="problem"><div><h3>It did not run</h3><pre>${text(problem)}</pre></div></article>`,
    passed.length > 0
      ? `<details${isAlone ? ' open' : ''}><summary>${counted(passed.length, 'check')} passed</summary><ol>${passed.join('')}</ol></details>`
      : '',
  ];
  return `<section class="submission" id="s${at}">${parts.join('\n')}</section>\n`;
}

function card({ name, outOf, reason = '', screen }: CheckMark, at: number, index: number): string {
  const picture = screen
    ? `<img width="256" height="256" alt="The LCD as the check failed" src="data:image/png;base64,${screen().toString('base64')}">`
    : '';
  const heading = `<span class="quiet">${index + 1}.</span> ${text(name)} <span class="bad">−${outOf}</span>`;
  return `<article id="s${at}-${index}">${picture}<div><h3>${heading}</h3><pre>${text(reason)}</pre></div></article>`;
}
