// What the kit's warnOnce says. Unlike what a game logs, it is passed on even from ticks that are
// repeated, which may be the first that new code runs. The host then drops what it has shown before.

import type { Warn } from '../../hal/input-error.js';

type Output = (text: string, stream: 'stderr') => void;

/** A registered symbol, since each game has its own copy of the kit. */
const LISTENER = Symbol.for('boostercade.warn');
/** Starts a warning among the lines that a page sends. */
const MARK = '\0';

const shownOn = new WeakMap<Output, Set<string>>();

/** For a guest: takes the warnings of every game in this thread, to send them to the host. */
export function takeWarnings(send: Warn): void {
  Reflect.set(globalThis, LISTENER, (warning: string): boolean => {
    send(warning);
    return true;
  });
}

/** Where nothing takes them, the kit prints its own. This keeps each new run from repeating them. */
export function dropRepeatedWarnings(): void {
  if (LISTENER in globalThis) return;
  const seen = new Set<string>();
  Reflect.set(globalThis, LISTENER, (warning: string): boolean => {
    const isRepeat = seen.has(warning);
    seen.add(warning);
    return isRepeat;
  });
}

/** For the host, whose output outlasts each guest. */
export function showOnce(warning: string, output: Output): void {
  const shown = shownOn.get(output) ?? new Set<string>();
  if (!shown.has(warning)) output(`warning: ${warning}\n`, 'stderr');
  shownOn.set(output, shown.add(warning));
}

export function toLogLine(warning: string): string {
  return MARK + warning;
}

/** Nothing for a line that the game logged itself. */
export function warningIn(logLine: string): string | undefined {
  return logLine.startsWith(MARK) ? logLine.slice(MARK.length) : undefined;
}
