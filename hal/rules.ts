// Mending a game changes what the same input does. So that a recording still replays, each run is
// played by a numbered set of rules, and the kit and the built-in games keep the earlier ones.

/** The rules of all play that does not ask for others. docs/play-scripts.md says how they differ. */
export const NEWEST_RULES = 2;
