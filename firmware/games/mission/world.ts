// The rules of one try at a level.

import { NEWEST_RULES } from '../../../hal/rules.js';
import { Random } from '../../index.js';
import { plus, toward, type Vector } from '../../kit/vector.js';
import { STEP_SECONDS, STEPS_PER_TICK, TOP_SPEED } from './body.js';
import { type Gaze, PlayerCamera } from './camera.js';
import { Enemy, type EnemySenses } from './enemy.js';
import { Fighter } from './fighter.js';
import { type Level, SPRITE_PX } from './level.js';
import { Roster } from './roster.js';
import { Terrain, tileAt } from './terrain.js';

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
export const INVULNERABLE_TICKS = 12;
/** A jump may be this early, before landing, or this late, after leaving a ledge. */
const JUMP_GRACE_TICKS = 3;
/** After walking off a ledge it may be earlier still, so that none is lost in the drop from a step. */
const DROP_GRACE_TICKS = 7;
export const BURST_TICKS = 12;

/** What the player does in one tick. */
export interface PlayerCommand extends Gaze {
  /** Which way to walk: -1, 0 or 1. */
  readonly direction: number;
  readonly jumps: boolean;
  readonly fires: boolean;
  readonly facing: -1 | 1;
  readonly aim: Vector;
  /** If given, the aim is taken at this place afresh, from where the player gets to. */
  readonly target?: Vector;
}

export interface Shot {
  position: Vector;
  readonly heading: Vector;
  readonly owner: Fighter;
}

/** Something that happened, for the view to draw or the buzzer to sound. */
export interface WorldEvent {
  readonly kind: 'jump' | 'fire' | 'enemy-fire' | 'ricochet' | 'hit' | 'defeat' | 'hurt';
  readonly position: Vector;
  readonly tick: number;
}

export class World implements EnemySenses {
  ticks = 0;
  outcome: 'won' | 'lost' | undefined;
  readonly map: Terrain;
  readonly player: Fighter;
  readonly roster: Roster;
  readonly camera: PlayerCamera;
  readonly random: Random;
  shots: Shot[] = [];
  /** The events of the last few ticks. */
  events: WorldEvent[] = [];
  private groundedAtTick = -Infinity;
  /** The last tick on which the jump that was asked for may be made. */
  private jumpByTick = -Infinity;
  private readonly dropGraceTicks: number;

  constructor(
    readonly level: Level,
    seed: number,
    rules = NEWEST_RULES,
  ) {
    this.dropGraceTicks = rules === 1 ? JUMP_GRACE_TICKS : DROP_GRACE_TICKS;
    this.map = new Terrain(level);
    this.player = new Fighter(level.player, this.map);
    this.roster = new Roster(
      level.enemies.map((spawn) => new Enemy(spawn, this.map)),
      level.player.x,
    );
    this.camera = new PlayerCamera(this.map, this.player);
    this.random = new Random(seed);
  }

  get hasRoomToAim(): boolean {
    return this.roster.awake.filter(({ warningTicks }) => warningTicks > 0).length < MAX_AIMING;
  }

  isWhollyInView({ body }: Fighter): boolean {
    return this.camera.shows(body.middle, SPRITE_PX / 2);
  }

  tick(command: PlayerCommand): void {
    const { player, roster } = this;
    this.ticks++;
    this.events = this.events.filter(({ tick }) => this.ticks - tick < BURST_TICKS);
    this.movePlayer(command);
    this.camera.follow(player, command);
    if (command.fires) this.fire(player);
    for (const enemy of roster.awake) {
      if (enemy.think(this) && this.isWhollyInView(enemy)) this.fire(enemy);
    }
    this.shots = this.shots.filter((shot) => this.fly(shot));
    roster.update(player.body.x);
    if (player.health === 0) this.outcome = 'lost';
    else if (roster.count === 0) this.outcome = 'won';
  }

  private movePlayer({ direction, jumps, facing, aim, target }: PlayerCommand): void {
    const { player, ticks } = this;
    if (player.body.isGrounded) this.groundedAtTick = ticks;
    const hasJumped = this.groundedAtTick === -Infinity;
    if (jumps) this.jumpByTick = ticks + (hasJumped ? JUMP_GRACE_TICKS : this.dropGraceTicks);
    if (ticks - this.groundedAtTick <= JUMP_GRACE_TICKS && ticks <= this.jumpByTick) {
      this.groundedAtTick = this.jumpByTick = -Infinity;
      player.body.jump();
      this.emit('jump', player.body.middle);
    }
    player.facing = facing;
    player.move(direction * TOP_SPEED);
    player.aim = target ? toward(player.body.middle, target, aim) : aim;
  }

  private fire(owner: Fighter): void {
    // The player's shots start at the body's middle, so that they cannot miss an enemy at point
    // blank.
    const position = plus(owner.body.middle, owner.aim, owner === this.player ? 0 : MUZZLE_UNITS);
    this.shots.push({ position, heading: owner.aim, owner });
    this.emit(owner === this.player ? 'fire' : 'enemy-fire', position);
  }

  /** Returns whether it flies on. */
  private fly(shot: Shot): boolean {
    const { player } = this;
    const isPlayers = shot.owner === player;
    const units =
      (isPlayers ? PLAYER_SHOT_SPEED : ENEMY_SHOT_SPEED) * STEP_SECONDS * STEPS_PER_TICK;
    const steps = Math.ceil(units / SHOT_STEP_UNITS);
    const isInvulnerable = this.ticks - player.hurtAtTick < INVULNERABLE_TICKS;
    const victims = isPlayers ? this.roster.awake : isInvulnerable ? [] : [player];
    for (let step = 0; step < steps; step++) {
      const victim = victims.find((each) => each.health > 0 && each.isHitAt(shot.position));
      if (victim) {
        victim.hurt(this.ticks);
        if (victim.health === 0) this.emit('defeat', victim.body.middle);
        else this.emit(isPlayers ? 'hit' : 'hurt', shot.position);
        return false;
      }
      shot.position = plus(shot.position, shot.heading, units / steps);
      if (!(isPlayers ? this.isInRange(shot.position) : this.camera.shows(shot.position)))
        return false;
      if (this.map.isSolid(tileAt(shot.position.x), tileAt(shot.position.y))) {
        this.emit('ricochet', shot.position);
        return false;
      }
    }
    return true;
  }

  private isInRange({ x, y }: Vector): boolean {
    const { middle } = this.player.body;
    return Math.abs(x - middle.x) <= RANGE.x && Math.abs(y - middle.y) <= RANGE.y;
  }

  private emit(kind: WorldEvent['kind'], position: Vector): void {
    this.events.push({ kind, position, tick: this.ticks });
  }
}
