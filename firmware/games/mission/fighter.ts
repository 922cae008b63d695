import type { Vector } from '../../kit/vector.js';
import { Body } from './body.js';
import { type Spawn, TILE } from './level.js';
import type { Terrain } from './terrain.js';

export const FULL_HEALTH = 100;
const HIT_DAMAGE = 20;
/** A figure is narrower than its box, and a shot that looks like a miss must be one. */
const HALF_WIDTH_UNITS = 11;

/** The player or an enemy. */
export class Fighter {
  readonly body: Body;
  health = FULL_HEALTH;
  facing: -1 | 1 = 1;
  /** A unit vector. */
  aim: Vector = { x: 1, y: 0 };
  /** How long it has been walking; 0 while it stands. */
  walkTicks = 0;
  /** The world's tick when it was last hit. */
  hurtAtTick = -Infinity;

  constructor(
    readonly spawn: Spawn,
    map: Terrain,
  ) {
    this.body = new Body(map, spawn.x, spawn.y);
  }

  move(wantedVx: number): void {
    this.body.tick(wantedVx);
    this.walkTicks = this.body.vx === 0 ? 0 : this.walkTicks + 1;
    if (this.body.hasFallenOut) this.health = 0;
  }

  isHitAt({ x, y }: Vector): boolean {
    const { body } = this;
    return Math.abs(x - body.x - TILE / 2) <= HALF_WIDTH_UNITS && y >= body.y && y <= body.y + TILE;
  }

  hurt(tick: number): void {
    this.health = Math.max(this.health - HIT_DAMAGE, 0);
    this.hurtAtTick = tick;
  }
}
