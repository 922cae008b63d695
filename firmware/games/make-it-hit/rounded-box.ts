import { cosDegrees, sinDegrees } from '../../kit/angles.js';
import { lengthOf, plus, scaled, type Vector } from '../../kit/vector.js';
import { entryAtCorner, Solid } from './solid.js';

/** A rotated box with a rounded rim. A rectangle has no rim, and a circle has no box. */
export class RoundedBox extends Solid {
  private readonly cos: number;
  private readonly sin: number;

  constructor(
    readonly centre: Vector,
    private readonly halfWidth: number,
    private readonly halfHeight: number,
    private readonly rim = 0,
    degrees = 0,
  ) {
    super();
    this.cos = cosDegrees(degrees);
    this.sin = sinDegrees(degrees);
  }

  get deepest(): number {
    return Math.min(this.halfWidth, this.halfHeight) + this.rim;
  }

  get halfExtent(): Vector {
    const [cos, sin] = [Math.abs(this.cos), Math.abs(this.sin)];
    return {
      x: this.halfWidth * cos + this.halfHeight * sin + this.rim,
      y: this.halfWidth * sin + this.halfHeight * cos + this.rim,
    };
  }

  distanceTo(point: Vector): number {
    const { x, y } = this.toLocal(point);
    const overX = Math.abs(x) - this.halfWidth;
    const overY = Math.abs(y) - this.halfHeight;
    const fromBox =
      overX > 0 && overY > 0 ? Math.sqrt(overX * overX + overY * overY) : Math.max(overX, overY);
    return fromBox - this.rim;
  }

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

  /** A ray cast from the ball's centre, against the box grown by the ball's radius. */
  protected entry(ball: Vector, radius: number, heading: Vector): number {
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
    return entryAtCorner(toCorner, direction, grown);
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
