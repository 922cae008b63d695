/** Silences `console` while a game repeats ticks whose logging has been seen already. */
export function withoutLogging<Result>(work: () => Result): Result {
  const { console } = globalThis;
  globalThis.console = new Proxy(console, { get: () => () => {} });
  try {
    return work();
  } finally {
    globalThis.console = console;
  }
}
