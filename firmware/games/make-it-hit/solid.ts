// The geometry of a ball against a shape.

import { cosDegrees, sinDegrees } from '../../kit/angles.js';
import { dot, lengthOf, plus, scaled, type Vector } from '../../kit/vector.js';
import type { Shape } from './level.js';

/** Closer than this is touching. It is well above what rounding leaves on the largest map. */
const TOUCHING_UNITS = 1e-9;
/** A heading this close to parallel with a surface grazes it, and is no collision. */
const GRAZING_SINE = 1e-12;

/** A rotated box with a rounded rim. A rectangle has no rim, and a circle has no box. */
export class Solid {
  private readonly cos: number;
  private readonly sin: number;

  constructor(
    readonly centre: Vector,
    readonly halfWidth: number,
    readonly halfHeight: number,
    readonly rim = 0,
    degrees = 0,
  ) {
    this.cos = cosDegrees(degrees);
    this.sin = sinDegrees(degrees);
  }

  static of(shape: Shape): Solid {
    const centre = { x: shape.x, y: shape.y };
    return shape.kind === 'circle'
      ? new Solid(centre, 0, 0, shape.radius)
      : new Solid(centre, shape.width / 2, shape.height / 2, 0, shape.angle);
  }

  /** Half the size of its axis-aligned bounding box. */
  get halfExtent(): Vector {
    const [cos, sin] = [Math.abs(this.cos), Math.abs(this.sin)];
    return {
      x: this.halfWidth * cos + this.halfHeight * sin + this.rim,
      y: this.halfWidth * sin + this.halfHeight * cos + this.rim,
    };
  }

  /** The signed distance from its surface to a point; negative inside. */
  distanceTo(point: Vector): number {
    const { x, y } = this.toLocal(point);
    const overX = Math.abs(x) - this.halfWidth;
    const overY = Math.abs(y) - this.halfHeight;
    const fromBox =
      overX > 0 && overY > 0 ? Math.sqrt(overX * overX + overY * overY) : Math.max(overX, overY);
    return fromBox - this.rim;
  }

  /** The outward unit normal of the surface, where that is nearest to a point. */
  normalAt(point: Vector): Vector {
    const { x, y } = this.toLocal(point);
    const overX = Math.abs(x) - this.halfWidth;
    const overY = Math.abs(y) - this.halfHeight;
    const side = overX >= overY ? { x: 1, y: 0 } : { x: 0, y: 1 };
    const corner = { x: overX, y: overY };
    const size = overX > 0 && overY > 0 ? lengthOf(corner) : 0;
    const out = size > 0 ? scaled(corner, 1 / size) : side;
    const [alongX, alongY] = [x < 0 ? -out.x : out.x, y < 0 ? -out.y : out.y];
    return { x: alongX * this.cos - alongY * this.sin, y: alongX * this.sin + alongY * this.cos };
  }

  touches(ball: Vector, radius: number): boolean {
    return this.distanceTo(ball) - radius <= TOUCHING_UNITS;
  }

  /**
   * How far a ball can go along a heading, of length 1, before it runs into this. Infinity if it
   * is further than `limit`. A ball that already touches or overlaps it is free to leave.
   */
  sweep(ball: Vector, radius: number, heading: Vector, limit: number): number {
    const gap = this.distanceTo(ball) - radius;
    if (gap > limit) return Infinity;
    const distance = gap <= TOUCHING_UNITS ? 0 : this.entry(ball, radius, heading);
    if (distance > limit) return Infinity;
    const normal = this.normalAt(plus(ball, heading, distance));
    return dot(normal, heading) < -GRAZING_SINE ? distance : Infinity;
  }

  /**
   * The distance to first contact: a ray cast from the ball's centre, against the box grown by the
   * ball's radius.
   */
  private entry(ball: Vector, radius: number, heading: Vector): number {
    const from = this.toLocal(ball);
    const direction = this.rotateToLocal(heading);
    const grown = this.rim + radius;
    const [enterX, leaveX] = crossing(from.x, direction.x, this.halfWidth + grown);
    const [enterY, leaveY] = crossing(from.y, direction.y, this.halfHeight + grown);
    const enter = Math.max(enterX, enterY, 0);
    if (enter >= Math.min(leaveX, leaveY)) return Infinity;
    const at = plus(from, direction, enter);
    if (Math.abs(at.x) <= this.halfWidth || Math.abs(at.y) <= this.halfHeight) return enter;

    // It came in by a corner, which is round.
    const toCorner = {
      x: Math.sign(at.x) * this.halfWidth - from.x,
      y: Math.sign(at.y) * this.halfHeight - from.y,
    };
    const along = dot(toCorner, direction);
    const wide = toCorner.x * direction.y - toCorner.y * direction.x;
    if (along <= 0 || Math.abs(wide) >= grown) return Infinity;
    return Math.max(along - Math.sqrt(grown * grown - wide * wide), 0);
  }

  /** Transforms a point into the box's own coordinates. */
  private toLocal({ x, y }: Vector): Vector {
    return this.rotateToLocal({ x: x - this.centre.x, y: y - this.centre.y });
  }

  private rotateToLocal({ x, y }: Vector): Vector {
    return { x: x * this.cos + y * this.sin, y: y * this.cos - x * this.sin };
  }
}

/** Between which distances a ray is within `half` of 0, on one axis. */
function crossing(from: number, direction: number, half: number): [enter: number, leave: number] {
  if (direction === 0) return Math.abs(from) < half ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const near = direction > 0 ? -half : half;
  return [(near - from) / direction, (-near - from) / direction];
}
