// Decides what the bottom line says, since a world that wraps around has no landmarks.

import { COMPASS_VECTORS } from '../../../kit/gal/call.js';
import { dot, scaled, type Vector } from '../../../kit/vector.js';
import { BAG_SIZE } from '../model/actions.js';
import type { Entity } from '../model/entity.js';
import { ALTAR, GEM, HEART, PICKUP_MASK, WATER } from '../model/kinds.js';
import type { Quest } from '../model/quest.js';
import type { World } from '../model/world.js';
import type { Move } from './moves.js';
import { type Aim, Routes } from './routes.js';
import { type Hint, HOP, hintFor } from './wording.js';

/** A remark on what the hero has come upon stays for this long, and then the way comes back. */
const REMARK_TICKS = 30;
const LOW_HEALTH = 2;
/** An opponent that is further off will have moved by the time that the hero gets there. */
const NEAR_CELLS = 5;

const isFull = ({ hand, bag }: Entity): boolean => hand !== undefined && bag.length >= BAG_SIZE;

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((cell, at) => cell === b[at]);

/** A route and its hint, which hold until the hero moves or turns, or the aim changes. */
interface Answer {
  readonly aim: Aim;
  readonly footing: number;
  readonly facing: Vector;
  readonly route: readonly Move[] | undefined;
  readonly hint: Hint;
}

/** It changes nothing in the quest, and works only when it is asked for a hint. */
export class Guide {
  private readonly routes: Routes;
  /** The cell that the hero last stood in. Its hint stays up through a leap or a fall. */
  private footing = 0;
  private aim: Aim = { goals: [], takenBanks: [] };
  private detourAim = this.aim;
  private direct: Answer | undefined;
  private detour: Answer | undefined;

  constructor(private readonly quest: Quest) {
    this.routes = new Routes(quest);
    this.update();
  }

  /** Call it after each tick. */
  update(): void {
    const { world, player } = this.quest;
    const terrain = this.routes.terrainOf(world);
    if (player.rise === 0 && terrain.holds(player.x, player.y))
      this.footing = terrain.cellAt(player.x, player.y);
  }

  get hint(): Hint {
    const { outcome } = this.quest;
    if (outcome) return { text: outcome === 'won' ? 'Every gem is home' : 'No health is left' };
    return this.prompt() ?? this.directions();
  }

  /** For what is at hand, wherever the way leads. */
  private prompt(): Hint | undefined {
    const { world, land, player, ticks } = this.quest;
    const { x, y, facing, health } = player;
    const isBeside = (mask: number): boolean =>
      COMPASS_VECTORS.some((way) => world.torus.has(x + way.x, y + way.y, mask));
    if (isBeside(world.maskOf(player, 'A'))) return { text: 'Press: hit' };
    if (player.countCarried(GEM) > 0 && isBeside(ALTAR.bit)) return { text: 'Press: offer a gem' };
    if (health <= LOW_HEALTH && player.countCarried(HEART) > 0)
      return { text: 'Hold in, Pop: eat a heart' };
    const hasJustCome = ticks - player.busyUntil < REMARK_TICKS;
    if (isFull(player) && hasJustCome && world.torus.has(x, y, PICKUP_MASK & ~GEM.bit))
      return { text: player.hand === GEM ? 'Hand and bag are full' : 'Full: hold in, and Throw' };
    const hasBumped =
      player.lastAction === 'Move' &&
      ticks - player.lastActionAt < REMARK_TICKS &&
      player.lastActionAt > Math.max(player.moveX.startTick, player.moveY.startTick);
    if (!hasBumped || world !== land || !land.torus.has(x + facing.x, y + facing.y, WATER.bit))
      return undefined;
    const hasBank = this.routes.terrainOf(land).isOpen(x + 2 * facing.x, y + 2 * facing.y);
    if (!hasBank) return { text: 'No bank within a hop' };
    return land.canEnter(player, scaled(facing, 2)) ? HOP : undefined;
  }

  private directions(): Hint {
    const [wanted, goals] = this.nextGoal();
    if (!isSame(goals, this.aim.goals)) this.aim = { goals, takenBanks: [] };
    this.direct = this.answer(wanted, this.aim, this.direct);
    const takenBanks = this.takenBanks();
    const isBlocked = ({ how, to }: Move): boolean => how === 'hop' && takenBanks.includes(to);
    if (takenBanks.length === 0 || !this.direct.route?.some(isBlocked)) return this.direct.hint;
    if (this.detourAim.goals !== this.aim.goals || !isSame(takenBanks, this.detourAim.takenBanks))
      this.detourAim = { goals: this.aim.goals, takenBanks };
    this.detour = this.answer(wanted, this.detourAim, this.detour);
    return this.detour.hint;
  }

  private answer(wanted: string, aim: Aim, last: Answer | undefined): Answer {
    const { footing } = this;
    const { facing } = this.quest.player;
    if (last?.aim === aim && last.footing === footing && last.facing === facing) return last;
    const route = this.routes.find(footing, facing, aim);
    const goal = wanted === 'Gem' && route?.at(-1)?.how === 'climb' ? 'Ladder' : wanted;
    // An altered cast can take a gem or the altar anywhere, or end it.
    const noWay = aim.takenBanks.length > 0 ? 'far bank is taken' : 'no way is known';
    const hint = route ? hintFor(goal, route, facing) : { goal, text: noWay };
    return { aim, footing, facing, route, hint };
  }

  private nextGoal(): [name: string, cells: number[]] {
    const { world, player, gemsFound, gemsWanted } = this.quest;
    const carried = player.countCarried(GEM);
    const gems = carried > BAG_SIZE || gemsFound === gemsWanted ? [] : this.gemCells();
    if (gems.length === 0 && carried > 0) return ['Altar', this.altarCells()];
    const needsHeart = player.health <= LOW_HEALTH && !isFull(player);
    const hearts = needsHeart ? world.active.filter(({ kind }) => kind === HEART) : [];
    if (hearts.length === 0) return ['Gem', gems];
    return ['Heart', hearts.map((heart) => this.restingCell(world, heart))];
  }

  private takenBanks(): number[] {
    const { world, land, player } = this.quest;
    const cells: number[] = [];
    for (const each of world === land ? land.active : []) {
      if (each.kind.body !== 'creature' || each === player) continue;
      const offset = land.torus.between(player, each);
      if (dot(offset, offset) > NEAR_CELLS * NEAR_CELLS) continue;
      if (COMPASS_VECTORS.some(({ x, y }) => land.torus.has(each.x + x, each.y + y, WATER.bit)))
        cells.push(this.routes.terrainOf(land).cellAt(each.x, each.y));
    }
    return cells;
  }

  /** Those that lie about, and those that an opponent has taken. */
  private gemCells(): number[] {
    const { land, cave, player } = this.quest;
    const cells: number[] = [];
    for (const world of [land, cave]) {
      for (const each of world.active) {
        if (each.kind === GEM || (each !== player && each.countCarried(GEM) > 0))
          cells.push(this.restingCell(world, each));
      }
    }
    return cells;
  }

  private restingCell(world: World, { x, y }: Vector): number {
    const terrain = this.routes.terrainOf(world);
    let cells = 0;
    while (cells < world.torus.height && !terrain.holds(x, y + cells)) cells++;
    return terrain.cellAt(x, y + cells);
  }

  private altarCells(): number[] {
    const { land } = this.quest;
    const terrain = this.routes.terrainOf(land);
    const [altar] = land.initialEntitiesOf(ALTAR);
    if (!altar?.isPresent) return [];
    return COMPASS_VECTORS.map(({ x, y }) => terrain.cellAt(altar.x + x, altar.y + y));
  }
}
