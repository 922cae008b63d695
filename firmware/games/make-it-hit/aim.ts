import type { Stick } from '../../index.js';
import { clamp } from '../../kit/numbers.js';
import { dot, headingOf, lengthOf, scaled, type Vector } from '../../kit/vector.js';
import type { Level } from './level.js';

/**
 * The change on each tick that the stick is held, the last repeating. A tap of up to 150 ms changes
 * the aim by exactly one.
 */
const TURN_DEGREES = [1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7];
const POWER_PERCENTS = [1, 0, 0, 1, 1, 2, 2, 3];
const FIRST_POWER_PERCENT = 40;
const COMPASS_DEGREES = [270, 315, 0, 45, 90, 135, 180, 225];

/** A shot as the stick sets it. */
export interface Aim {
  /** Clockwise from the right, 0 to 359. */
  readonly degrees: number;
  /** 100 is a pointer as far from the ball as the map's corners are from each other. */
  readonly power: number;
}

/** Roughly toward the middle of the map, and so away from the nearest wall. */
export function firstAim({ ball, width, height }: Level): Aim {
  const inward = { x: width / 2 - ball.x, y: height / 2 - ball.y };
  const degrees = COMPASS_DEGREES.reduce((best, each) =>
    dot(headingOf(each), inward) > dot(headingOf(best), inward) ? each : best,
  );
  return { degrees, power: FIRST_POWER_PERCENT };
}

/** From the ball to where a pointer would be for the same shot. */
export function shotOf({ degrees, power }: Aim, { width, height }: Level): Vector {
  return scaled(headingOf(degrees), (lengthOf({ x: width, y: height }) * power) / 100);
}

/** What the stick's power would be for the same shot. */
export function powerOf(shot: Vector, { width, height }: Level): number {
  return Math.round((100 * lengthOf(shot)) / lengthOf({ x: width, y: height }));
}

export function adjusted({ degrees, power }: Aim, byDegrees: number, byPercent: number): Aim {
  return { degrees: (degrees + byDegrees + 360) % 360, power: clamp(power + byPercent, 0, 100) };
}

/** Turns the stick's deflection into changes of aim, which speed up while it is held. */
export class AimControl {
  private readonly turn = new RampedAxis(TURN_DEGREES);
  private readonly power = new RampedAxis(POWER_PERCENTS);

  update(aim: Aim, stick: Stick): Aim {
    return adjusted(aim, this.turn.update(stick.x), -this.power.update(stick.y));
  }
}

class RampedAxis {
  private direction = 0;
  private heldTicks = 0;

  constructor(private readonly amounts: readonly number[]) {}

  update(direction: number): number {
    this.heldTicks = direction === this.direction ? this.heldTicks + 1 : 0;
    this.direction = direction;
    return direction * (this.amounts[Math.min(this.heldTicks, this.amounts.length - 1)] as number);
  }
}
