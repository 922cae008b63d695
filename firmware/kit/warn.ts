declare const console: { warn(message: string): void };

/** A game that shows a player's own text could otherwise warn without end. */
const MAX_WARNINGS = 20;

const given = /* @__PURE__ */ new Set<string>();

/** Tells the game's author of a mistake that does not stop the game, however often it is made. */
export function warnOnce(message: string): void {
  if (given.size === MAX_WARNINGS || given.has(message)) return;
  given.add(message);
  // A game's modules start afresh for each run, so only the simulator knows what has been shown.
  // biome-ignore lint/style/noRestrictedGlobals: drawing has no HAL, and no run depends on a warning
  const listener: unknown = Reflect.get(globalThis, Symbol.for('boostercade.warn'));
  const isTaken = typeof listener === 'function' && listener(message) === true;
  if (!isTaken) console.warn(`warning: ${message}`);
}
