import { InputError, quote } from '../../hal/input-error.js';
import { splitLines } from '../io/lines.js';
import { ACTION_READERS, HEADER_READERS } from './commands.js';
import { checkConsoleClaim } from './console-claims.js';
import {
  type Header,
  type Line,
  leastTicksOf,
  MAX_TICKS,
  placeOf,
  type Script,
  type Step,
} from './script.js';
import { LineError, readChoice, readPath, splitFirst, withoutComment } from './words.js';

/** Enough for the longest `send`, with every character escaped. */
const MAX_LINE_LENGTH = 32_768;
/** Enough for the largest value that an image can store. */
const MAX_STORAGE_LINE_LENGTH = 524_288;
/** Of `repeat`, and of `include`. */
const MAX_DEPTH = 8;
const MAX_INCLUDES = 1000;
const MAX_INCLUDED_LENGTH = 32 * 1024 * 1024;
const MAX_STEPS_RUN = 10_000_000;

type HeaderCommand = keyof typeof HEADER_READERS;
type Command = HeaderCommand | keyof typeof ACTION_READERS | 'include';
const COMMANDS = [
  ...Object.keys(HEADER_READERS),
  ...Object.keys(ACTION_READERS),
  'include',
] as Command[];

/** `identity` is the same by whatever path the file is reached. */
export type IncludeReader = (
  path: string,
  from: string,
) => { readonly file: string; readonly text: string; readonly identity: string };

/** A game that runs in the command's own process is given the script that the command has just read. */
let lastParsed: Script | undefined;

/** Reads a whole play script, so that a slip on the last line is found before the first one runs. */
export function parseScript(text: string, file: string, readIncluded?: IncludeReader): Script {
  if (lastParsed?.text === text && lastParsed.file === file) return lastParsed;
  const parser = new Parser(readIncluded);
  parser.readFile(text, file);
  const { header, steps, leastTicks, includes } = parser;
  const script = { file, text, ...header, steps, leastTicks };
  lastParsed = includes === 0 ? script : undefined;
  return script;
}

interface Loop extends Line {
  /** Of its body, counting the loops around it. */
  readonly runs: number;
  readonly firstStep: number;
}

class Parser {
  readonly header: Header = {};
  readonly steps: Step[] = [];
  leastTicks = 0;
  includes = 0;
  private mostTicks = 0;
  private stepsRun = 0;
  private includedLength = 0;
  private readonly loops: Loop[] = [];
  /** The included files that are being read. */
  private readonly open: string[] = [];

  constructor(private readonly readIncluded: IncludeReader | undefined) {}

  readFile(text: string, file: string): void {
    const outerLoops = this.loops.length;
    const given = new Set<HeaderCommand>();
    for (const [index, rawLine] of splitLines(text).entries()) {
      const line = { file, line: index + 1 };
      try {
        if (rawLine.includes('\0'))
          throw new LineError('this is not text; save the script as UTF-8');
        if (rawLine.length > MAX_LINE_LENGTH) checkLongLine(rawLine);
        const [word, rest] = splitFirst(withoutComment(rawLine).trim());
        if (word === '') continue;
        const command = readChoice(word, COMMANDS, 'command');
        if (command === 'include') this.include(readPath(rest), file);
        else if (isHeaderCommand(command)) this.addHeader(command, rest, line, given);
        else this.addStep(Object.assign(ACTION_READERS[command](rest), line), outerLoops);
      } catch (error) {
        throw error instanceof LineError ? new InputError(error.message, line) : error;
      }
    }
    const unended = this.loops[outerLoops];
    if (unended) throw new InputError('this "repeat" has no "end"; add one', placeOf(unended));
  }

  /** A script's own lines win over those of a file that it includes. */
  private addHeader(command: HeaderCommand, text: string, line: Line, given: Set<string>): void {
    if (given.has(command)) throw new LineError(`"${command}" is given twice; remove one`);
    given.add(command);
    const isIncluded = this.open.length > 0;
    const isUnused = isIncluded && (command in this.header || command === 'points');
    // What a script is worth does not change how it runs, so that may follow an `include`.
    if (this.steps.length > 0 && !isUnused && !/^(points|version)$/.test(command)) {
      const cure = isIncluded ? 'give it in the script that includes this' : 'move it to the top';
      throw new LineError(`"${command}" comes too late; ${cure}`);
    }
    const read = HEADER_READERS[command](text, line);
    if (!isUnused) Object.assign(this.header, read);
  }

  private addStep(step: Step, outerLoops: number): void {
    const { loops, steps } = this;
    const runs = loops.at(-1)?.runs ?? 1;
    if ('condition' in step) checkConsoleClaim(step.condition);
    this.leastTicks += runs * leastTicksOf(step);
    this.mostTicks +=
      runs * ('ticks' in step ? step.ticks : 'limitTicks' in step ? step.limitTicks : 0);
    this.stepsRun += runs;
    if (this.mostTicks > MAX_TICKS) {
      throw new LineError(`the waits add up to over the limit of ${MAX_TICKS} ticks; shorten them`);
    }
    if (this.stepsRun > MAX_STEPS_RUN) {
      throw new LineError(`it would run over the limit of ${MAX_STEPS_RUN} lines; repeat less`);
    }
    steps.push(step);
    if (step.kind === 'repeat') {
      if (loops.length === MAX_DEPTH) throw tooDeep('repeat');
      loops.push({ ...placeOf(step), runs: runs * step.times, firstStep: steps.length - 1 });
    } else if (step.kind === 'end') {
      if (loops.length === outerLoops) throw new LineError('this "end" has no "repeat"; remove it');
      const loop = loops.pop();
      if (loop?.runs === 0) steps.length = loop.firstStep;
    }
  }

  private include(path: string, from: string): void {
    if (path === '') throw new LineError('the file is missing; write its path after "include"');
    if (this.readIncluded === undefined) {
      throw new LineError('the window cannot follow "include"; run this with "boostercade test"');
    }
    if (this.open.length === MAX_DEPTH) throw tooDeep('include');
    let included: ReturnType<IncludeReader>;
    try {
      included = this.readIncluded(path, from);
    } catch (error) {
      throw error instanceof InputError ? new LineError(error.message) : error;
    }
    if (this.open.includes(included.identity)) {
      throw new LineError(`${quote(path)} would include itself; remove this line`);
    }
    this.includedLength += included.text.length;
    if (++this.includes > MAX_INCLUDES || this.includedLength > MAX_INCLUDED_LENGTH) {
      throw new LineError(
        `it includes over the limit of ${MAX_INCLUDES} files or 32 MiB; use "repeat"`,
      );
    }
    this.open.push(included.identity);
    this.readFile(included.text, included.file);
    this.open.pop();
  }
}

function tooDeep(command: string): LineError {
  return new LineError(`"${command}" is nested over the limit of ${MAX_DEPTH} deep; nest it less`);
}

function checkLongLine(line: string): void {
  const limit = /^\s*storage\s/i.test(line) ? MAX_STORAGE_LINE_LENGTH : MAX_LINE_LENGTH;
  if (line.length <= limit) return;
  throw new LineError(`the line is over the limit of ${limit} characters; shorten it`);
}

function isHeaderCommand(command: Command): command is HeaderCommand {
  return command in HEADER_READERS;
}
