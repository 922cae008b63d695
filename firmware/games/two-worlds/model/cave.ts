import type { Vector } from '../../../kit/vector.js';
import type { Entity } from './entity.js';
import { LEDGE, WATER } from './kinds.js';
import { World } from './world.js';

export const LEAP_CELLS = 3;
const TICKS_PER_FALL = 3;
const SWIM_EXTRA_TICKS = 2;
const UP = { x: 0, y: -1 };
const DOWN = { x: 0, y: 1 };

/** Seen from the side. Things fall, a ledge holds only from above, and water holds a swimmer up. */
export class Cave extends World {
  move(entity: Entity, wanted: Vector): number {
    const { kind, x, y } = entity;
    const isWet = this.torus.has(x, y, WATER.bit);
    // A walker cannot go up, and goes down only through a ledge.
    const mayRise = kind.flies || (isWet && this.torus.has(x + wanted.x, y + wanted.y, WATER.bit));
    const maySink = mayRise || this.torus.has(x, y + 1, LEDGE.bit);
    const direction = { x: wanted.x, y: (wanted.y < 0 ? mayRise : maySink) ? wanted.y : 0 };
    if ((direction.x === 0 && direction.y === 0) || !this.canEnter(entity, direction)) return 1;
    const ticks = kind.ticksPerMove + (isWet && !kind.staysInWater ? SWIM_EXTRA_TICKS : 0);
    this.shift(entity, direction, ticks);
    if (direction.y !== 0) entity.fallsAt = this.host.ticks + ticks;
    return ticks;
  }

  /** Straight up, from anything that holds it. It may walk while it is in the air. */
  jump(entity: Entity): number {
    if (entity.rise === 0 && this.isSupported(entity)) {
      entity.rise = LEAP_CELLS;
      this.host.emit('jump', entity);
    }
    return 1;
  }

  protected applyForces(entity: Entity): void {
    const { ticks } = this.host;
    if (entity.fallsAt > ticks) return;
    if (entity.rise > 0 && !this.canEnter(entity, UP)) entity.rise = 0;
    if (entity.rise === 0 && this.isSupported(entity)) return;
    this.shift(entity, entity.rise > 0 ? UP : DOWN, TICKS_PER_FALL);
    // It hangs for a moment at the top of a leap.
    entity.fallsAt = ticks + TICKS_PER_FALL * (entity.rise === 1 ? 2 : 1);
    entity.rise = Math.max(entity.rise - 1, 0);
  }

  private isSupported(entity: Entity): boolean {
    const { kind, x, y } = entity;
    if (kind.flies || kind.body === 'wall' || kind.body === 'ground') return true;
    return (
      this.torus.has(x, y, WATER.bit) ||
      this.torus.has(x, y + 1, LEDGE.bit) ||
      !this.canEnter(entity, DOWN)
    );
  }
}
