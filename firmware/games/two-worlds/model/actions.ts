// What each of GAL's actions does. `Move` and `Jump` are each world's own.

import type { GalAction } from '../../../index.js';
import { COMPASS_VECTORS, HERE } from '../../../kit/gal/call.js';
import { clamp } from '../../../kit/numbers.js';
import type { Vector } from '../../../kit/vector.js';
import type { Entity } from './entity.js';
import type { Host } from './host.js';
import {
  ALTAR,
  ARROW,
  GEM,
  HEART,
  type Kind,
  PICKUP_MASK,
  PLAYER,
  STONE,
  THROWN,
  TRACK,
} from './kinds.js';
import type { Torus } from './torus.js';

export const BAG_SIZE = 4;
/** After a blow, the player cannot be hurt for this long. */
export const INVULNERABLE_TICKS = 16;
const HEART_HEALTH = 2;
const QUICK_TICKS = 1;
const BLOW_TICKS = 5;
const GUARD_TICKS = 20;
const SLOW_TICKS = 20;

/** What an action needs of the world that it happens in. `World` documents each method. */
export interface ActionWorld {
  readonly host: Host;
  readonly torus: Torus;
  maskOf(entity: Entity, category: string): number;
  canEnter(entity: Entity, direction: Vector): boolean;
  move(entity: Entity, direction: Vector): number;
  jump(entity: Entity, direction: Vector): number;
  spawn(kind: Kind, x: number, y: number, wasCarried?: boolean): Entity | undefined;
  launch(owner: Entity, kind: Kind, direction: Vector, payload?: Kind): void;
  destroy(entity: Entity): void;
}

/** Runs an action, and returns how many ticks it takes. */
type Action = (world: ActionWorld, entity: Entity, action: GalAction) => number;

const isHere = ({ x, y }: Vector): boolean => x === 0 && y === 0;

/** The entities in the next cell that are of the action's category, or else of `defaultMask`. */
function targets(
  world: ActionWorld,
  entity: Entity,
  { direction, category }: Pick<GalAction, 'direction' | 'category'>,
  defaultMask: number,
): Entity[] {
  const mask = category === undefined ? defaultMask : world.maskOf(entity, category);
  return world.torus
    .at(entity.x + direction.x, entity.y + direction.y)
    .filter((other) => other !== entity && other.kind.bit & mask);
}

function wound({ host }: ActionWorld, victim: Entity, health: number): void {
  const isInvulnerable =
    victim.guardedUntil > host.ticks ||
    (victim.kind === PLAYER && host.ticks - victim.hurtAt < INVULNERABLE_TICKS);
  if (victim.kind.body !== 'creature' || victim.health <= 0 || isInvulnerable) return;
  victim.health = Math.max(victim.health - health, 0);
  victim.hurtAt = host.ticks;
  host.emit(victim.kind === PLAYER ? 'hurt' : 'hit', victim);
}

function heal({ host }: ActionWorld, entity: Entity, health: number): void {
  if (entity.health <= 0) return;
  entity.health = clamp(entity.health + health, 0, entity.kind.health);
  if (entity.health === 0) entity.hurtAt = host.ticks;
}

function face(entity: Entity, { direction, isRelative }: GalAction): void {
  if (!isRelative && !isHere(direction)) entity.facing = direction;
}

function shoot(world: ActionWorld, entity: Entity, { direction }: GalAction): number {
  world.launch(entity, entity.kind.isHero ? THROWN : ARROW, direction);
  return BLOW_TICKS;
}

/** Offers a gem to an adjacent altar, or else eats a heart. Returns whether it did either. */
function use(world: ActionWorld, entity: Entity): boolean {
  const { hand, bag } = entity;
  const isAtAltar = COMPASS_VECTORS.some(({ x, y }) =>
    world.torus.has(entity.x + x, entity.y + y, ALTAR.bit),
  );
  const wanted =
    isAtAltar && [hand, ...bag].includes(GEM)
      ? GEM
      : entity.health < entity.kind.health
        ? HEART
        : undefined;
  if (wanted === undefined || ![hand, ...bag].includes(wanted)) return false;
  if (hand === wanted) entity.hand = undefined;
  else entity.bag = bag.filter((_, at) => at !== bag.indexOf(wanted));
  if (wanted === GEM) world.host.offer();
  else heal(world, entity, HEART_HEALTH);
  world.host.emit(wanted === GEM ? 'offer' : 'eat', entity);
  return true;
}

/**
 * Frees the hand for a gem, by dropping something that is not a gem. With only gems to drop, the bag
 * stretches to all that the quest wants, or the player would stand on the next and pick for ever.
 */
function makeRoom(world: ActionWorld, entity: Entity): void {
  const all = entity.hand ? [entity.hand, ...entity.bag] : [];
  const spare = all.find((kind) => kind !== GEM);
  const stretches = all.length > BAG_SIZE && all.length < world.host.gemsWanted;
  if (spare === undefined && !stretches) return;
  entity.hand = undefined;
  entity.bag = spare ? all.filter((_, at) => at !== all.indexOf(spare)) : all;
  if (spare) world.spawn(spare, entity.x, entity.y, true);
}

export const ACTIONS: Readonly<Record<string, Action>> = {
  Move(world, entity, action) {
    face(entity, action);
    if (entity.kind.body === 'missile') heal(world, entity, -1);
    return isHere(action.direction) ? QUICK_TICKS : world.move(entity, action.direction);
  },

  Jump(world, entity, action) {
    face(entity, action);
    return world.jump(entity, action.direction);
  },

  Turn(_world, entity, { direction }) {
    if (!isHere(direction)) entity.facing = direction;
    return QUICK_TICKS;
  },

  Hit(world, entity, action) {
    face(entity, action);
    if (entity.kind.body === 'creature') world.host.emit('swing', entity);
    for (const victim of targets(world, entity, action, world.maskOf(entity, 'A')))
      wound(world, victim, entity.kind === THROWN ? 2 : 1);
    return BLOW_TICKS;
  },

  Protect({ host }, entity, { numbers: [ticks = GUARD_TICKS] }) {
    entity.guardedUntil = host.ticks + Math.min(ticks, GUARD_TICKS);
    return clamp(ticks, QUICK_TICKS, GUARD_TICKS);
  },

  Pick(world, entity, action) {
    const [item] = [HERE, action.direction]
      .flatMap((direction) => targets(world, entity, { ...action, direction }, PICKUP_MASK))
      .filter(({ kind }) => kind.body === 'pickup');
    if (item?.kind === GEM) makeRoom(world, entity);
    if (item === undefined || entity.hand !== undefined) return QUICK_TICKS;
    world.destroy(item);
    entity.hand = item.kind;
    if (item.kind !== HEART || !use(world, entity)) world.host.emit('pick', entity);
    return QUICK_TICKS;
  },

  /** A stone flies. Anything else is put down, ahead if there is room. */
  Throw(world, entity, { direction }) {
    const { hand, x, y } = entity;
    if (hand === undefined) return QUICK_TICKS;
    entity.hand = undefined;
    const offset = world.canEnter(entity, direction) ? direction : HERE;
    if (hand === STONE && entity.kind.isHero) world.launch(entity, THROWN, direction, STONE);
    else world.spawn(hand, x + offset.x, y + offset.y, true);
    return BLOW_TICKS;
  },

  Store(_world, entity) {
    if (entity.hand === undefined || entity.bag.length >= BAG_SIZE) return QUICK_TICKS;
    entity.bag = [...entity.bag, entity.hand];
    entity.hand = undefined;
    return QUICK_TICKS;
  },

  Get(_world, entity) {
    const [first, ...rest] = entity.bag;
    if (first === undefined) return QUICK_TICKS;
    entity.bag = entity.hand ? [...rest, entity.hand] : rest;
    entity.hand = first;
    return QUICK_TICKS;
  },

  Egg(world, entity, action) {
    if (entity.role.dialect.eggShoots) return shoot(world, entity, action);
    const { direction } = action;
    if (!isHere(direction) && world.canEnter(entity, direction))
      world.spawn(entity.kind, entity.x + direction.x, entity.y + direction.y);
    return SLOW_TICKS;
  },

  Explode(world, entity) {
    const directions = entity.kind.body === 'missile' ? [HERE] : [HERE, ...COMPASS_VECTORS];
    const foes = directions.flatMap((direction) =>
      targets(world, entity, { direction, category: 'A' }, 0),
    );
    // Many automata say Explode for an ordinary death, and one that is dead hurts nobody.
    if (entity.health > 0) {
      world.host.emit('burst', entity);
      for (const victim of foes) wound(world, victim, 1);
    }
    world.destroy(entity);
    return QUICK_TICKS;
  },

  Wait: (_world, _entity, { numbers: [ticks = BLOW_TICKS] }) => Math.max(ticks, QUICK_TICKS),

  Rest(world, entity) {
    const isHurt = entity.health < entity.kind.health;
    heal(world, entity, 1);
    return isHurt ? SLOW_TICKS : QUICK_TICKS;
  },

  Add(world, entity, { category = 'Power', numbers: [amount = 1] }) {
    if (category === 'Power') heal(world, entity, amount);
    return QUICK_TICKS;
  },

  Pop: (world, entity, action) =>
    use(world, entity) || entity.kind.isHero ? BLOW_TICKS : shoot(world, entity, action),

  /** On a ladder the player changes world. Anyone else, and anywhere else, leaves a track. */
  Wizz(world, entity) {
    if (!world.host.climb(entity) && !world.torus.has(entity.x, entity.y, TRACK.bit))
      world.spawn(TRACK, entity.x, entity.y);
    return BLOW_TICKS;
  },
};
