// JUnit XML, as Jenkins's xUnit schema has it, and as GitLab and GitHub's reporters read it.

import type { SubmissionMarks } from '../marks.js';
import { escapeMarkup } from './markup.js';

export interface JunitCase {
  readonly name: string;
  readonly seconds: number;
  readonly failure: string | undefined;
}

export interface JunitSuite {
  readonly name: string;
  readonly properties?: Readonly<Record<string, number>>;
  readonly cases: readonly JunitCase[];
}

export function* junitXml(suites: readonly JunitSuite[]): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes(totalsOf(suites.flatMap(({ cases }) => cases)))}>\n`;
  for (const { name, properties, cases } of suites) {
    const lines = [`<testsuite${attributes({ name, ...totalsOf(cases) })}>`];
    if (properties) {
      const each = Object.entries(properties).map(
        ([key, value]) => `    <property${attributes({ name: key, value })}/>`,
      );
      lines.push('  <properties>', ...each, '  </properties>');
    }
    lines.push(...cases.flatMap((each) => caseLines(each, name)), '</testsuite>');
    yield lines.map((line) => `  ${line}\n`).join('');
  }
  yield '</testsuites>\n';
}

/** A suite for each submission. */
export function junitReport(all: readonly SubmissionMarks[]): Generator<string> {
  return junitXml(
    all.map(({ name, points, outOf, checks }) => ({
      name,
      properties: { points, outOf },
      cases: checks.map((check) => ({ ...check, failure: check.reason })),
    })),
  );
}

function caseLines({ name, seconds, failure }: JunitCase, classname: string): string[] {
  const start = `  <testcase${attributes({ name, classname, time: seconds.toFixed(3) })}`;
  if (failure === undefined) return [`${start}/>`];
  const [message = ''] = failure.split('\n');
  const element = `<failure${attributes({ message })}>${escapeMarkup(failure)}</failure>`;
  return [`${start}>`, `    ${element}`, '  </testcase>'];
}

function totalsOf(cases: readonly JunitCase[]): Record<string, string | number> {
  return {
    tests: cases.length,
    failures: cases.filter(({ failure }) => failure !== undefined).length,
    errors: 0,
    time: cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

/** A parser would turn a bare tab or line break in an attribute into a space. */
function attributes(values: Readonly<Record<string, string | number>>): string {
  const escaped = (value: string | number): string =>
    escapeMarkup(String(value)).replace(/[\t\n\r]/g, (each) => `&#${each.charCodeAt(0)};`);
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join('');
}
