// A level's shapes, as the ball meets them.

import type { Level, Shape } from './level.js';
import { RoundedBox } from './rounded-box.js';
import type { Solid } from './solid.js';
import { Triangle } from './triangle.js';

export interface Wall {
  readonly solid: Solid;
  readonly reflection: number;
}

export function wallOf(shape: Shape): Wall {
  return { solid: solidOf(shape), reflection: shape.reflection ?? 1 };
}

/** They reach far outward, so that even a border of 0 holds the ball in. */
export function bordersOf({ width, height, border }: Level): Wall[] {
  const half = width + height;
  return [
    { x: border - half, y: height / 2 },
    { x: width / 2, y: border - half },
    { x: width - border + half, y: height / 2 },
    { x: width / 2, y: height - border + half },
  ].map((centre) => ({ solid: new RoundedBox(centre, half, half), reflection: 1 }));
}

function solidOf(shape: Shape): Solid {
  if (shape.kind === 'triangle') return new Triangle(shape.corners);
  const centre = { x: shape.x, y: shape.y };
  return shape.kind === 'circle'
    ? new RoundedBox(centre, 0, 0, shape.radius)
    : new RoundedBox(centre, shape.width / 2, shape.height / 2, 0, shape.angle);
}
