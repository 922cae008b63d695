import { TileMap } from '../../index.js';
import type { Box } from '../../kit/box.js';
import type { Vector } from '../../kit/vector.js';
import { type Level, SPRITE_PX, TILE, UNITS_PER_PX } from './level.js';
import { mapOf } from './level-art.js';

/** Short enough that a line of sight cannot hop over much of a tile's corner. */
const SIGHT_STEP_UNITS = 6;

export const tileAt = (units: number): number => Math.floor(units / TILE);

/** The box of one tile, in the map's pixels, whose top left is here in units. */
export function boxAt(x: number, y: number): Box {
  return { x: x / UNITS_PER_PX, y: y / UNITS_PER_PX, width: SPRITE_PX, height: SPRITE_PX };
}

/** A level's map, with what the rules ask of it in their own units. */
export class Terrain extends TileMap {
  constructor(level: Level) {
    super(mapOf(level));
  }

  /** The sides are walls. */
  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= this.columns || this.tileAt(column, row)?.type === 'solid';
  }

  isClearBetween(from: Vector, to: Vector): boolean {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down)) / SIGHT_STEP_UNITS);
    for (let step = 1; step < steps; step++) {
      const fraction = step / steps;
      if (this.isSolid(tileAt(from.x + across * fraction), tileAt(from.y + down * fraction)))
        return false;
    }
    return true;
  }
}
