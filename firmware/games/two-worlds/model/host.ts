import type { Random } from '../../../index.js';
import type { Entity, Role } from './entity.js';
import type { Kind } from './kinds.js';

export type EventName =
  | 'jump'
  | 'swing'
  | 'throw'
  | 'hit'
  | 'hurt'
  | 'gone'
  | 'burst'
  | 'pick'
  | 'eat'
  | 'offer'
  | 'climb';

/** The whole game, as a world needs it. */
export interface Host {
  readonly ticks: number;
  readonly random: Random;
  readonly gemsWanted: number;
  roleOf(kind: Kind): Role;
  /** `isHero` is whether it is the player that asks. */
  isKeyDown(key: string, isHero: boolean): boolean;
  emit(event: EventName, entity: Entity): void;
  /** Moves an entity that is on a ladder to the other world. Returns whether it did. */
  climb(entity: Entity): boolean;
  /** Counts a gem as offered at the altar. */
  offer(): void;
}
