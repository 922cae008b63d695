// A worker's console is only in the browser's tools, where a newcomer does not look.

import { takeWarnings, toLogLine } from '../../core/kit-warnings.js';
import { isLoggingMuted } from '../../core/logging.js';

const LEVELS = ['log', 'info', 'debug', 'warn', 'error'] as const;
const MAX_LINES_A_TICK = 20;
const MAX_LINE_LENGTH = 500;

/** Copies what is logged from now on, and the kit's warnings. The function that it gives takes what there is so far. */
export function copyLogs(): () => string[] {
  let lines: string[] = [];
  let count = 0;
  const warnings: string[] = [];
  takeWarnings((warning) => warnings.push(toLogLine(warning)));
  for (const level of LEVELS) {
    const write = console[level];
    console[level] = (...values: unknown[]) => {
      if (isLoggingMuted()) return;
      write(...values);
      if (++count > MAX_LINES_A_TICK) return;
      lines.push(values.map(describe).join(' ').slice(0, MAX_LINE_LENGTH));
    };
  }
  return () => {
    const more = count - lines.length;
    const taken = more > 0 ? [...lines, `and ${more} more, in the browser's console`] : lines;
    [lines, count] = [[], 0];
    return [...warnings.splice(0), ...taken];
  };
}

function describe(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return '[an object that is not plain data]';
  }
}
