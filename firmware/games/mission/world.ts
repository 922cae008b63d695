// The rules of one try at a level.

import { Random } from '../../index.js';
import { plus, type Vector } from '../../kit/vector.js';
import { STEP_SECONDS, STEPS_PER_TICK, TOP_SPEED } from './body.js';
import { Camera } from './camera.js';
import { Enemy, type Surroundings } from './enemy.js';
import { Fighter } from './fighter.js';
import { type Level, SPRITE_PX } from './level.js';
import { Roster } from './roster.js';
import { TileMap } from './tile-map.js';

const PLAYER_SHOT_SPEED = 600;
/** A quarter of the original's, so that there is time to jump. */
const ENEMY_SHOT_SPEED = 150;
/** A shot is tested for hits this often, which is well under the width of anything. */
const SHOT_STEP_UNITS = 5;
const MUZZLE_UNITS = 12;
/** What the original's screen shows. The player's shots go so far, so that its levels can be won. */
const RANGE = { x: 320, y: 480 };
const MAX_AIMING = 2;
/** After a hit, further shots pass through the player for this long. */
export const MERCY_TICKS = 12;
/** A jump may be this early, before landing, or this late, after leaving a ledge. */
const JUMP_GRACE_TICKS = 3;
export const BURST_TICKS = 12;

/** What the player does in one tick. */
export interface Orders {
  readonly way: number;
  readonly jumps: boolean;
  readonly fires: boolean;
  readonly facing: -1 | 1;
  readonly aim: Vector;
  /** These two are for the camera. */
  readonly lead: -1 | 1;
  readonly look: number;
}

export interface Shot {
  place: Vector;
  readonly heading: Vector;
  readonly owner: Fighter;
}

/** Something to see or hear. */
export interface Happening {
  readonly kind: 'jump' | 'fire' | 'enemy-fire' | 'ricochet' | 'hit' | 'defeat' | 'hurt';
  readonly place: Vector;
  readonly tick: number;
}

export class World implements Surroundings {
  ticks = 0;
  outcome: 'won' | 'lost' | undefined;
  readonly map: TileMap;
  readonly player: Fighter;
  readonly roster: Roster;
  readonly camera: Camera;
  readonly random: Random;
  shots: Shot[] = [];
  /** Those of the last few ticks. */
  happenings: Happening[] = [];
  private groundedAtTick = -Infinity;
  private jumpAskedAtTick = -Infinity;

  constructor(
    readonly level: Level,
    seed: number,
  ) {
    this.map = new TileMap(level);
    this.player = new Fighter(level.player, this.map);
    this.roster = new Roster(
      level.enemies.map((spawn) => new Enemy(spawn, this.map)),
      level.player.x,
    );
    this.camera = new Camera(this.map, this.player);
    this.random = new Random(seed);
  }

  get hasRoomToAim(): boolean {
    return this.roster.awake.filter(({ warningTicks }) => warningTicks > 0).length < MAX_AIMING;
  }

  isWhollyInView({ body }: Fighter): boolean {
    return this.camera.shows(body.middle, SPRITE_PX / 2);
  }

  tick(orders: Orders): void {
    const { player, roster } = this;
    this.ticks++;
    this.happenings = this.happenings.filter(({ tick }) => this.ticks - tick < BURST_TICKS);
    this.movePlayer(orders);
    this.camera.follow(player, orders.lead, orders.look);
    if (orders.fires) this.fire(player);
    for (const enemy of roster.awake) {
      if (enemy.think(this) && this.isWhollyInView(enemy)) this.fire(enemy);
    }
    this.shots = this.shots.filter((shot) => this.fly(shot));
    roster.update(player.body.x);
    if (player.health === 0) this.outcome = 'lost';
    else if (roster.count === 0) this.outcome = 'won';
  }

  private movePlayer({ way, jumps, facing, aim }: Orders): void {
    const { player, ticks } = this;
    if (player.body.isGrounded) this.groundedAtTick = ticks;
    if (jumps) this.jumpAskedAtTick = ticks;
    if (ticks - Math.min(this.groundedAtTick, this.jumpAskedAtTick) <= JUMP_GRACE_TICKS) {
      this.groundedAtTick = this.jumpAskedAtTick = -Infinity;
      player.body.jump();
      this.note('jump', player.body.middle);
    }
    player.facing = facing;
    player.aim = aim;
    player.move(way * TOP_SPEED);
  }

  private fire(owner: Fighter): void {
    // The player's start further back, so that an enemy at arm's length is not missed.
    const place = plus(owner.body.middle, owner.aim, owner === this.player ? 0 : MUZZLE_UNITS);
    this.shots.push({ place, heading: owner.aim, owner });
    this.note(owner === this.player ? 'fire' : 'enemy-fire', place);
  }

  /** Returns whether it flies on. */
  private fly(shot: Shot): boolean {
    const { player } = this;
    const isPlayers = shot.owner === player;
    const units =
      (isPlayers ? PLAYER_SHOT_SPEED : ENEMY_SHOT_SPEED) * STEP_SECONDS * STEPS_PER_TICK;
    const steps = Math.ceil(units / SHOT_STEP_UNITS);
    const isSpared = this.ticks - player.hurtAtTick < MERCY_TICKS;
    const victims = isPlayers ? this.roster.awake : isSpared ? [] : [player];
    for (let step = 0; step < steps; step++) {
      const victim = victims.find((each) => each.health > 0 && each.isHitAt(shot.place));
      if (victim) {
        victim.hurt(this.ticks);
        if (victim.health === 0) this.note('defeat', victim.body.middle);
        else this.note(isPlayers ? 'hit' : 'hurt', shot.place);
        return false;
      }
      shot.place = plus(shot.place, shot.heading, units / steps);
      if (!(isPlayers ? this.isInRange(shot.place) : this.camera.shows(shot.place))) return false;
      if (this.map.isSolidAt(shot.place)) {
        this.note('ricochet', shot.place);
        return false;
      }
    }
    return true;
  }

  private isInRange({ x, y }: Vector): boolean {
    const { middle } = this.player.body;
    return Math.abs(x - middle.x) <= RANGE.x && Math.abs(y - middle.y) <= RANGE.y;
  }

  private note(kind: Happening['kind'], place: Vector): void {
    this.happenings.push({ kind, place, tick: this.ticks });
  }
}
