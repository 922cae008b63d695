/** Every backend passes on what a game logs, to the terminal or to the window's workbench. */
declare const console: { warn(message: string): void };

/** A game that shows a player's own text could otherwise warn without end. */
const MAX_WARNINGS = 20;

const given = /* @__PURE__ */ new Set<string>();

/** Tells the game's author of a mistake that does not stop the game, however often it is made. */
export function warnOnce(message: string): void {
  if (given.has(message) || given.size === MAX_WARNINGS) return;
  given.add(message);
  console.warn(`warning: ${message}`);
}
