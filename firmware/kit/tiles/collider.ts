// Boxes against a map's solid and one-way tiles.
//
// A box is clear of a wall on its right while `x <= wall.left - width`, and it stops at exactly that
// value. Since the test and the stop are one expression, no rounding can put it inside.

import type { Box } from '../box.js';
import { clamp } from '../numbers.js';
import { valueAt } from './cells.js';
import type { TileLayer } from './layer.js';
import type { Grid } from './map-data.js';
import type { Hits } from './public-types.js';

/** A box with no size would slip along the seam between two tiles. */
export const MIN_SIDE_PX = 1 / 256;
const MAX_STEPS = 4096;

/** The places where the box's top left would put it inside something: all but the edges of this. */
interface Obstacle {
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
  readonly isOneWay: boolean;
}

export class Collider {
  constructor(
    private readonly grid: Grid,
    private readonly layers: readonly TileLayer[],
  ) {}

  blocks(box: Readonly<Box>): boolean {
    return isInside(this.obstaclesNear(box, box.x, box.y, box.x, box.y), box.x, box.y);
  }

  move(box: Box, dx: number, dy: number, dropsThrough: boolean): Hits {
    const { tileWidth, tileHeight } = this.grid;
    const hits = { left: false, right: false, up: false, down: false };
    const { x: startX, y: startY } = box;
    // Across and then down, in steps of half a tile, so that a fast diagonal keeps to its line.
    const halfTiles = 2 * Math.min(Math.abs(dx) / tileWidth, Math.abs(dy) / tileHeight);
    const steps = clamp(Math.ceil(halfTiles), 1, MAX_STEPS);
    for (let step = 1; step <= steps; step++) {
      const toX = hits.left || hits.right ? box.x : startX + dx * (step / steps);
      const toY = hits.up || hits.down ? box.y : startY + dy * (step / steps);
      const obstacles = this.obstaclesNear(box, box.x, box.y, toX, toY);
      if (step === 1 && isInside(obstacles, startX, startY) && this.pushOut(box)) {
        return this.move(box, dx, dy, dropsThrough);
      }
      box.x = stopAcross(obstacles, box, toX);
      box.y = stopDown(obstacles, box, toY, dropsThrough);
      hits.left ||= box.x > toX;
      hits.right ||= box.x < toX;
      hits.up ||= box.y > toY;
      hits.down ||= box.y < toY;
    }
    return hits;
  }

  /** By the shortest straight way, if there is one of at most a tile. Up wins a tie. Returns whether there was. */
  private pushOut(box: Box): boolean {
    const { tileWidth, tileHeight } = this.grid;
    const { x, y } = box;
    const obstacles = this.obstaclesNear(
      box,
      x - tileWidth,
      y - tileHeight,
      x + tileWidth,
      y + tileHeight,
    );
    const exits = [
      ...obstacles.map(({ minY }) => ({ x, y: minY })),
      ...obstacles.map(({ minX }) => ({ x: minX, y })),
      ...obstacles.map(({ maxX }) => ({ x: maxX, y })),
      ...obstacles.map(({ maxY }) => ({ x, y: maxY })),
    ];
    let shortestPx = Infinity;
    for (const exit of exits) {
      const [acrossPx, downPx] = [Math.abs(exit.x - x), Math.abs(exit.y - y)];
      if (acrossPx > tileWidth || downPx > tileHeight || acrossPx + downPx >= shortestPx) continue;
      if (isInside(obstacles, exit.x, exit.y)) continue;
      shortestPx = acrossPx + downPx;
      box.x = exit.x;
      box.y = exit.y;
    }
    return shortestPx < Infinity;
  }

  /** At least all that the box could touch while its top left is between these two corners. */
  private obstaclesNear(
    box: Readonly<Box>,
    x0: number,
    y0: number,
    x1: number,
    y1: number,
  ): Obstacle[] {
    const { columns, rows, tileWidth, tileHeight } = this.grid;
    const width = Math.max(box.width, MIN_SIDE_PX);
    const height = Math.max(box.height, MIN_SIDE_PX);
    const left = Math.min(x0, x1);
    const top = Math.min(y0, y1);
    const right = Math.max(x0, x1) + width;
    const bottom = Math.max(y0, y1) + height;
    const obstacles: Obstacle[] = [];
    if (left <= 0) obstacles.push(sideWall(-Infinity, 0));
    if (right >= columns * tileWidth) {
      obstacles.push(sideWall(columns * tileWidth - width, Infinity));
    }

    for (const layer of this.layers) {
      if (!layer.mayCollide) continue;
      const { offsetX, offsetY } = layer.data;
      const { cells, barriers, shapeOverhang: overhang } = layer;
      const firstColumn = Math.max(Math.floor((left - offsetX - overhang.right) / tileWidth), 0);
      const lastColumn = Math.min((right - offsetX + overhang.left) / tileWidth, columns - 1);
      const firstRow = Math.max(Math.floor((top - offsetY - overhang.down) / tileHeight), 0);
      const lastRow = Math.min((bottom - offsetY + overhang.up) / tileHeight, rows - 1);
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const barrier = barriers[valueAt(cells, column, row)];
          if (barrier === undefined) continue;
          for (const shape of barrier.shapes) {
            const x = offsetX + column * tileWidth + shape.x;
            const y = offsetY + row * tileHeight + shape.y;
            obstacles.push({
              minX: x - width,
              maxX: x + shape.width,
              minY: y - height,
              maxY: y + shape.height,
              isOneWay: barrier.isOneWay,
            });
          }
        }
      }
    }
    return obstacles;
  }
}

function sideWall(minX: number, maxX: number): Obstacle {
  return { minX, maxX, minY: -Infinity, maxY: Infinity, isOneWay: false };
}

function isInside(obstacles: readonly Obstacle[], x: number, y: number): boolean {
  for (const { minX, maxX, minY, maxY, isOneWay } of obstacles) {
    if (!isOneWay && x > minX && x < maxX && y > minY && y < maxY) return true;
  }
  return false;
}

function stopAcross(obstacles: readonly Obstacle[], { x, y }: Box, toX: number): number {
  let stop = toX;
  for (const { minX, maxX, minY, maxY, isOneWay } of obstacles) {
    if (isOneWay || y <= minY || y >= maxY) continue;
    if (x <= minX && minX < stop) stop = minX;
    if (x >= maxX && maxX > stop) stop = maxX;
  }
  return stop;
}

function stopDown(
  obstacles: readonly Obstacle[],
  { x, y }: Box,
  toY: number,
  dropsThrough: boolean,
): number {
  let stop = toY;
  for (const { minX, maxX, minY, maxY, isOneWay } of obstacles) {
    if ((isOneWay && dropsThrough) || x <= minX || x >= maxX) continue;
    if (y <= minY && minY < stop) stop = minY;
    if (!isOneWay && y >= maxY && maxY > stop) stop = maxY;
  }
  return stop;
}
