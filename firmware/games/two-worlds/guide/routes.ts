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
  private aim: Aim | undefined;
  /** The cost of the way from each cell to a goal. It changes only with the aim, so it is kept. */
  private readonly costs: Int32Array;

  constructor(private readonly quest: Quest) {
    this.land = new LandTerrain(quest.land.torus, 0);
    this.cave = new CaveTerrain(quest.cave.torus, this.land.size);
    this.costs = new Int32Array(this.land.size + this.cave.size);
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
    const route: Move[] = [];
    for (let cell = start, heading = facing; this.costAt(cell) > 0; ) {
      const cost = this.costAt(cell);
      const moves = this.movesFrom(cell).filter(
        ({ how, to }) => how !== 'hop' || !aim.takenBanks.includes(to),
      );
      const best = moves.filter((move) => move.cost + this.costAt(move.to) === cost);
      const move =
        // One who stands by the water should hear of any hop that helps.
        moves.find(({ how, to }) => how === 'hop' && this.costAt(to) <= cost - COSTS.hop / 2) ??
        best.find(({ way }) => way.x === heading.x && way.y === heading.y) ??
        (best[0] as Move);
      route.push(move);
      if (move.how === 'climb') break;
      [cell, heading] = [move.to, move.way];
    }
    return route;
  }

  leadsTo(aim: Aim, start: number): boolean {
    if (aim !== this.aim) this.aimAt(aim);
    return this.costAt(start) < NO_WAY;
  }

  movesFrom(cell: number): Move[] {
    const moves = (cell < this.cave.first ? this.land : this.cave).movesFrom(cell);
    const to = this.otherEndByLadder.get(cell);
    if (to !== undefined) moves.push({ how: 'climb', way: UP, to, cost: COSTS.climb });
    return moves;
  }

  private costAt(cell: number): number {
    return this.costs[cell] as number;
  }

  /** Spreads back from the goals, and takes a cell up again whenever a cheaper way is found. */
  private aimAt(aim: Aim): void {
    const { goals, takenBanks } = aim;
    this.aim = aim;
    this.arrivals ??= this.listArrivals();
    const { firstByCell, next, from, cost, isHop } = this.arrivals;
    const costs = this.costs.fill(NO_WAY);
    const isDue = new Uint8Array(costs.length);
    const due = [...goals];
    for (const goal of goals) costs[goal] = 0;
    for (const cell of due) {
      isDue[cell] = 0;
      const isTaken = takenBanks.includes(cell);
      for (let at = firstByCell[cell] as number; at >= 0; at = next[at] as number) {
        const source = from[at] as number;
        const total = (costs[cell] as number) + (cost[at] as number);
        if (total >= (costs[source] as number) || (isTaken && isHop[at])) continue;
        costs[source] = total;
        if (!isDue[source]) due.push(source);
        isDue[source] = 1;
      }
    }
  }

  private listArrivals(): Arrivals {
    const cells = this.costs.length;
    const most = cells * MAX_MOVES_A_CELL;
    const firstByCell = new Int32Array(cells).fill(-1);
    const [next, from] = [new Int32Array(most), new Int32Array(most)];
    const [cost, isHop] = [new Uint8Array(most), new Uint8Array(most)];
    for (let cell = 0, at = 0; cell < cells; cell++) {
      for (const move of this.movesFrom(cell)) {
        next[at] = firstByCell[move.to] as number;
        from[at] = cell;
        cost[at] = move.cost;
        isHop[at] = move.how === 'hop' ? 1 : 0;
        firstByCell[move.to] = at++;
      }
    }
    return { firstByCell, next, from, cost, isHop };
  }
}
