/**
 * Work on a game that pauses at every tick. Whoever drives it can then tell one tick that never
 * ends from a great many that do.
 */
export type Steps<Result> = Generator<unknown, Result, undefined>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}

/** For running a game again: whatever it logs has been seen already. */
export function withoutLogging<Result>(work: () => Result): Result {
  const { console } = globalThis;
  globalThis.console = new Proxy(console, { get: () => () => {} });
  try {
    return work();
  } finally {
    globalThis.console = console;
  }
}
