// What both worlds share: their entities, the stepping of automata, and GAL's conditions.

import type { GalAction, GalWorld } from '../../../index.js';
import type { Vector } from '../../../kit/vector.js';
import { ACTIONS, type ActionWorld } from './actions.js';
import { Entity } from './entity.js';
import type { Host } from './host.js';
import { CREATURE_MASK, GEM, KINDS, type Kind, STONE, WALL_MASK, WATER } from './kinds.js';
import { SIGHT_CELLS, Torus } from './torus.js';

/** A transition with no action takes no time, so this many may follow each other in a tick. */
const MAX_STEPS_A_TICK = 4;
/** Anyone but a hero who finds nothing to do looks again after this long. */
const IDLE_TICKS = 3;
const MAX_BUSY_TICKS = 100;
/** One with no health has this long to end by itself. */
const DYING_TICKS = 6;
/** How many of a kind may be made, over the number that its world began with. */
const MAX_EXTRA = 12;
const FEW = 8;

export abstract class World implements GalWorld<Entity>, ActionWorld {
  readonly torus: Torus;
  /** All that the map began with, in reading order. */
  readonly natives: Entity[] = [];
  /** Those that a tick must look at. Scenery that will never act is left out. */
  active: Entity[] = [];
  private readonly nativesByKind: ReadonlyMap<Kind, readonly Entity[]>;
  /** By their kind's bit. */
  private readonly members = new Map<number, Set<Entity>>();
  private readonly extras = new Map<Kind, number>();

  constructor(
    readonly host: Host,
    rows: readonly string[],
  ) {
    this.torus = new Torus(rows[0]?.length ?? 0, rows.length);
    for (const [y, row] of rows.entries()) {
      for (const [x, letter] of [...row].entries()) {
        const kind = KINDS.find((each) => each.letter === letter);
        if (kind === undefined) continue;
        // A swimmer's or a sunken gem's letter hides the water that it is in.
        const isWet = kind.staysInWater || (kind === GEM && row[x - 1] === WATER.letter);
        for (const each of isWet ? [WATER, kind] : [kind]) {
          this.natives.push(this.enter(new Entity(each, host.roleOf(each)), x, y));
        }
      }
    }
    this.extras.clear();
    this.nativesByKind = new Map(
      KINDS.map((kind) => [kind, this.natives.filter((each) => each.kind === kind)]),
    );
  }

  nativesOf(kind: Kind): readonly Entity[] {
    return this.nativesByKind.get(kind) ?? [];
  }

  /** `Move` and `Jump`, which differ from world to world. They give the ticks that they take. */
  abstract move(entity: Entity, way: Vector): number;
  abstract jump(entity: Entity, way: Vector): number;
  /** Whatever the world does to an entity on every tick. */
  protected abstract applyForces(entity: Entity): void;

  canEnter({ kind, x, y }: Entity, way: Vector): boolean {
    const { torus } = this;
    const blockers =
      kind.body === 'creature' || kind.body === 'wall' ? WALL_MASK | CREATURE_MASK : WALL_MASK;
    if (torus.has(x + way.x, y + way.y, blockers)) return false;
    return (
      !kind.staysInWater ||
      !torus.has(x, y, WATER.bit) ||
      torus.has(x + way.x, y + way.y, WATER.bit)
    );
  }

  tick(): void {
    const { ticks } = this.host;
    // Those that are made in this tick join the end, and wait for the next.
    const { active } = this;
    for (let at = 0, count = active.length; at < count; at++) {
      const entity = active[at] as Entity;
      if (entity.isPresent) this.applyForces(entity);
      if (entity.isPresent && entity.busyUntil <= ticks) this.think(entity);
      if (entity.health <= 0 && ticks - entity.hurtAt >= DYING_TICKS) this.destroy(entity);
    }
    if (this.active.some(({ isPresent }) => !isPresent))
      this.active = this.active.filter(({ isPresent }) => isPresent);
  }

  /** Makes one, unless there are as many as there may be. What was carried is never refused. */
  spawn(kind: Kind, x: number, y: number, wasCarried = false): Entity | undefined {
    if (!wasCarried && (this.extras.get(kind) ?? 0) >= MAX_EXTRA) return undefined;
    return this.enter(new Entity(kind, this.host.roleOf(kind)), x, y);
  }

  enter(entity: Entity, x: number, y: number): Entity {
    const { kind, role, state } = entity;
    this.torus.put(entity, x, y);
    this.extras.set(kind, (this.extras.get(kind) ?? 0) + 1);
    this.members.set(kind.bit, (this.members.get(kind.bit) ?? new Set()).add(entity));
    entity.isPresent = true;
    const isScenery = kind.body === 'wall' || kind.body === 'ground';
    if (!isScenery || !role.automaton.isInert(state)) this.active.push(entity);
    return entity;
  }

  leave(entity: Entity): void {
    this.torus.lift(entity);
    this.extras.set(entity.kind, (this.extras.get(entity.kind) ?? 0) - 1);
    this.members.get(entity.kind.bit)?.delete(entity);
    entity.isPresent = false;
  }

  /** It drops all that it had. */
  destroy(entity: Entity): void {
    if (!entity.isPresent) return;
    this.leave(entity);
    entity.health = 0;
    if (entity.kind.body === 'creature') this.host.tell('gone', entity);
    for (const kind of [entity.hand ?? [], entity.bag].flat())
      this.spawn(kind, entity.x, entity.y, true);
  }

  /** Changes its cell, with no check. */
  shift(entity: Entity, way: Vector, ticks: number): void {
    const { torus, host } = this;
    torus.lift(entity);
    torus.put(entity, entity.x + way.x, entity.y + way.y);
    if (way.x !== 0) entity.strideX = { cells: way.x, startTick: host.ticks, ticks };
    if (way.y !== 0) entity.strideY = { cells: way.y, startTick: host.ticks, ticks };
  }

  /** The kinds that a category means to this entity. */
  maskOf({ kind, role }: Entity, category: string): number {
    return role.words.masks[kind.isHero ? 1 : 0]?.get(category) ?? 0;
  }

  facing(entity: Entity): Vector {
    return entity.facing;
  }

  isKeyDown(_entity: Entity, key: string): boolean {
    return this.host.isKeyDown(key);
  }

  /** A line of cells, as far as the first wall. For `H`, a range over 1 is a radius. */
  cell(entity: Entity, way: Vector, category: string, range: number): boolean {
    const { torus } = this;
    const isHere = way.x === 0 && way.y === 0;
    if (category === 'V') return isHere || this.canEnter(entity, way);
    const mask = this.maskOf(entity, category);
    if (isHere && range > SIGHT_CELLS) return this.isAnyWithin(entity, mask, range, Infinity);
    if (isHere && range > 1) return torus.nearest(entity, mask, range) !== undefined;
    if (isHere)
      return torus
        .at(entity.x, entity.y)
        .some((other) => other !== entity && other.kind.bit & mask);
    for (let cells = 1; cells <= Math.min(Math.max(range, 1), SIGHT_CELLS); cells++) {
      const [x, y] = [entity.x + cells * way.x, entity.y + cells * way.y];
      if (torus.has(x, y, mask)) return true;
      if (torus.has(x, y, WALL_MASK)) break;
    }
    return false;
  }

  closest(entity: Entity, category: string): Vector | undefined {
    const mask = this.maskOf(entity, category);
    // Most searches are for the player, from far away, and asking a few is quicker than looking around.
    return this.isAnyWithin(entity, mask, SIGHT_CELLS, FEW)
      ? this.torus.nearest(entity, mask)
      : undefined;
  }

  got({ health, hand, bag }: Entity, what: string, amount: number): boolean {
    // Some 2024 players ask for T, their team, to learn whether they are still in the game.
    if (what === 'Power' || what === 'T') return health >= amount;
    if (what === 'Stuff') return bag.length >= amount;
    if (what === 'I') return [hand, ...bag].filter((kind) => kind === GEM).length >= amount;
    return what === 'M' ? hand === STONE : (what === 'P' || what === '_') && hand !== undefined;
  }

  act(entity: Entity, action: GalAction): void {
    // An earlier action of its sequence may have ended it, or taken it to the other world.
    if (!entity.isPresent) return;
    const { ticks } = this.host;
    const spent = ACTIONS[action.name]?.(this, entity, action) ?? 1;
    entity.busyUntil = Math.min(Math.max(entity.busyUntil, ticks) + spent, ticks + MAX_BUSY_TICKS);
    if (action.name === 'Wait') return;
    entity.lastAction = action.name;
    entity.lastActionAt = ticks;
  }

  /** Sends one off from its owner's own cell. A thrown stone is carried, to land where its flight ends. */
  launch(owner: Entity, kind: Kind, way: Vector, payload?: Kind): void {
    const missile = this.spawn(kind, owner.x, owner.y, payload !== undefined);
    if (missile === undefined) return;
    missile.facing = way.x === 0 && way.y === 0 ? owner.facing : way;
    missile.hand = payload;
    this.host.tell('throw', owner);
  }

  /** A kind that has more than `most` members is taken to have one near, unchecked. */
  private isAnyWithin(from: Entity, mask: number, cells: number, most: number): boolean {
    for (let left = mask; left !== 0; left &= left - 1) {
      const members = this.members.get(left & -left);
      if (members === undefined) continue;
      if (members.size > most) return true;
      for (const other of members) {
        const { x, y } = this.torus.between(from, other);
        if (other !== from && x * x + y * y <= cells * cells) return true;
      }
    }
    return false;
  }

  private think(entity: Entity): void {
    const { ticks, random } = this.host;
    for (let steps = 0; steps < MAX_STEPS_A_TICK; steps++) {
      const { state } = entity;
      const next = entity.role.automaton.step(state, entity, this, random);
      if (next === null) this.destroy(entity);
      else entity.state = next;
      if (next === state || !entity.isPresent || entity.busyUntil > ticks) break;
    }
    if (entity.busyUntil <= ticks && !entity.kind.isHero) entity.busyUntil = ticks + IDLE_TICKS;
  }
}
