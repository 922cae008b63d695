type Callback = (...args: unknown[]) => void;
type SetTimer = (callback: () => void, delayMs?: number) => unknown;

/**
 * Keeps track of the timers that a game sets. A script runs with no pause in which they could
 * fire, so this returns a function for the script's end. That fires each once, stops them all, and
 * lets promises finish. What they throw then counts against that script, and none is left running.
 *
 * @param onFire Is told as each fires, so that many short timers are not taken for one long call.
 */
export function trackTimers(onFire: () => void = () => {}): () => Promise<void> {
  const { setTimeout, setInterval, clearTimeout } = globalThis;
  /** By the number that a browser gives for a timer, and that Node's timers convert to. */
  const pending = new Map<number, () => void>();
  const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

  function tracked(set: SetTimer, repeats: boolean) {
    const setTracked = (callback: Callback, delayMs?: number, ...args: unknown[]): unknown => {
      const fire = (): void => {
        if (!repeats) pending.delete(Number(timer));
        onFire();
        callback.apply(timer, args);
      };
      const timer = set(fire, delayMs);
      pending.set(Number(timer), () => isAwaited(timer) && fire());
      return timer;
    };
    return Object.assign(setTracked, set);
  }
  function clear(timer: unknown): void {
    pending.delete(Number(timer));
    clearTimeout(Number(timer));
  }
  Object.assign(globalThis, {
    setTimeout: tracked(setTimeout, false),
    setInterval: tracked(setInterval, true),
    clearTimeout: clear,
    clearInterval: clear,
  });

  return async () => {
    await nextTurn();
    if (pending.size === 0) return;
    // From the event loop, so that what one throws is uncaught, as it would have been.
    for (const timer of pending.keys()) setTimeout(() => pending.get(timer)?.());
    await nextTurn();
    for (const timer of pending.keys()) clear(timer);
  };
}

/** False for a timer that Node would not have waited for: one that is closed, or unreferenced. */
function isAwaited(timer: unknown): boolean {
  const nodeTimer: { readonly _destroyed?: boolean; hasRef?(): boolean } = Object(timer);
  return nodeTimer._destroyed !== true && nodeTimer.hasRef?.() !== false;
}
