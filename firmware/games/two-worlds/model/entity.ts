import type { Automaton } from '../../../index.js';
import type { Vector } from '../../../kit/vector.js';
import type { DialectRules } from '../bindings.js';
import type { Kind } from './kinds.js';

/** How a kind behaves. */
export interface Role {
  readonly automaton: Automaton;
  readonly dialect: DialectRules;
}

/** An entity's last move on one axis. The view animates it over `ticks`. */
export interface AxisMove {
  readonly cells: number;
  readonly startTick: number;
  readonly ticks: number;
}

const STILL: AxisMove = { cells: 0, startTick: 0, ticks: 1 };
const LONG_AGO = -1000;

/** Only data: what an action does is up to the world that the entity is in. */
export class Entity {
  x = 0;
  y = 0;
  facing: Vector = { x: 1, y: 0 };
  state: string;
  health: number;
  hand: Kind | undefined;
  bag: readonly Kind[] = [];
  isPresent = false;
  /** This and the other times count the ticks of the whole game, which both worlds share. */
  busyUntil = 0;
  guardedUntil = 0;
  hurtAt = LONG_AGO;
  /** When gravity next moves it, and how many cells of a leap are left. */
  fallsAt = 0;
  rise = 0;
  moveX = STILL;
  moveY = STILL;
  lastAction = '';
  lastActionAt = LONG_AGO;

  constructor(
    readonly kind: Kind,
    readonly role: Role,
  ) {
    this.state = role.automaton.initial;
    this.health = kind.health;
  }

  /** How many of a kind are in its hand and its bag. */
  countCarried(wanted: Kind): number {
    let count = this.hand === wanted ? 1 : 0;
    for (let at = 0; at < this.bag.length; at++) if (this.bag[at] === wanted) count++;
    return count;
  }
}
