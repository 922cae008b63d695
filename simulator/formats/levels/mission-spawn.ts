import { type Spawn, TILE } from '../../../firmware/games/mission/level.js';
import { numberAt } from '../../../firmware/kit/number-text.js';
import type { Warn } from '../../../hal/input-error.js';

/** How far a free place is looked for. With none so near, the game lifts the figure to the surface. */
const SEARCH_TILES = 3;

/** Moves a figure onto the map and out of solid tiles, by as little as it can. */
export function settle(
  spawn: Spawn,
  rows: readonly string[],
  firstSolidId: number,
  warn: Warn,
): Spawn {
  const [maxX, maxY] = [((rows[0]?.length ?? 1) - 1) * TILE, (rows.length - 1) * TILE];
  const isSolid = (column: number, row: number): boolean =>
    numberAt(rows[row] ?? '', column) >= Math.max(firstSolidId, 1);
  const tilesOf = (units: number): number[] => [Math.floor(units / TILE), Math.ceil(units / TILE)];
  const near = (units: number, max: number): number[] =>
    Array.from(
      { length: 2 * SEARCH_TILES + 1 },
      (_, at) => (Math.round(units / TILE) + at - SEARCH_TILES) * TILE,
    )
      .concat(units)
      .filter((each) => each >= 0 && each <= max);

  const start = { x: Math.min(spawn.x, maxX), y: Math.min(spawn.y, maxY) };
  const distance = ({ x, y }: typeof start): number => Math.hypot(x - start.x, y - start.y);
  const [free] = near(start.y, maxY)
    .flatMap((y) => near(start.x, maxX).map((x) => ({ x, y })))
    .filter(
      ({ x, y }) => !tilesOf(x).some((column) => tilesOf(y).some((row) => isSolid(column, row))),
    )
    .sort((a, b) => distance(a) - distance(b));
  const { x, y } = free ?? start;

  const given = `${spawn.x} ${spawn.y}`;
  if (start.x !== spawn.x || start.y !== spawn.y) {
    warn(`${given} is off the map, so ${x} ${y} is used; places are pixels, not tiles`);
  } else if (free === undefined || distance(free) > 0) {
    warn(
      `${given} is inside a solid tile, so ${free ? `${x} ${y}` : 'the surface above'} is used; a place is the top left of a 32×32 box`,
    );
  }
  if (
    !rows.some((_, row) => row * TILE >= y && tilesOf(x).some((column) => isSolid(column, row)))
  ) {
    warn(
      `nothing solid is under ${x} ${y}, so whoever starts there falls out; check the first solid id`,
    );
  }
  return { ...spawn, x, y };
}
