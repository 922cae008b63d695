// The geometry of a ball against a convex shape.

import { dot, plus, type Vector } from '../../kit/vector.js';

/** Closer than this is touching. It is well above what rounding leaves on the largest map. */
const TOUCHING_UNITS = 1e-9;
/** A heading this close to parallel with a surface grazes it, and is no collision. */
const GRAZING_SINE = 1e-12;

export abstract class Solid {
  /** The middle of its axis-aligned bounding box. */
  abstract readonly centre: Vector;
  /** Half the size of that box. */
  abstract readonly halfExtent: Vector;
  /** How far inside its surface a point can be. */
  abstract readonly deepest: number;

  /** The signed distance from its surface to a point; negative inside. */
  abstract distanceTo(point: Vector): number;

  /** The outward unit normal of the surface, where that is nearest to a point. */
  abstract normalAt(point: Vector): Vector;

  /** The distance to first contact for a ball that is clear of it, or Infinity. */
  protected abstract entry(ball: Vector, radius: number, heading: Vector): number;

  /** How far inside a point is. Outside it is some negative number, which is all that painting needs. */
  depthAt(x: number, y: number): number {
    return -this.distanceTo({ x, y });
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
}

/** How far a ray goes before it is within `radius` of a corner, or Infinity. */
export function entryAtCorner(toCorner: Vector, heading: Vector, radius: number): number {
  const along = dot(toCorner, heading);
  const wide = toCorner.x * heading.y - toCorner.y * heading.x;
  if (along <= 0 || Math.abs(wide) >= radius) return Infinity;
  return Math.max(along - Math.sqrt(radius * radius - wide * wide), 0);
}
