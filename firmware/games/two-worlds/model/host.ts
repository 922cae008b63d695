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
  roleOf(kind: Kind): Role;
  isKeyDown(key: string): boolean;
  emit(event: EventName, entity: Entity): void;
  /** Moves an entity that is on a ladder to the other world. Returns whether it did. */
  climb(entity: Entity): boolean;
  /** Counts a gem as offered at the altar. */
  offer(): void;
}
