// The physics: one ball among fixed shapes and masses.

import { dot, lengthOf, plus, scaled, type Vector } from '../../kit/vector.js';
import type { Level, Shape, Target } from './level.js';
import { Solid } from './solid.js';

export const STEPS_PER_SECOND = 60;
const STEP_SECONDS = 1 / STEPS_PER_SECOND;
const GRAVITY = 667.384;
/** The speed that a shot gives a mass of 1, for each unit between the ball and the pointer. */
const SHOT_GAIN = 5 / 3;
/** Within this of a mass's centre its pull fades to nothing, instead of growing without end. */
const CORE_UNITS = 1;
/** In one step. It bounds the work at any speed, and in a gap that only just fits the ball. */
const MAX_BOUNCES = 64;
/** In radii of the ball: how far it must get from an edge before it can bump that one again. */
const CLEARANCE_RADII = 0.5;
/** Surfaces within 45° of each other are one edge, even if they are of different shapes. */
const SAME_EDGE_COSINE = 0.7;
/** Caps the energy correction, which would otherwise amplify a resting ball's rounding errors. */
const MAX_SPEED_UP = 1.05;

const AT_REST: Vector = { x: 0, y: 0 };

/** What the ball met, and where its centre was. With no target it is a bump. */
export interface Hit {
  readonly at: Vector;
  readonly target?: Target;
}

interface Goal {
  readonly target: Target;
  readonly solid: Solid;
}

export class Flight {
  position: Vector;
  velocity = AT_REST;
  private readonly radius: number;
  private readonly walls: readonly Solid[];
  private readonly masses: readonly Shape[];
  // These lists are replaced and never changed, so that a copy can share them.
  private goals: readonly Goal[];
  /** The normals of the edges that the ball has touched and not yet moved clear of. */
  private contactNormals: readonly Vector[] = [];
  /** In this step the ball has hit an edge that it was already in contact with. */
  private isRolling = false;

  /** With an `original` it is a copy, which flies on by itself. */
  constructor(
    private readonly level: Level,
    original?: Flight,
  ) {
    const { ball, objects, targets } = level;
    this.radius = ball.radius;
    this.position = original?.position ?? { x: ball.x, y: ball.y };
    this.velocity = original?.velocity ?? AT_REST;
    this.masses = original?.masses ?? objects.filter(({ mass }) => mass !== 0);
    this.walls = original?.walls ?? [
      ...bordersOf(level),
      ...objects.filter(({ colliding }) => colliding).map(Solid.of),
    ];
    this.goals =
      original?.goals ?? targets.map((target) => ({ target, solid: Solid.of(target.shape) }));
  }

  /** Runs 1/60 s. `shot` goes from the ball to the pointer. Gives the hits, in order. */
  step(shot?: Vector): Hit[] {
    const hits: Hit[] = [];
    const gravity = this.gravity();
    if (shot === undefined) {
      const { position, velocity } = this;
      this.isRolling = false;
      this.fly(STEP_SECONDS, gravity, hits);
      if (this.isRolling && this.masses.length > 0)
        this.conserveEnergy(position, velocity, gravity);
    } else {
      // An impulse in the middle of the step ends where a force through all of it would. Unlike the
      // force, it is not lost against a wall that the ball is touching.
      this.fly(STEP_SECONDS / 2, gravity, hits);
      this.velocity = plus(this.velocity, shot, SHOT_GAIN / this.level.ball.mass);
      this.fly(STEP_SECONDS / 2, gravity, hits);
    }
    return hits;
  }

  /** It falls off with the distance, not its square. */
  private gravity(): Vector {
    const strength = GRAVITY * Math.sign(this.level.ball.mass);
    let sum = AT_REST;
    for (const body of this.masses) {
      const toward = plus(body, this.position, -1);
      const squared = Math.max(dot(toward, toward), CORE_UNITS * CORE_UNITS);
      sum = plus(sum, toward, (strength * body.mass) / squared);
    }
    return sum;
  }

  private fly(seconds: number, gravity: Vector, hits: Hit[]): void {
    let left = seconds;
    let pull = gravity;
    let normal = AT_REST;
    for (let bounces = 0; bounces < MAX_BOUNCES; bounces++) {
      const { fraction, solid } = this.move(
        scaled(plus(this.velocity, pull, left / 2), left),
        hits,
      );
      this.velocity = plus(this.velocity, pull, left * fraction);
      if (solid === undefined) return;
      left *= 1 - fraction;
      normal = solid.normalAt(this.position);
      this.bounce(solid, normal, hits);
      if (dot(plus(this.velocity, pull, left / 2), normal) < 0) {
        // Too weak a bounce to last the step: the ball rolls, and the surface bears its weight.
        this.velocity = along(this.velocity, normal);
        pull = along(pull, normal);
      }
    }
    // It is rattling in a gap. It keeps its speed, and gets as far along the gap as it can.
    const { fraction } = this.move(scaled(along(this.velocity, normal), left), hits);
    this.velocity = plus(this.velocity, along(pull, normal), left * fraction);
  }

  /** Moves in a straight line until the first collision. Returns the fraction of `path` covered. */
  private move(path: Vector, hits: Hit[]): { fraction: number; solid?: Solid | undefined } {
    const { position, radius } = this;
    const length = lengthOf(path);
    const heading = length > 0 ? scaled(path, 1 / length) : AT_REST;
    let distance = length;
    let solid: Solid | undefined;
    const stopAt = (each: Solid): void => {
      const free = each.sweep(position, radius, heading, distance);
      if (free < distance) [distance, solid] = [free, each];
    };
    this.walls.forEach(stopAt);
    for (const goal of this.goals) if (goal.target.shape.colliding) stopAt(goal.solid);

    this.collect(heading, distance, solid, hits);
    this.position = plus(position, heading, distance);
    if (this.contactNormals.length > 0)
      this.contactNormals = this.contactNormals.flatMap((side) => this.edgeToward(side));
    return { fraction: solid ? distance / length : 1, solid };
  }

  /** Records a hit on each target along the move, and removes it so that it counts once. */
  private collect(heading: Vector, limit: number, struck: Solid | undefined, hits: Hit[]): void {
    const { position, radius } = this;
    const reached: [distance: number, goal: Goal][] = [];
    for (const goal of this.goals) {
      const { solid } = goal;
      const ahead = solid === struck ? limit : solid.sweep(position, radius, heading, limit);
      const distance = solid.touches(position, radius) ? 0 : ahead;
      if (distance <= limit) reached.push([distance, goal]);
    }
    for (const [distance, goal] of reached.sort(([a], [b]) => a - b)) {
      hits.push({ at: plus(position, heading, distance), target: goal.target });
      this.goals = this.goals.filter((each) => each !== goal);
    }
  }

  private bounce(solid: Solid, normal: Vector, hits: Hit[]): void {
    const inward = Math.min(dot(this.velocity, normal), 0);
    this.velocity = plus(this.velocity, normal, -2 * inward);
    const isInContact = this.contactNormals.some((side) => dot(side, normal) > SAME_EDGE_COSINE);
    this.isRolling ||= isInContact;
    if (isInContact || !this.walls.includes(solid)) return;
    this.contactNormals = [...this.contactNormals, normal];
    if (inward < 0) hits.push({ at: this.position });
  }

  /** The normal of an edge that is still close on that side of the ball, if there is one. */
  private edgeToward(side: Vector): Vector[] {
    const { position, radius } = this;
    return this.walls
      .filter((wall) => wall.distanceTo(position) < radius * (1 + CLEARANCE_RADII))
      .map((wall) => wall.normalAt(position))
      .filter((normal) => dot(normal, side) > SAME_EDGE_COSINE)
      .sort((a, b) => dot(b, side) - dot(a, side))
      .slice(0, 1);
  }

  /**
   * Straight moves over a curved surface add energy that the ball should not have. This removes it.
   */
  private conserveEnergy(start: Vector, startVelocity: Vector, startGravity: Vector): void {
    const twiceWork = dot(plus(startGravity, this.gravity()), plus(this.position, start, -1));
    const wanted = Math.sqrt(Math.max(dot(startVelocity, startVelocity) + twiceWork, 0));
    const speed = lengthOf(this.velocity);
    if (speed > 0) this.velocity = scaled(this.velocity, Math.min(wanted / speed, MAX_SPEED_UP));
  }
}

/** The part of a vector that runs along a surface. */
const along = (vector: Vector, normal: Vector): Vector =>
  plus(vector, normal, -dot(vector, normal));

/** They reach far outward, so that even a border of 0 holds the ball in. */
function bordersOf({ width, height, border }: Level): Solid[] {
  const half = width + height;
  return [
    { x: border - half, y: height / 2 },
    { x: width / 2, y: border - half },
    { x: width - border + half, y: height / 2 },
    { x: width / 2, y: height - border + half },
  ].map((centre) => new Solid(centre, half, half));
}
