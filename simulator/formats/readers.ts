// What a format supplies to the registry.

import type { BoardModel } from '../../boards/models.js';
import type { Warn } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';

/** Is told of each other file that a file depends on, even one that is not there yet. */
export type Uses = (file: string) => void;

/** What `boostercade check` says of a good file. */
export interface Finding {
  /** For people, after the file's name and kind. */
  readonly summary: string;
  /** For `--json`. */
  readonly facts: object;
  /** For `--dot`. */
  readonly graphs?: readonly string[];
}

/**
 * Reads a file, and gives the JavaScript that a game gets by importing it. That may use the kit's
 * `Animation`, `AnimationSet` and `Automaton`, and `sprite(width, height, letters)`.
 */
export type ToExpression = (file: string, warn: Warn, uses: Uses) => string;

/** Like all readers, it throws an `InputError` for a bad file. */
export interface FileReader {
  /** `chip` is what the user says that a firmware image is for. */
  check(file: string, warn: Warn, chip?: BoardModel): Finding;
  readonly toExpression?: ToExpression;
  /** For a format whose ending other files have too. */
  recognises?(file: string): boolean;
}

export interface LevelReader<Level extends Json = Json> {
  /** The file itself, or the levels under a folder. `names` matches the format's endings. */
  filesAt(path: string, names: RegExp): string[];
  read(file: string, warn: Warn, uses: Uses): Level;
  /** Left out if its files have a format of their own. */
  describe?(level: Level): Finding;
  /** For a format whose files may have any name. */
  recognises?(file: string): boolean;
}
