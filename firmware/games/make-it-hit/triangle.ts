import { dot, lengthOf, plus, scaled, toward, type Vector } from '../../kit/vector.js';
import { type Corners, twiceAreaOf } from './level.js';
import { entryAtCorner, Solid } from './solid.js';

interface Edge {
  readonly from: Vector;
  readonly to: Vector;
  readonly length: number;
  /** Of length 1, as is the outward `normal`. */
  readonly heading: Vector;
  readonly normal: Vector;
}

/** Its corners may go round either way, but must not be in a line. `rim` grows it on every side. */
export class Triangle extends Solid {
  readonly centre: Vector;
  readonly halfExtent: Vector;
  readonly deepest: number;
  private readonly edges: readonly [Edge, Edge, Edge];

  constructor(
    [a, b, c]: Corners,
    private readonly rim = 0,
  ) {
    super();
    const twiceArea = twiceAreaOf([a, b, c]);
    const [second, third] = twiceArea > 0 ? [b, c] : [c, b];
    this.edges = [edgeOf(a, second), edgeOf(second, third), edgeOf(third, a)];
    const least = { x: Math.min(a.x, b.x, c.x), y: Math.min(a.y, b.y, c.y) };
    const most = { x: Math.max(a.x, b.x, c.x), y: Math.max(a.y, b.y, c.y) };
    this.centre = scaled(plus(least, most), 0.5);
    this.halfExtent = { x: (most.x - least.x) / 2 + rim, y: (most.y - least.y) / 2 + rim };
    const perimeter = this.edges.reduce((sum, { length }) => sum + length, 0);
    this.deepest = Math.abs(twiceArea) / perimeter + rim;
  }

  distanceTo(point: Vector): number {
    return this.nearest(point).distance - this.rim;
  }

  override depthAt(x: number, y: number): number {
    let height = -Infinity;
    for (const { from, normal } of this.edges)
      height = Math.max(height, (x - from.x) * normal.x + (y - from.y) * normal.y);
    // Only on the rim can a corner be nearer than an edge's line says.
    return height < 0 || height > this.rim ? this.rim - height : super.depthAt(x, y);
  }

  normalAt(point: Vector): Vector {
    return this.nearest(point).normal;
  }

  /** A ray cast from the ball's centre, against each edge moved out by its radius, and each corner. */
  protected entry(ball: Vector, radius: number, heading: Vector): number {
    const grown = this.rim + radius;
    let first = Infinity;
    for (const edge of this.edges) {
      const offset = plus(ball, edge.from, -1);
      first = Math.min(first, entryAtCorner(scaled(offset, -1), heading, grown));
      const [height, closing] = [dot(offset, edge.normal), -dot(heading, edge.normal)];
      if (height <= 0 || closing <= 0) continue;
      const distance = Math.max((height - grown) / closing, 0);
      const along = dot(plus(offset, heading, distance), edge.heading);
      if (along >= 0 && along <= edge.length) first = Math.min(first, distance);
    }
    return first;
  }

  private nearest(point: Vector): { distance: number; normal: Vector } {
    let found = { distance: Infinity, normal: this.edges[0].normal };
    let isInside = true;
    for (const { from, to, length, heading, normal } of this.edges) {
      const offset = plus(point, from, -1);
      const [height, along] = [dot(offset, normal), dot(offset, heading)];
      isInside &&= height < 0;
      const corner = along < 0 ? from : along > length ? to : undefined;
      // Of a sliver's two long edges, rounding could make the one that faces away the nearer.
      if (corner === undefined && height < 0) continue;
      const distance = corner ? lengthOf(plus(point, corner, -1)) : height;
      if (distance < found.distance) {
        found = { distance, normal: corner ? toward(corner, point, normal) : normal };
      }
    }
    if (!isInside) return found;
    return this.edges
      .map(({ from, normal }) => ({ distance: dot(plus(point, from, -1), normal), normal }))
      .reduce((best, each) => (each.distance > best.distance ? each : best));
  }
}

/** Of a triangle whose corners go clockwise. */
function edgeOf(from: Vector, to: Vector): Edge {
  const path = plus(to, from, -1);
  const length = lengthOf(path);
  const heading = scaled(path, 1 / length);
  return { from, to, length, heading, normal: { x: heading.y, y: -heading.x } };
}
