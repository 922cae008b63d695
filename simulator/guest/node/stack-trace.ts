// Stack traces, from Node or from any browser, in terms of the user's own files.

import { SourceMap } from 'node:module';
import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin } from '../../io/find-file.js';
import { packageFile } from '../../io/package-files.js';

/** What stack traces call a compiled game in Node, where no source map has been applied to them. */
export const COMPILED_FILE = 'boostercade-game.mjs';

const MAX_FRAMES = 10;
/** `at name (file:1:2)`, or `at file:1:2`. */
const V8_FRAME = /^\s+at (?:async )?(?:([^(]*?) \()?(.+):(\d+):(\d+)\)?$/;
/** `name@url:1:2`, from Firefox and WebKit. A name may have spaces, as in `get speed`. */
const OTHER_FRAME = /^(.*?)@((?:https?|file|blob):.+):(\d+):(\d+)$/;
/** Firefox starts a name with what it is inside or was called back by, and ends a nameless one with `<`. */
const NAME_PREFIX = /^.*[/*<]/;

/** One line of a stack trace. Lines and columns count from 1. */
export interface StackFrame {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export function parseStack(stack: string): StackFrame[] {
  return stack.split('\n').flatMap((text) => {
    const fromV8 = V8_FRAME.exec(text);
    const [, given = '', file, line, column] = fromV8 ?? OTHER_FRAME.exec(text) ?? [];
    if (file === undefined) return [];
    const name = fromV8 ? given : given.replace(NAME_PREFIX, '');
    return { name, file, line: Number(line), column: Number(column) };
  });
}

export function formatStack(frames: readonly StackFrame[]): string {
  return frames
    .map(({ name, file, line, column }) => {
      const place = `${file}:${line}:${column}`;
      return `    at ${name === '' ? place : `${name} (${place})`}`;
    })
    .join('\n');
}

/** The source map at the end of a compiled game. Its sources are URLs. */
export function sourceMapOf(code: string): SourceMap | undefined {
  const base64 = /\n\/\/# sourceMappingURL=data:[^,]*,(\S+)\s*$/.exec(code)?.[1];
  return base64 ? new SourceMap(JSON.parse(Buffer.from(base64, 'base64').toString())) : undefined;
}

/** Where a place in compiled code came from. */
export function toOriginal(frame: StackFrame, map: SourceMap | undefined): StackFrame {
  const entry = map?.findEntry(frame.line - 1, frame.column - 1);
  if (entry === undefined || !('originalSource' in entry)) return frame;
  const { originalSource: file, originalLine, originalColumn } = entry;
  return { name: frame.name, file, line: originalLine + 1, column: originalColumn + 1 };
}

/** A stack trace with its places in `compiledFile`, whose text is `code`, mapped to their sources. */
export function mapStack(stack: string, compiledFile: string, code: string): string {
  const map = sourceMapOf(code);
  return formatStack(
    parseStack(stack).map((frame) =>
      frame.file.endsWith(compiledFile) ? toOriginal(frame, map) : frame,
    ),
  );
}

/** The frames that are in the game's own files, with paths from the working folder. */
export function ownFrames(frames: readonly StackFrame[]): StackFrame[] {
  return frames
    .map((frame) =>
      frame.file.startsWith('file:') ? { ...frame, file: fileURLToPath(frame.file) } : frame,
    )
    .filter(({ name }) => name !== 'runModules')
    .filter(({ file }) => isAbsolute(file) && !isWithin(packageFile('dist'), file))
    .map((frame) => ({ ...frame, file: relative('', frame.file) }))
    .slice(0, MAX_FRAMES);
}
