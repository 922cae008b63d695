import { scaled, type Vector } from '../../../kit/vector.js';
import type { Entity } from './entity.js';
import { WALL_MASK, WATER } from './kinds.js';
import { World } from './world.js';

export const HOP_TICKS = 8;

/** Seen from above. Nothing falls, and water stops a walker. */
export class Land extends World {
  override canEnter(entity: Entity, direction: Vector): boolean {
    const { kind, x, y } = entity;
    const sinks =
      !kind.flies &&
      !kind.staysInWater &&
      this.torus.has(x + direction.x, y + direction.y, WATER.bit);
    return !sinks && super.canEnter(entity, direction);
  }

  move(entity: Entity, direction: Vector): number {
    if (!this.canEnter(entity, direction)) return 1;
    this.shift(entity, direction, entity.kind.ticksPerMove);
    return entity.kind.ticksPerMove;
  }

  /** Over one cell of anything but a wall. With nowhere to land, it hops on the spot. */
  jump(entity: Entity, direction: Vector): number {
    const far = scaled(direction, 2);
    const isWalled = this.torus.has(entity.x + direction.x, entity.y + direction.y, WALL_MASK);
    if (!isWalled && this.canEnter(entity, far)) this.shift(entity, far, HOP_TICKS);
    this.host.emit('jump', entity);
    return HOP_TICKS;
  }

  protected applyForces(): void {}
}
