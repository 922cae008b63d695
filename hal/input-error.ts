// How every layer reports a problem in what the user supplied.

/** Where in a user's file something went wrong. */
export interface Place {
  readonly file: string;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** A fault in what the user supplied. Its message, cause and cure, is shown with no stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(
    readonly problem: string,
    readonly place?: Place,
  ) {
    super(place ? locate(problem, place) : problem);
  }
}

/** The `file:line:` form that editors and terminals turn into links. */
export function locate(problem: string, { file, line, column }: Place): string {
  return `${[file, line, column].filter((part) => part !== undefined).join(':')}: ${problem}`;
}

/** Receives a problem that does not stop the work. */
export type Warn = (message: string) => void;

const MAX_QUOTED_LENGTH = 60;

/** A user's text made fit for a message: short, and with no control codes for the terminal. */
export function quote(text: string): string {
  return `"${abridge(text, MAX_QUOTED_LENGTH)}"`;
}

export function abridge(text: string, maxLength: number): string {
  const short = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
  return short.replace(/\p{Cc}/gu, '?');
}

/** Anything can be thrown, even a value that cannot be turned into text. */
export function messageOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error);
  } catch {
    return 'a value that is not an Error';
  }
}

/** The system's name for a failure, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as { readonly code?: string } | undefined)?.code;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
