import { cosDegrees, sinDegrees } from './angles.js';

export interface Vector {
  readonly x: number;
  readonly y: number;
}

export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y;
export const lengthOf = ({ x, y }: Vector): number => Math.sqrt(x * x + y * y);
export const scaled = ({ x, y }: Vector, by: number): Vector => ({ x: x * by, y: y * by });

/** `a + b × times`. */
export const plus = (a: Vector, b: Vector, times = 1): Vector => ({
  x: a.x + b.x * times,
  y: a.y + b.y * times,
});

/** The unit vector at an angle, measured clockwise from the right on the LCD. */
export const headingOf = (degrees: number): Vector => ({
  x: cosDegrees(degrees),
  y: sinDegrees(degrees),
});

/** The unit vector from one position to another, or `otherwise` if they are the same. */
export function toward(from: Vector, to: Vector, otherwise: Vector): Vector {
  const path = plus(to, from, -1);
  const length = lengthOf(path);
  return length > 0 ? scaled(path, 1 / length) : otherwise;
}
