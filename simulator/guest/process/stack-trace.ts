// Stack traces, from Node or from any browser, in terms of the user's own files.

import { SourceMap } from 'node:module';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageFile } from '../../io/package-files.js';

const MAX_CALLS = 10;
/** `at name (file:1:2)` or `at file:1:2` from V8, and `name@file:1:2` from Firefox and Safari. */
const CALL = /^(?:\s+at (?:async )?(?:([^(]*?) \()?|([^\s@]*)@)(.+):(\d+):(\d+)\)?$/;

/** One line of a stack trace. Lines and columns count from 1. */
export interface Call {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export function parseStack(stack: string): Call[] {
  return stack.split('\n').flatMap((text) => {
    const [, name, otherName, file, line, column] = CALL.exec(text) ?? [];
    if (file === undefined) return [];
    return { name: name ?? otherName ?? '', file, line: Number(line), column: Number(column) };
  });
}

export function formatCalls(calls: readonly Call[]): string {
  return calls
    .map(({ name, file, line, column }) => {
      const place = `${file}:${line}:${column}`;
      return `    at ${name === '' ? place : `${name} (${place})`}`;
    })
    .join('\n');
}

/** The source map at the end of a compiled game. Its paths start from the working folder. */
export function sourceMapOf(code: string): SourceMap | undefined {
  const base64 = /\n\/\/# sourceMappingURL=data:[^,]*,(\S+)\s*$/.exec(code)?.[1];
  return base64 ? new SourceMap(JSON.parse(Buffer.from(base64, 'base64').toString())) : undefined;
}

/** Where a place in compiled code came from. */
export function toOriginal(call: Call, map: SourceMap | undefined): Call {
  const entry = map?.findEntry(call.line - 1, call.column - 1);
  if (entry === undefined || !('originalSource' in entry)) return call;
  const { originalSource: source, originalLine, originalColumn } = entry;
  const file = source.startsWith('file:') ? source : resolve(source);
  return { name: call.name, file, line: originalLine + 1, column: originalColumn + 1 };
}

/** The calls that are in the game's own files, with paths from the working folder. */
export function ownCalls(calls: readonly Call[]): Call[] {
  return calls
    .map((call) =>
      call.file.startsWith('file:') ? { ...call, file: fileURLToPath(call.file) } : call,
    )
    .filter(({ name }) => name !== 'runModules')
    .filter(({ file }) => isAbsolute(file) && !file.startsWith(packageFile('dist') + sep))
    .map((call) => ({ ...call, file: relative('', call.file) }))
    .slice(0, MAX_CALLS);
}
