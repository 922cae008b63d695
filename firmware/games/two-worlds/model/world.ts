// What both worlds share: their entities, the stepping of automata, and GAL's conditions.

import type { GalAction, GalWorld } from '../../../index.js';
import { clamp } from '../../../kit/numbers.js';
import type { Vector } from '../../../kit/vector.js';
import { ACTIONS, type ActionWorld } from './actions.js';
import { Entity } from './entity.js';
import type { Host } from './host.js';
import {
  CREATURE_MASK,
  GEM,
  KIND_BY_LETTER,
  KINDS,
  type Kind,
  PLAYER,
  STONE,
  WALL_MASK,
  WATER,
} from './kinds.js';
import { Torus, VISION_CELLS } from './torus.js';

/** A transition with no action takes no time, so this many may follow each other in a tick. */
const MAX_STEPS_PER_TICK = 4;
/** A non-hero whose automaton takes no action is stepped again after this long. */
const IDLE_TICKS = 3;
const MAX_BUSY_TICKS = 100;
/** An entity with no health is removed after this long, unless its automaton ends it first. */
const DYING_TICKS = 6;
/** How many of a kind may be made, over the number that its world began with. */
const MAX_EXTRA = 12;
const MAX_MEMBERS_TO_SCAN = 8;

export abstract class World implements GalWorld<Entity>, ActionWorld {
  readonly torus: Torus;
  /** Those that a tick must look at. Scenery that will never act is left out. */
  active: Entity[] = [];
  private readonly initialEntitiesByKind = new Map(KINDS.map((kind) => [kind, [] as Entity[]]));
  /** The entities of each kind, keyed by the kind's bit. */
  private readonly members = new Map<number, Set<Entity>>(KINDS.map(({ bit }) => [bit, new Set()]));
  private readonly extras = new Map<Kind, number>();

  constructor(
    readonly host: Host,
    rows: readonly string[],
  ) {
    this.torus = new Torus(rows[0]?.length ?? 0, rows.length);
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < row.length; x++) {
        const kind = KIND_BY_LETTER.get(row[x] as string);
        if (kind === undefined) continue;
        // A swimmer's or a sunken gem's letter hides the water that it is in.
        if (kind.staysInWater || (kind === GEM && row[x - 1] === WATER.letter))
          this.placeInitial(WATER, x, y);
        this.placeInitial(kind, x, y);
      }
    }
    this.extras.clear();
  }

  /** Those that the map began with, in reading order. */
  initialEntitiesOf(kind: Kind): readonly Entity[] {
    return this.initialEntitiesByKind.get(kind) ?? [];
  }

  /** `Move` and `Jump`, which differ from world to world. They give the ticks that they take. */
  abstract move(entity: Entity, direction: Vector): number;
  abstract jump(entity: Entity, direction: Vector): number;
  /** Whatever the world does to an entity on every tick. */
  protected abstract applyForces(entity: Entity): void;

  canEnter({ kind, x, y }: Entity, direction: Vector): boolean {
    const { torus } = this;
    const blockers =
      kind.body === 'creature' || kind.body === 'wall' ? WALL_MASK | CREATURE_MASK : WALL_MASK;
    if (torus.has(x + direction.x, y + direction.y, blockers)) return false;
    return (
      !kind.staysInWater ||
      !torus.has(x, y, WATER.bit) ||
      torus.has(x + direction.x, y + direction.y, WATER.bit)
    );
  }

  tick(): void {
    const { ticks } = this.host;
    // Those that are made in this tick join the end, and wait for the next.
    const { active } = this;
    for (let at = 0, count = active.length; at < count; at++) {
      const entity = active[at] as Entity;
      if (entity.isPresent) this.applyForces(entity);
      if (entity.isPresent && entity.busyUntil <= ticks) this.stepAutomaton(entity);
      if (entity.health <= 0 && ticks - entity.hurtAt >= DYING_TICKS) this.destroy(entity);
    }
    if (this.active.some(({ isPresent }) => !isPresent))
      this.active = this.active.filter(({ isPresent }) => isPresent);
  }

  /** Creates an entity, unless its kind is at its limit. A dropped item is never refused. */
  spawn(kind: Kind, x: number, y: number, wasCarried = false): Entity | undefined {
    if (!wasCarried && (this.extras.get(kind) ?? 0) >= MAX_EXTRA) return undefined;
    return this.enter(new Entity(kind, this.host.roleOf(kind)), x, y);
  }

  enter(entity: Entity, x: number, y: number): Entity {
    const { kind, role, state } = entity;
    this.torus.put(entity, x, y);
    this.extras.set(kind, (this.extras.get(kind) ?? 0) + 1);
    this.members.get(kind.bit)?.add(entity);
    entity.isPresent = true;
    const isScenery = kind.body === 'wall' || kind.body === 'ground';
    if (!isScenery || !role.automaton.isInert(state)) this.active.push(entity);
    return entity;
  }

  leave(entity: Entity): void {
    this.torus.remove(entity);
    this.extras.set(entity.kind, (this.extras.get(entity.kind) ?? 0) - 1);
    this.members.get(entity.kind.bit)?.delete(entity);
    entity.isPresent = false;
  }

  /** Removes an entity for good. It drops everything that it carried. */
  destroy(entity: Entity): void {
    if (!entity.isPresent) return;
    this.leave(entity);
    entity.health = 0;
    if (entity.kind.body === 'creature') this.host.emit('gone', entity);
    for (const kind of [entity.hand ?? [], entity.bag].flat())
      this.spawn(kind, entity.x, entity.y, true);
  }

  /** Changes its cell, with no check. */
  shift(entity: Entity, direction: Vector, ticks: number): void {
    const { torus, host } = this;
    torus.remove(entity);
    torus.put(entity, entity.x + direction.x, entity.y + direction.y);
    if (direction.x !== 0) entity.moveX = { cells: direction.x, startTick: host.ticks, ticks };
    if (direction.y !== 0) entity.moveY = { cells: direction.y, startTick: host.ticks, ticks };
  }

  /** The kinds that a category means to this entity. */
  maskOf({ kind, role }: Entity, category: string): number {
    return role.dialect.masks[kind.isHero ? 1 : 0]?.get(category) ?? 0;
  }

  facing(entity: Entity): Vector {
    return entity.facing;
  }

  isKeyDown({ kind }: Entity, key: string): boolean {
    return this.host.isKeyDown(key, kind === PLAYER);
  }

  /** A line of cells, as far as the first wall. For `H`, a range over 1 is a radius. */
  cell(entity: Entity, direction: Vector, category: string, range: number): boolean {
    const { torus } = this;
    const isHere = direction.x === 0 && direction.y === 0;
    if (category === 'V') return isHere || this.canEnter(entity, direction);
    const mask = this.maskOf(entity, category);
    if (isHere && range > VISION_CELLS) return this.isAnyWithin(entity, mask, range, Infinity);
    if (isHere && range > 1) return torus.nearest(entity, mask, range) !== undefined;
    if (isHere)
      return torus
        .at(entity.x, entity.y)
        .some((other) => other !== entity && other.kind.bit & mask);
    for (let cells = 1; cells <= clamp(range, 1, VISION_CELLS); cells++) {
      const [x, y] = [entity.x + cells * direction.x, entity.y + cells * direction.y];
      if (torus.has(x, y, mask)) return true;
      if (torus.has(x, y, WALL_MASK)) break;
    }
    return false;
  }

  closest(entity: Entity, category: string): Vector | undefined {
    const mask = this.maskOf(entity, category);
    // Most searches are for a distant player. Checking a few entities is quicker than scanning
    // cells.
    return this.isAnyWithin(entity, mask, VISION_CELLS, MAX_MEMBERS_TO_SCAN)
      ? this.torus.nearest(entity, mask)
      : undefined;
  }

  got(entity: Entity, what: string, amount: number): boolean {
    const { health, hand, bag } = entity;
    // Some 2024 players ask for T, their team, to learn whether they are still in the game.
    if (what === 'Power' || what === 'T') return health >= amount;
    if (what === 'Stuff') return bag.length >= amount;
    if (what === 'I') return entity.countCarried(GEM) >= amount;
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

  /**
   * Fires a missile from its owner's cell. A thrown stone is its payload, dropped where it ends.
   */
  launch(owner: Entity, kind: Kind, direction: Vector, payload?: Kind): void {
    const missile = this.spawn(kind, owner.x, owner.y, payload !== undefined);
    if (missile === undefined) return;
    missile.facing = direction.x === 0 && direction.y === 0 ? owner.facing : direction;
    missile.hand = payload;
    this.host.emit('throw', owner);
  }

  private placeInitial(kind: Kind, x: number, y: number): void {
    const entity = this.enter(new Entity(kind, this.host.roleOf(kind)), x, y);
    this.initialEntitiesByKind.get(kind)?.push(entity);
  }

  /**
   * Whether any of these kinds is within range. A kind with over `most` members is assumed to be.
   */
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

  private stepAutomaton(entity: Entity): void {
    const { ticks, random } = this.host;
    for (let steps = 0; steps < MAX_STEPS_PER_TICK; steps++) {
      const { state } = entity;
      const next = entity.role.automaton.step(state, entity, this, random);
      if (next === null) this.destroy(entity);
      else entity.state = next;
      if (next === state || !entity.isPresent || entity.busyUntil > ticks) break;
    }
    if (entity.busyUntil <= ticks && !entity.kind.isHero) entity.busyUntil = ticks + IDLE_TICKS;
  }
}
