import { numberAt } from '../../kit/number-text.js';
import type { Vector } from '../../kit/vector.js';
import { type Level, TILE } from './level.js';

/** Short enough that a line of sight cannot hop over much of a tile's corner. */
const SIGHT_STEP_UNITS = 6;

export const tileAt = (units: number): number => Math.floor(units / TILE);

/** The sides are walls. Above is open sky, and below is nothing. */
export class TileMap {
  readonly columns: number;
  readonly widthUnits: number;
  readonly heightUnits: number;
  private readonly firstSolidId: number;

  constructor(private readonly level: Level) {
    this.columns = level.rows[0]?.length ?? 0;
    this.widthUnits = this.columns * TILE;
    this.heightUnits = level.rows.length * TILE;
    this.firstSolidId = Math.max(level.firstSolidId, 1);
  }

  /** 0 where there is no tile. */
  idAt(column: number, row: number): number {
    const text = row < 0 || column < 0 || column >= this.columns ? undefined : this.level.rows[row];
    return text === undefined ? 0 : numberAt(text, column);
  }

  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= this.columns || this.idAt(column, row) >= this.firstSolidId;
  }

  isSolidAt({ x, y }: Vector): boolean {
    return this.isSolid(tileAt(x), tileAt(y));
  }

  /** Whether a box with this top left overlaps anything solid. To touch is not to overlap. */
  blocks(x: number, y: number): boolean {
    const [left, right] = [tileAt(x), Math.ceil(x / TILE)];
    const [top, bottom] = [tileAt(y), Math.ceil(y / TILE)];
    return (
      this.isSolid(left, top) ||
      this.isSolid(right, top) ||
      this.isSolid(left, bottom) ||
      this.isSolid(right, bottom)
    );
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
