// The physics: one ball among fixed shapes and masses.

import { dot, lengthOf, plus, scaled, type Vector } from '../../kit/vector.js';
import type { Level, Shape, Target } from './level.js';
import { bordersOf, type Wall, wallOf } from './walls.js';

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
/** In diagonals of the map a second: six shots at full power. No bumper speeds the ball past it. */
const BUMPER_LIMIT_DIAGONALS = 10;
/** A soft bounce that gravity would undo within this many steps is not made, so the ball settles. */
const SETTLING_STEPS = 4;
/** In units a second. Less than this is what rounding leaves of a dead stop. */
const STOPPED_SPEED = 1e-6;

const AT_REST: Vector = { x: 0, y: 0 };

/** What the ball met, and where its centre was. With no target it is a bump. */
export interface Hit {
  readonly at: Vector;
  readonly target?: Target;
  /** Of what was bumped. */
  readonly reflection?: number;
}

interface Goal extends Wall {
  readonly target: Target;
}

export class Flight {
  position: Vector;
  velocity = AT_REST;
  private readonly radius: number;
  private readonly walls: readonly Wall[];
  private readonly masses: readonly Shape[];
  // These lists are replaced and never changed, so that a copy can share them.
  private goals: readonly Goal[];
  /** The normals of the edges that the ball has touched and not yet moved clear of. */
  private contactNormals: readonly Vector[] = [];
  /** In this step the ball has hit an edge that it was already in contact with. */
  private isRolling = false;
  /** What bumpers and soft walls have added to the square of its speed in this step. */
  private squaredSpeedGain = 0;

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
      ...objects.filter(({ colliding }) => colliding).map(wallOf),
    ];
    this.goals = original?.goals ?? targets.map((target) => ({ target, ...wallOf(target.shape) }));
  }

  /** Runs 1/60 s. `shot` goes from the ball to the pointer. Gives the hits, in order. */
  step(shot?: Vector): Hit[] {
    const hits: Hit[] = [];
    const gravity = this.gravity();
    if (shot === undefined) {
      const { position, velocity } = this;
      this.isRolling = false;
      this.squaredSpeedGain = 0;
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
    let floor: Wall | undefined;
    for (let bounces = 0; bounces < MAX_BOUNCES; bounces++) {
      const { fraction, wall } = this.move(scaled(plus(this.velocity, pull, left / 2), left), hits);
      this.velocity = plus(this.velocity, pull, left * fraction);
      if (wall === undefined) return;
      left *= 1 - fraction;
      normal = wall.solid.normalAt(this.position);
      this.bounce(wall, normal, pull, hits);
      if (floor && this.isCradled(floor, wall, gravity)) {
        this.velocity = AT_REST;
        return;
      }
      if (dot(plus(this.velocity, pull, left / 2), normal) < 0) {
        // Too weak a bounce to last the step: the ball rolls, and the surface bears its weight.
        this.velocity = along(this.velocity, normal);
        pull = along(pull, normal);
        floor = wall;
      }
    }
    // It is rattling in a gap. It keeps its speed, and gets as far along the gap as it can.
    const { fraction } = this.move(scaled(along(this.velocity, normal), left), hits);
    this.velocity = plus(this.velocity, along(pull, normal), left * fraction);
  }

  /**
   * Whether it has rolled slowly into a hollow with a soft side. It stops there, since it would
   * otherwise rock for ever on what each step's gravity gives it.
   */
  private isCradled(floor: Wall, wall: Wall, gravity: Vector): boolean {
    if (Math.min(floor.reflection, wall.reflection) >= 1) return false;
    const [under, ahead] = [
      floor.solid.normalAt(this.position),
      wall.solid.normalAt(this.position),
    ];
    const intoWall = -dot(along(gravity, under), ahead);
    const intoFloor = -dot(along(gravity, ahead), under);
    const slowSpeed = Math.min(intoWall, intoFloor) * SETTLING_STEPS * STEP_SECONDS;
    return slowSpeed > STOPPED_SPEED && lengthOf(this.velocity) < slowSpeed;
  }

  /** Moves in a straight line until the first collision. Returns the fraction of `path` covered. */
  private move(path: Vector, hits: Hit[]): { fraction: number; wall?: Wall | undefined } {
    const { position, radius } = this;
    const length = lengthOf(path);
    const heading = length > 0 ? scaled(path, 1 / length) : AT_REST;
    let distance = length;
    let wall: Wall | undefined;
    const stopAt = (each: Wall): void => {
      const free = each.solid.sweep(position, radius, heading, distance);
      if (free < distance) [distance, wall] = [free, each];
    };
    this.walls.forEach(stopAt);
    for (const goal of this.goals) if (goal.target.shape.colliding) stopAt(goal);

    this.collect(heading, distance, wall, hits);
    this.position = plus(position, heading, distance);
    if (this.contactNormals.length > 0)
      this.contactNormals = this.contactNormals.flatMap((side) => this.edgeToward(side));
    return { fraction: wall ? distance / length : 1, wall };
  }

  /** Records a hit on each target along the move, and removes it so that it counts once. */
  private collect(heading: Vector, limit: number, struck: Wall | undefined, hits: Hit[]): void {
    const { position, radius } = this;
    const reached: [distance: number, goal: Goal][] = [];
    for (const goal of this.goals) {
      const { solid } = goal;
      const ahead = goal === struck ? limit : solid.sweep(position, radius, heading, limit);
      const distance = solid.touches(position, radius) ? 0 : ahead;
      if (distance <= limit) reached.push([distance, goal]);
    }
    for (const [distance, goal] of reached.sort(([a], [b]) => a - b)) {
      hits.push({ at: plus(position, heading, distance), target: goal.target });
      this.goals = this.goals.filter((each) => each !== goal);
    }
  }

  private bounce(wall: Wall, normal: Vector, pull: Vector, hits: Hit[]): void {
    const { reflection } = wall;
    const speedIn = Math.max(-dot(this.velocity, normal), 0);
    const speedOut = this.rebound(reflection, speedIn, normal, pull);
    this.velocity = plus(this.velocity, normal, speedIn + speedOut);
    if (reflection < 1 && lengthOf(this.velocity) < STOPPED_SPEED) this.velocity = AT_REST;
    this.squaredSpeedGain += speedOut * speedOut - speedIn * speedIn;
    const isInContact = this.contactNormals.some((side) => dot(side, normal) > SAME_EDGE_COSINE);
    this.isRolling ||= isInContact;
    if (isInContact || !this.walls.includes(wall)) return;
    this.contactNormals = [...this.contactNormals, normal];
    if (speedIn > 0) hits.push({ at: this.position, reflection });
  }

  /** The speed at which the ball leaves a surface, square to it. */
  private rebound(reflection: number, speedIn: number, normal: Vector, pull: Vector): number {
    const speedOut = reflection * speedIn;
    if (reflection === 1) return speedOut;
    if (reflection < 1) {
      return 2 * speedOut < -dot(pull, normal) * SETTLING_STEPS * STEP_SECONDS ? 0 : speedOut;
    }
    const limit = BUMPER_LIMIT_DIAGONALS * lengthOf({ x: this.level.width, y: this.level.height });
    const spare = Math.max(limit * limit - dot(this.velocity, this.velocity), 0);
    return Math.min(speedOut, Math.sqrt(speedIn * speedIn + spare));
  }

  /** The normal of an edge that is still close on that side of the ball, if there is one. */
  private edgeToward(side: Vector): Vector[] {
    const { position, radius } = this;
    return this.walls
      .filter(({ solid }) => solid.distanceTo(position) < radius * (1 + CLEARANCE_RADII))
      .map(({ solid }) => solid.normalAt(position))
      .filter((normal) => dot(normal, side) > SAME_EDGE_COSINE)
      .sort((a, b) => dot(b, side) - dot(a, side))
      .slice(0, 1);
  }

  /**
   * Straight moves over a curved surface add energy that the ball should not have. This removes it.
   */
  private conserveEnergy(start: Vector, startVelocity: Vector, startGravity: Vector): void {
    const twiceWork = dot(plus(startGravity, this.gravity()), plus(this.position, start, -1));
    const squared = dot(startVelocity, startVelocity) + twiceWork + this.squaredSpeedGain;
    const wanted = Math.sqrt(Math.max(squared, 0));
    const speed = lengthOf(this.velocity);
    if (speed > 0) this.velocity = scaled(this.velocity, Math.min(wanted / speed, MAX_SPEED_UP));
  }
}

/** The part of a vector that runs along a surface. */
const along = (vector: Vector, normal: Vector): Vector =>
  plus(vector, normal, -dot(vector, normal));
