import { TICK_MS } from '../../hal/constants.js';
import { quote } from '../../hal/input-error.js';
import { suggest } from '../io/suggest.js';

/** A fault in one line. Whoever reads the file adds its name and the line's number. */
export class LineError extends Error {}

/** The first word, and the rest with its inner spacing intact. */
export function splitFirst(text: string): [word: string, rest: string] {
  const gap = text.search(/\s/);
  return gap < 0 ? [text, ''] : [text.slice(0, gap), text.slice(gap).trim()];
}

/** Everything before a `#` that is not inside double quotes. */
export function withoutComment(line: string): string {
  let isQuoted = false;
  for (let at = 0; at < line.length; at++) {
    if (line[at] === '"') isQuoted = !isQuoted;
    else if (isQuoted && line[at] === '\\') at++;
    else if (!isQuoted && line[at] === '#') return line.slice(0, at);
  }
  return line;
}

export function readChoice<Choice extends string>(
  word: string,
  choices: readonly Choice[],
  kind: string,
): Choice {
  const lowerCase = word.toLowerCase();
  const choice = choices.find((candidate) => candidate === lowerCase);
  if (choice !== undefined) return choice;
  const problem = word === '' ? `the ${kind} is missing` : `${quote(word)} is not a ${kind}`;
  throw new LineError(`${problem}; ${suggest(word, choices)}`);
}

export function readWholeNumber(word: string, max: number, what: string): number {
  if (/^\d+$/.test(word) && Number(word) <= max) return Number(word);
  const found = word === '' ? 'it is missing' : `not ${quote(word)}`;
  throw new LineError(`${what} must be a whole number from 0 to ${max}, ${found}`);
}

/** A file or game name: the rest of the line, quoted or not, with either kind of slash. */
export function readPath(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, '$2').replaceAll('\\', '/');
}

const UNIT_MS: ReadonlyMap<string, number> = new Map([
  ['', TICK_MS],
  ['tick', TICK_MS],
  ['ticks', TICK_MS],
  ['ms', 1],
  ['s', 1000],
]);

/** `60`, `60 ticks`, `3s` or `500ms`, in ticks. */
export function readDuration(text: string, maxTicks: number): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?|\.\d+)\s*([a-z]*)$/.exec(text.toLowerCase()) ?? [];
  const unitMs = UNIT_MS.get(unit);
  if (amount === undefined || unitMs === undefined) {
    const problem = text === '' ? 'the duration is missing' : `${quote(text)} is not a duration`;
    throw new LineError(`${problem}; write ticks (60), seconds (3s) or milliseconds (500ms)`);
  }
  const ticks = (Number(amount) * unitMs) / TICK_MS;
  if (ticks > maxTicks) {
    throw new LineError(`${quote(text)} is over the limit of ${maxTicks} ticks; shorten it`);
  }
  // The tolerance is for decimals such as 4.35s, which binary fractions only approach.
  if (Math.abs(ticks - Math.round(ticks)) > 1e-6) {
    const nearest = `${Math.floor(ticks) * TICK_MS}ms or ${Math.ceil(ticks) * TICK_MS}ms`;
    throw new LineError(
      `${quote(text)} is not a whole number of ${TICK_MS} ms ticks; use ${nearest}`,
    );
  }
  return Math.round(ticks);
}
