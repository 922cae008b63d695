// The model of one game: two worlds, the ladders between them, and how it ends.

import { Random } from '../../../kit/random.js';
import { Cave } from './cave.js';
import type { Entity, Role } from './entity.js';
import type { EventName, Host } from './host.js';
import { GEM, type Kind, LADDER, PLAYER } from './kinds.js';
import { Land } from './land.js';
import type { Maps } from './maps.js';
import type { World } from './world.js';

export const EVENT_TICKS = 10;

export interface QuestEvent {
  readonly name: EventName;
  readonly entity: Entity;
  readonly tick: number;
}

export interface Setup extends Maps {
  readonly seed: number;
  readonly roleOf: (kind: Kind) => Role;
  readonly isKeyDown: Host['isKeyDown'];
}

export class Quest implements Host {
  ticks = 0;
  readonly random: Random;
  readonly land: Land;
  readonly cave: Cave;
  /** The one that the player is in. The other waits, just as it was left. */
  world: World;
  readonly player: Entity;
  readonly gemsWanted: number;
  gemsOffered = 0;
  /** Those of the last few ticks. */
  events: QuestEvent[] = [];
  readonly roleOf: Setup['roleOf'];
  readonly isKeyDown: Setup['isKeyDown'];
  private arrival: Entity | undefined;

  constructor({ land, cave, seed, roleOf, isKeyDown }: Setup) {
    this.roleOf = roleOf;
    this.isKeyDown = isKeyDown;
    this.random = new Random(seed);
    this.land = new Land(this, land);
    this.cave = new Cave(this, cave);
    this.world = this.land.initialEntitiesOf(PLAYER).length > 0 ? this.land : this.cave;
    this.player = this.world.initialEntitiesOf(PLAYER)[0] as Entity;
    this.gemsWanted =
      this.land.initialEntitiesOf(GEM).length + this.cave.initialEntitiesOf(GEM).length;
  }

  /** Offered or carried. An altered cast can make more than are wanted, which do not count. */
  get gemsFound(): number {
    return Math.min(this.gemsOffered + this.player.countCarried(GEM), this.gemsWanted);
  }

  get outcome(): 'won' | 'lost' | undefined {
    if (this.gemsOffered > 0 && this.gemsOffered >= this.gemsWanted) return 'won';
    return this.player.isPresent ? undefined : 'lost';
  }

  private get other(): World {
    return this.world === this.land ? this.cave : this.land;
  }

  tick(): void {
    this.ticks++;
    if (this.ticks - (this.events[0]?.tick ?? this.ticks) >= EVENT_TICKS) {
      this.events = this.events.filter(({ tick }) => this.ticks - tick < EVENT_TICKS);
    }
    this.world.tick();
    if (this.arrival === undefined) return;
    this.world = this.other;
    this.world.enter(this.player, this.arrival.x, this.arrival.y);
    this.arrival = undefined;
    this.events = [];
    this.emit('climb', this.player);
  }

  emit(name: EventName, entity: Entity): void {
    this.events.push({ name, entity, tick: this.ticks });
  }

  offer(): void {
    this.gemsOffered++;
  }

  climb(entity: Entity): boolean {
    if (entity !== this.player) return false;
    const index = this.world
      .initialEntitiesOf(LADDER)
      .findIndex(({ x, y, isPresent }) => isPresent && x === entity.x && y === entity.y);
    this.arrival = this.other.initialEntitiesOf(LADDER)[index];
    if (this.arrival === undefined) return false;
    this.world.leave(entity);
    entity.rise = 0;
    return true;
  }
}
