// What an enemy does. It shoots only after being seen and giving warning, and never walks off a ledge.

import type { Random } from '../../index.js';
import { toward } from '../../kit/vector.js';
import { TOP_SPEED } from './body.js';
import { Fighter } from './fighter.js';
import { TILE } from './level.js';
import { type TileMap, tileAt } from './tile-map.js';

const PATROL_SPEED = TOP_SPEED / 2;
/** Enough to stop in from a patrol's speed. */
const LOOK_AHEAD_UNITS = 8;
/** It must have been wholly on the LCD for this long before it takes aim. */
const NOTICE_TICKS = 6;
/** Then it stands and shows its aim for this long. */
const WARNING_TICKS = 12;
const RELOAD_TICKS = [24, 44] as const;
const PLAN_TICKS = [15, 50] as const;
const ELBOW_ROOM_UNITS = 1.5 * TILE;
const JUMP_CHANCE = 0.2;
const DODGE_CHANCE = 0.25;

/** What an enemy can know. */
export interface Surroundings {
  readonly ticks: number;
  readonly map: TileMap;
  readonly player: Fighter;
  readonly random: Random;
  /** False while as many as may are already taking aim. */
  readonly hasRoomToAim: boolean;
  isWhollyInView(fighter: Fighter): boolean;
}

export class Enemy extends Fighter {
  /** Until it fires; 0 unless it is taking aim. */
  warningTicks = 0;
  private seenTicks = 0;
  private reloadTicks = 0;
  private planTicks = 0;
  private way = 0;

  /** Runs one tick. Returns whether it fires. */
  think(world: Surroundings): boolean {
    const { body } = this;
    const target = world.player.body.middle;
    this.seenTicks = world.isWhollyInView(this) ? this.seenTicks + 1 : 0;
    const seesPlayer = this.seenTicks > 0 && world.map.isClearBetween(body.middle, target);
    this.reloadTicks--;

    const isReady = seesPlayer && this.seenTicks > NOTICE_TICKS && this.reloadTicks <= 0;
    if (this.seenTicks === 0) this.warningTicks = 0;
    const fires = this.warningTicks > 0 && --this.warningTicks === 0;
    if (fires) this.reloadTicks = world.random.int(...RELOAD_TICKS);
    else if (isReady && this.warningTicks === 0 && world.hasRoomToAim)
      this.warningTicks = WARNING_TICKS;

    if (body.isGrounded) this.plan(world);
    if (seesPlayer || fires) {
      this.aim = toward(body.middle, target, this.aim);
      this.facing = this.aim.x < 0 ? -1 : 1;
    } else {
      if (this.way !== 0) this.facing = this.way < 0 ? -1 : 1;
      this.aim = { x: this.facing, y: 0 };
    }
    this.move(this.way * PATROL_SPEED);
    return fires;
  }

  private plan({ ticks, map, player, random }: Surroundings): void {
    if (this.hurtAtTick === ticks - 1 && random.fraction() < DODGE_CHANCE && this.tryJump(map))
      return;
    if (this.warningTicks > 0) {
      this.way = 0;
      return;
    }
    const gap = player.body.x - this.body.x;
    const isSniped = this.hurtAtTick === ticks - 1 && this.seenTicks === 0;
    if (isSniped) {
      // It may not shoot back unseen, so it comes for the player, jumping.
      [this.way, this.planTicks] = [Math.sign(gap), PLAN_TICKS[1]];
      if (this.tryJump(map)) return;
    }
    if (--this.planTicks <= 0) {
      this.planTicks = random.int(...PLAN_TICKS);
      // It closes in on a player who keeps away, and otherwise wanders.
      const closesIn = this.seenTicks > 0 && Math.abs(gap) > 3 * TILE;
      this.way = closesIn ? Math.sign(gap) : random.int(-1, 1);
      if (random.fraction() < JUMP_CHANCE && this.tryJump(map)) return;
    }
    // Two figures on one spot can be neither read nor aimed at.
    const isCrowded =
      Math.abs(gap) < ELBOW_ROOM_UNITS && Math.abs(player.body.y - this.body.y) < TILE;
    if (isCrowded) this.way = gap > 0 ? -1 : 1;
    if (this.way === 0) return;

    const { x, y } = this.body;
    const column = tileAt(x + TILE / 2 + this.way * (TILE / 2 + LOOK_AHEAD_UNITS));
    const isWall = map.isSolid(column, tileAt(y));
    const isLedge = !map.isSolid(tileAt(x + TILE / 2 + this.way * LOOK_AHEAD_UNITS), tileAt(y) + 1);
    if (isWall && this.seenTicks > 0 && random.fraction() < 0.5 && this.tryJump(map)) return;
    const isCornered = isCrowded || (isLedge && this.body.vx * this.way <= 0);
    if (isWall || isLedge) this.way = isCornered ? 0 : -this.way;
  }

  /** Only if it would land safely and at most a tile lower, so that it keeps its post. */
  private tryJump(map: TileMap): boolean {
    const landing = this.body.landingOfJump(this.way * PATROL_SPEED);
    if (landing === undefined || landing.y > this.body.y + TILE) return false;
    // A toe on a ledge is not enough, since it takes a moment to stop.
    if (!map.isSolid(tileAt(landing.x + TILE / 2), tileAt(landing.y) + 1)) return false;
    this.body.jump();
    return true;
  }
}
