// The moves that the guide may ask of the hero. A deft player has more, such as steering a fall.

import type { Vector } from '../../../kit/vector.js';
import { LEAP_CELLS } from '../model/cave.js';
import { LEDGE, SPIKES, WALL_MASK, WATER } from '../model/kinds.js';
import { type Torus, wrap } from '../model/torus.js';

/** A `vault` is a leap over spikes. */
export type How = 'walk' | 'swim' | 'fall' | 'drop' | 'hop' | 'leap' | 'vault' | 'climb';

export interface Move {
  readonly how: How;
  readonly way: Vector;
  /** The number of the cell that it ends in. */
  readonly to: number;
  readonly cost: number;
}

export const UP: Vector = { x: 0, y: -1 };
const DOWN: Vector = { x: 0, y: 1 };
const SIDES: readonly Vector[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const WAYS = [UP, DOWN, ...SIDES];

/** About the ticks that each takes, and more for those that take some care. */
export const COSTS: Readonly<Record<How, number>> = {
  walk: 4,
  swim: 6,
  fall: 3,
  drop: 4,
  hop: 9,
  leap: 24,
  vault: 28,
  climb: 10,
};
const SPIKES_COST = 100;

/** A world's scenery as the quest began. Its cells are numbered row by row, from `first`. */
export abstract class Terrain {
  readonly size: number;
  private readonly width: number;
  private readonly height: number;
  private readonly masks: Int32Array;

  constructor(
    torus: Torus,
    readonly first: number,
  ) {
    [this.width, this.height] = [torus.width, torus.height];
    this.masks = torus.copyMasks();
    this.size = this.masks.length;
  }

  cellAt(x: number, y: number): number {
    const { width, height } = this;
    // Few are past an edge, and this runs many times for each cell in a quest's first tick.
    const isInside = x >= 0 && x < width && y >= 0 && y < height;
    return this.first + (isInside ? y * width + x : wrap(y, height) * width + wrap(x, width));
  }

  movesFrom(cell: number): Move[] {
    const x = (cell - this.first) % this.width;
    const y = (cell - this.first - x) / this.width;
    return this.isOpen(x, y) ? this.movesAt(x, y) : [];
  }

  has(x: number, y: number, mask: number): boolean {
    return this.cellHas(this.cellAt(x, y), mask);
  }

  /** Whether the hero can stay in this cell without falling. */
  abstract holds(x: number, y: number): boolean;
  abstract isOpen(x: number, y: number): boolean;
  protected abstract movesAt(x: number, y: number): Move[];

  protected cellHas(cell: number, mask: number): boolean {
    return ((this.masks[cell - this.first] as number) & mask) !== 0;
  }

  protected moveTo(how: How, way: Vector, x: number, y: number): Move {
    const to = this.cellAt(x, y);
    return { how, way, to, cost: COSTS[how] + (this.cellHas(to, SPIKES.bit) ? SPIKES_COST : 0) };
  }
}

export class LandTerrain extends Terrain {
  holds(): boolean {
    return true;
  }

  isOpen(x: number, y: number): boolean {
    return !this.has(x, y, WALL_MASK | WATER.bit);
  }

  protected movesAt(x: number, y: number): Move[] {
    const moves: Move[] = [];
    for (const way of WAYS) {
      const to = this.cellAt(x + way.x, y + way.y);
      if (!this.cellHas(to, WALL_MASK | WATER.bit))
        moves.push({ how: 'walk', way, to, cost: COSTS.walk });
      else if (this.cellHas(to, WATER.bit) && this.isOpen(x + 2 * way.x, y + 2 * way.y))
        moves.push(this.moveTo('hop', way, x + 2 * way.x, y + 2 * way.y));
    }
    return moves;
  }
}

export class CaveTerrain extends Terrain {
  holds(x: number, y: number): boolean {
    return this.has(x, y, WATER.bit) || this.has(x, y + 1, WALL_MASK | LEDGE.bit);
  }

  isOpen(x: number, y: number): boolean {
    return !this.has(x, y, WALL_MASK);
  }

  protected movesAt(x: number, y: number): Move[] {
    if (!this.holds(x, y)) return [this.moveTo('fall', DOWN, x, y + 1)];
    const isWet = this.has(x, y, WATER.bit);
    const moves: Move[] = [];
    for (const way of WAYS) {
      const toX = x + way.x;
      const toY = y + way.y;
      if (way.y === 0 ? this.isOpen(toX, toY) : isWet && this.has(toX, toY, WATER.bit))
        moves.push(this.moveTo(isWet ? 'swim' : 'walk', way, toX, toY));
    }
    if (this.has(x, y + 1, LEDGE.bit)) moves.push(this.moveTo('drop', DOWN, x, y + 1));
    const peakY = y - LEAP_CELLS;
    const topY = this.riseTo(x, y, peakY);
    if (topY === y) return moves;
    moves.push(this.moveTo('leap', UP, x, topY));
    for (const way of SIDES) {
      // With the stick held, the hero turns in at the first opening, and goes on rising there.
      const sideX = x + way.x;
      let turnY = y - 1;
      while (turnY >= topY && !this.isOpen(sideX, turnY)) turnY--;
      if (turnY < topY) continue;
      const sideTopY = this.riseTo(sideX, turnY, peakY);
      moves.push(this.moveTo('leap', way, sideX, sideTopY));
      const farX = sideX + way.x;
      const canVault = turnY === y - 1 && sideTopY < turnY && this.isOpen(farX, y - 2);
      if (canVault && this.has(sideX, y, SPIKES.bit))
        moves.push(this.moveTo('vault', way, farX, this.riseTo(farX, y - 2, peakY)));
    }
    return moves;
  }

  private riseTo(x: number, fromY: number, peakY: number): number {
    let y = fromY;
    while (y > peakY && this.isOpen(x, y - 1)) y--;
    return y;
  }
}
