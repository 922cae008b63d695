// Finds the way from any cell of either world to the nearest of some goals.

import type { Vector } from '../../../kit/vector.js';
import { LADDER } from '../model/kinds.js';
import type { Quest } from '../model/quest.js';
import type { World } from '../model/world.js';
import { CaveTerrain, COSTS, LandTerrain, type Move, type Terrain, UP } from './moves.js';

/** Small enough for an engine to keep as an integer. */
const NO_WAY = 1 << 29;
/** Four steps, a drop, three leaps, two vaults and a climb. */
const MAX_MOVES_A_CELL = 11;

export interface Aim {
  readonly goals: readonly number[];
  /** The cells that no hop can land in, since an opponent stands there. */
  readonly takenBanks: readonly number[];
}

/** Every move, in a list for each cell that moves end in. A list's links are indexes, and -1 ends it. */
interface Arrivals {
  readonly firstByCell: Int32Array;
  readonly next: Int32Array;
  readonly from: Int32Array;
  readonly cost: Uint8Array;
  readonly isHop: Uint8Array;
}

export class Routes {
  private readonly land: Terrain;
  private readonly cave: Terrain;
  private readonly otherEndByLadder = new Map<number, number>();
  private arrivals: Arrivals | undefined;
  private readonly cells: number;
  /** The cost of the way from each cell to a goal, for as long as the aim is in use. */
  private readonly costsByAim = new WeakMap<Aim, Int32Array>();
  /** Of the cells that routes have gone through, since the next route goes through most again. */
  private readonly movesByCell = new Map<number, readonly Move[]>();

  constructor(private readonly quest: Quest) {
    this.land = new LandTerrain(quest.land.torus, 0);
    this.cave = new CaveTerrain(quest.cave.torus, this.land.size);
    this.cells = this.land.size + this.cave.size;
    const [above, below] = [quest.land, quest.cave].map((world) =>
      world.initialEntitiesOf(LADDER).map(({ x, y }) => this.terrainOf(world).cellAt(x, y)),
    ) as [number[], number[]];
    above.forEach((top, at) => {
      const foot = below[at];
      if (foot !== undefined) this.otherEndByLadder.set(top, foot).set(foot, top);
    });
  }

  terrainOf(world: World): Terrain {
    return world === this.quest.land ? this.land : this.cave;
  }

  /**
   * The moves as far as a goal or a ladder, or nothing if there is no way. Of ways that are as good,
   * it takes the one that goes straight on.
   */
  find(start: number, facing: Vector, aim: Aim): Move[] | undefined {
    if (!this.leadsTo(aim, start)) return undefined;
    const costs = this.costsOf(aim);
    const route: Move[] = [];
    for (let cell = start, heading = facing; costs[cell] !== 0; ) {
      const moves = this.movesByCell.get(cell) ?? this.movesFrom(cell);
      this.movesByCell.set(cell, moves);
      let best: Move | undefined;
      for (const each of moves) {
        const gain = (costs[cell] as number) - (costs[each.to] as number);
        if (each.how === 'hop') {
          // One who stands by the water should hear of any hop that helps.
          if (gain < COSTS.hop / 2 || aim.takenBanks.includes(each.to)) continue;
          best = each;
          break;
        }
        const isStraightOn = each.way.x === heading.x && each.way.y === heading.y;
        if (gain === each.cost && (best === undefined || isStraightOn)) best = each;
      }
      const move = best as Move;
      route.push(move);
      if (move.how === 'climb') break;
      cell = move.to;
      heading = move.way;
    }
    return route;
  }

  leadsTo(aim: Aim, start: number): boolean {
    return (this.costsOf(aim)[start] as number) < NO_WAY;
  }

  movesFrom(cell: number): Move[] {
    const moves = (cell < this.cave.first ? this.land : this.cave).movesFrom(cell);
    const to = this.otherEndByLadder.get(cell);
    if (to !== undefined) moves.push({ how: 'climb', way: UP, to, cost: COSTS.climb });
    return moves;
  }

  private costsOf(aim: Aim): Int32Array {
    const costs = this.costsByAim.get(aim) ?? this.spreadCosts(aim);
    this.costsByAim.set(aim, costs);
    return costs;
  }

  /** Spreads back from the goals, and takes a cell up again whenever a cheaper way is found. */
  private spreadCosts({ goals, takenBanks }: Aim): Int32Array {
    this.arrivals ??= this.listArrivals();
    const { firstByCell, next, from, cost, isHop } = this.arrivals;
    const costs = new Int32Array(this.cells).fill(NO_WAY);
    const isDue = new Uint8Array(costs.length);
    const due = [...goals];
    for (const goal of goals) costs[goal] = 0;
    for (const cell of due) {
      isDue[cell] = 0;
      const isTaken = takenBanks.length > 0 && takenBanks.includes(cell);
      for (let at = firstByCell[cell] as number; at >= 0; at = next[at] as number) {
        const source = from[at] as number;
        const total = (costs[cell] as number) + (cost[at] as number);
        if (total >= (costs[source] as number) || (isTaken && isHop[at])) continue;
        costs[source] = total;
        if (!isDue[source]) due.push(source);
        isDue[source] = 1;
      }
    }
    return costs;
  }

  private listArrivals(): Arrivals {
    const { cells } = this;
    const most = cells * MAX_MOVES_A_CELL;
    const firstByCell = new Int32Array(cells).fill(-1);
    const [next, from] = [new Int32Array(most), new Int32Array(most)];
    const [cost, isHop] = [new Uint8Array(most), new Uint8Array(most)];
    let at = 0;
    for (let cell = 0; cell < cells; cell++) {
      for (const move of this.movesFrom(cell)) {
        next[at] = firstByCell[move.to] as number;
        from[at] = cell;
        cost[at] = move.cost;
        isHop[at] = move.how === 'hop' ? 1 : 0;
        firstByCell[move.to] = at++;
      }
    }
    return {
      firstByCell,
      next: next.slice(0, at),
      from: from.slice(0, at),
      cost: cost.slice(0, at),
      isHop: isHop.slice(0, at),
    };
  }
}
