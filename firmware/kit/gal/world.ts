import type { Vector } from '../vector.js';

/** An action as a world is given it, with its variables and its direction worked out. */
export interface GalAction {
  /** In its 2024 spelling, such as `Move` or `Rest`. */
  readonly name: string;
  /** `x` and `y` are -1, 0 or 1, with y down. `H` is 0, 0. */
  readonly direction: Vector;
  /** The direction was `F`, `B`, `L`, `R` or `H`, or was left out. */
  readonly isRelative: boolean;
  readonly category: string | undefined;
  readonly numbers: readonly number[];
}

/** What an automaton can ask of a game, and have it do. Categories are in their short form: `A`, `@`. */
export interface GalWorld<Entity> {
  /** As a direction. */
  facing(entity: Entity): Vector;
  isKeyDown(entity: Entity, key: string): boolean;
  /** Whether there is one of a category within `range` cells that way. */
  cell(entity: Entity, direction: Vector, category: string, range: number): boolean;
  /** From the entity to the nearest of a category that it can see. */
  closest(entity: Entity, category: string): Vector | undefined;
  /** Whether it has at least so much of `Power`, `Stuff` or a category. */
  got(entity: Entity, what: string, amount: number): boolean;
  act(entity: Entity, action: GalAction): void;
}
