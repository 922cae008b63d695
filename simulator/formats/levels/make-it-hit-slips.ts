// What is valid in a Make It Hit level, but most likely not meant.

import {
  type Corners,
  type Level,
  type Point,
  type Shape,
  twiceAreaOf,
} from '../../../firmware/games/make-it-hit/level.js';
import type { Field } from './yaml-fields.js';

const LEAST_LIKELY_LIMIT_MS = 100;

export function warnOfSlips(
  { ball, objects, targets, width, height, border, timeLimitMs }: Level,
  level: Field,
): void {
  const map = level.get('map');
  const toBorder = Math.min(ball.x, ball.y, width - ball.x, height - ball.y) - border;
  const gaps = objects.filter(({ colliding }) => colliding).map((shape) => distance(shape, ball));
  if (Math.min(toBorder, ...gaps) < ball.radius - 1) {
    map
      .get('player')
      .warn('the ball starts inside an object or the border; move it, or make it smaller');
  }
  const nearestOnMap = ({ x, y }: Shape): Point => ({
    x: Math.min(Math.max(x, 0), width),
    y: Math.min(Math.max(y, 0), height),
  });
  const isOffMap = (shape: Shape): boolean =>
    shape.kind === 'triangle'
      ? shape.corners.every(({ x }) => x < 0) ||
        shape.corners.every(({ y }) => y < 0) ||
        shape.corners.every(({ x }) => x > width) ||
        shape.corners.every(({ y }) => y > height)
      : shape.kind === 'circle' && distance(shape, nearestOnMap(shape)) > 0;
  const finals = targets.filter(({ final }) => final).map(({ shape }) => shape);
  if (finals.length === 0) {
    map
      .get('targets')
      .warn('no target is final, so the level cannot be won; remove a "final: false"');
  } else if (finals.every(isOffMap)) {
    map
      .get('targets')
      .warn('every final target is off the map, so the level cannot be won; move one');
  }
  if (timeLimitMs < LEAST_LIKELY_LIMIT_MS) {
    level
      .get('timelimit')
      .warn(
        `timelimit is in milliseconds; for ${timeLimitMs} seconds, write ${timeLimitMs * 1000}`,
      );
  }
}

function distance(shape: Shape, { x, y }: Point): number {
  if (shape.kind === 'triangle') return distanceToTriangle(shape.corners, { x, y });
  const [across, down] = [x - shape.x, y - shape.y];
  if (shape.kind === 'circle') return Math.hypot(across, down) - shape.radius;
  const radians = (shape.angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return Math.hypot(
    Math.max(Math.abs(across * cos + down * sin) - shape.width / 2, 0),
    Math.max(Math.abs(down * cos - across * sin) - shape.height / 2, 0),
  );
}

function distanceToTriangle([a, b, c]: Corners, { x, y }: Point): number {
  const edges = [
    [a, b],
    [b, c],
    [c, a],
  ] as const;
  const sides = edges.map(([from, to]) => Math.sign(twiceAreaOf([from, to, { x, y }])));
  if (sides.every((side) => side === sides[0])) return 0;
  const gaps = edges.map(([from, to]) => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const along = ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2);
    const share = Math.min(Math.max(along, 0), 1);
    return Math.hypot(from.x + share * across - x, from.y + share * down - y);
  });
  return Math.min(...gaps);
}
