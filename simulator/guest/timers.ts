import { setImmediate as nextTurn } from 'node:timers/promises';

type Callback = (...args: unknown[]) => void;

/**
 * Keeps track of the timers that a game sets. A script runs with no pause in which they could
 * fire, so this returns a function for the script's end. That fires each once, stops them all, and
 * lets promises finish. What they throw then counts against that script, and none is left running.
 */
export function trackTimers(): () => Promise<void> {
  const { setTimeout, setInterval, clearTimeout } = globalThis;
  const pending = new Map<NodeJS.Timeout, () => void>();

  function tracked(set: typeof setInterval, repeats: boolean) {
    return (callback: Callback, delayMs?: number, ...args: unknown[]): NodeJS.Timeout => {
      const fire = (): void => {
        if (!repeats) pending.delete(timer);
        callback(...args);
      };
      const timer = set(fire, delayMs);
      pending.set(timer, fire);
      return timer;
    };
  }
  function clear(timer: NodeJS.Timeout): void {
    pending.delete(timer);
    clearTimeout(timer);
  }
  Object.assign(globalThis, {
    setTimeout: tracked(setTimeout, false),
    setInterval: tracked(setInterval, true),
    clearTimeout: clear,
    clearInterval: clear,
  });

  return async () => {
    await nextTurn();
    for (const [timer, fire] of [...pending]) {
      // From the event loop, so that what it throws is uncaught, as it would have been.
      if (pending.has(timer)) setImmediate(fire);
    }
    await nextTurn();
    for (const timer of pending.keys()) clear(timer);
  };
}
