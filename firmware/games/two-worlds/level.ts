// What a file given as --level adds to the cast menu's choices.

import type { AutomatonTree } from '../../kit/gal/tree.js';

export type ExtraAnimation = {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Its own, which the game matches to its palette. */
  readonly palette: readonly number[];
  /** For each action its frames: a character for each pixel's slot. */
  readonly actions: Readonly<Record<string, readonly string[]>>;
};

export type Extras = {
  readonly automata: readonly AutomatonTree[];
  readonly animations: readonly ExtraAnimation[];
};
