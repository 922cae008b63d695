import type { Vector } from '../vector.js';

/** An action as the game receives it, with its variables and its direction resolved. */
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
  /** The direction that the entity faces: `x` and `y` are -1, 0 or 1. */
  facing(entity: Entity): Vector;
  isKeyDown(entity: Entity, key: string): boolean;
  /** Whether an entity of this category is within `range` cells in this direction. */
  cell(entity: Entity, direction: Vector, category: string, range: number): boolean;
  /** The offset from the entity to the nearest one of this category that it can see. */
  closest(entity: Entity, category: string): Vector | undefined;
  /** Whether the entity has at least `amount` of `Power`, `Stuff` or a category. */
  got(entity: Entity, what: string, amount: number): boolean;
  act(entity: Entity, action: GalAction): void;
}
