// What an enemy does. It shoots only after being seen and giving warning, and never walks off a ledge.

import type { Random } from '../../index.js';
import { toward } from '../../kit/vector.js';
import { TOP_SPEED } from './body.js';
import { Fighter } from './fighter.js';
import { TILE } from './level.js';
import { type Terrain, tileAt } from './terrain.js';

const PATROL_SPEED = TOP_SPEED / 2;
/** Enough to stop in from a patrol's speed. */
const LOOK_AHEAD_UNITS = 8;
/** It must have been wholly on the LCD for this long before it takes aim. */
const NOTICE_TICKS = 6;
/** Then it stands and shows its aim for this long. */
const WARNING_TICKS = 12;
const RELOAD_TICKS = [24, 44] as const;
const PLAN_TICKS = [15, 50] as const;
const MIN_PLAYER_GAP_UNITS = 1.5 * TILE;
const JUMP_CHANCE = 0.2;
const DODGE_CHANCE = 0.25;

/** What an enemy can know. */
export interface EnemySenses {
  readonly ticks: number;
  readonly map: Terrain;
  readonly player: Fighter;
  readonly random: Random;
  /** False while the most enemies that may aim at once are already aiming. */
  readonly hasRoomToAim: boolean;
  isWhollyInView(fighter: Fighter): boolean;
}

export class Enemy extends Fighter {
  /** Ticks until it fires; 0 unless it is taking aim. */
  warningTicks = 0;
  private seenTicks = 0;
  private reloadTicks = 0;
  private planTicks = 0;
  private direction = 0;

  /** Runs one tick. Returns whether it fires. */
  think(world: EnemySenses): boolean {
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
      if (this.direction !== 0) this.facing = this.direction < 0 ? -1 : 1;
      this.aim = { x: this.facing, y: 0 };
    }
    this.move(this.direction * PATROL_SPEED);
    return fires;
  }

  private plan({ ticks, map, player, random }: EnemySenses): void {
    if (this.hurtAtTick === ticks - 1 && random.fraction() < DODGE_CHANCE && this.tryJump(map))
      return;
    if (this.warningTicks > 0) {
      this.direction = 0;
      return;
    }
    const gap = player.body.x - this.body.x;
    const isSniped = this.hurtAtTick === ticks - 1 && this.seenTicks === 0;
    if (isSniped) {
      // It may not shoot back unseen, so it comes for the player, jumping.
      [this.direction, this.planTicks] = [Math.sign(gap), PLAN_TICKS[1]];
      if (this.tryJump(map)) return;
    }
    if (--this.planTicks <= 0) {
      this.planTicks = random.int(...PLAN_TICKS);
      // It closes in on a player who keeps away, and otherwise wanders.
      const closesIn = this.seenTicks > 0 && Math.abs(gap) > 3 * TILE;
      this.direction = closesIn ? Math.sign(gap) : random.int(-1, 1);
      if (random.fraction() < JUMP_CHANCE && this.tryJump(map)) return;
    }
    // It backs off, since two figures on one spot are hard to tell apart or to aim at.
    const isCrowded =
      Math.abs(gap) < MIN_PLAYER_GAP_UNITS && Math.abs(player.body.y - this.body.y) < TILE;
    if (isCrowded) this.direction = gap > 0 ? -1 : 1;
    if (this.direction === 0) return;

    const { x, y } = this.body;
    const column = tileAt(x + TILE / 2 + this.direction * (TILE / 2 + LOOK_AHEAD_UNITS));
    const isWall = map.isSolid(column, tileAt(y));
    const isLedge = !map.isSolid(
      tileAt(x + TILE / 2 + this.direction * LOOK_AHEAD_UNITS),
      tileAt(y) + 1,
    );
    if (isWall && this.seenTicks > 0 && random.fraction() < 0.5 && this.tryJump(map)) return;
    const isCornered = isCrowded || (isLedge && this.body.vx * this.direction <= 0);
    if (isWall || isLedge) this.direction = isCornered ? 0 : -this.direction;
  }

  /** Only if it would land safely and at most a tile lower, so that it keeps its post. */
  private tryJump(map: Terrain): boolean {
    const landing = this.body.landingOfJump(this.direction * PATROL_SPEED);
    if (landing === undefined || landing.y > this.body.y + TILE) return false;
    // Its middle must land on solid ground, since it takes a moment to stop.
    if (!map.isSolid(tileAt(landing.x + TILE / 2), tileAt(landing.y) + 1)) return false;
    this.body.jump();
    return true;
  }
}
