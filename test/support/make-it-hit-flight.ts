// Flies the ball of Make It Hit, and judges where it is by geometry of its own.

import fc from 'fast-check';
import { Flight } from '../../firmware/games/make-it-hit/flight.js';
import { twiceAreaOf } from '../../firmware/games/make-it-hit/level.js';
import { circle, levelWith, rect, triangle } from './make-it-hit.js';

export const ROUNDING = 1e-6;

/** `shot` goes from the ball to the pointer. `onStep` is given the flight after each step. */
export function fly(level, shot, steps, onStep = () => {}) {
  const flight = new Flight(level);
  const hits = [];
  for (let step = 0; step < steps; step++) {
    hits.push(...flight.step(step === 0 ? shot : undefined));
    onStep(flight);
  }
  const { position, velocity } = flight;
  const bumps = hits.filter((hit) => !hit.target).length;
  return { ...position, vx: velocity.x, vy: velocity.y, hits, bumps, flight };
}

/** Written apart from the game's own geometry, and with the engine's trigonometry. */
export function distance(shape, { x, y }) {
  if (shape.kind === 'triangle') return distanceToTriangle(shape.corners, { x, y });
  const [dx, dy] = [x - shape.x, y - shape.y];
  if (shape.kind === 'circle') return Math.hypot(dx, dy) - shape.radius;
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((shape.angle * Math.PI) / 180));
  return Math.hypot(
    Math.max(Math.abs(dx * cos + dy * sin) - shape.width / 2, 0),
    Math.max(Math.abs(dy * cos - dx * sin) - shape.height / 2, 0),
  );
}

function distanceToTriangle(corners, point) {
  const edges = corners.map((from, at) => [from, corners[(at + 1) % 3]]);
  const areas = edges.map((ends) => Math.abs(twiceAreaOf([...ends, point])));
  if (areas[0] + areas[1] + areas[2] <= Math.abs(twiceAreaOf(corners)) + 1e-7) return 0;
  const asRect = ([a, b]) => {
    const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    return rect((a.x + b.x) / 2, (a.y + b.y) / 2, Math.hypot(b.x - a.x, b.y - a.y), 0, degrees);
  };
  return Math.min(...edges.map((ends) => distance(asRect(ends), point)));
}

export const polar = (degrees, length) => ({
  x: length * Math.cos((degrees * Math.PI) / 180),
  y: length * Math.sin((degrees * Math.PI) / 180),
});

export const anyAngle = fc.oneof(
  fc.integer({ min: 0, max: 7 }).map((eighths) => eighths * 45),
  fc.double({ min: 0, max: 360, noNaN: true }),
);
/** From a crawl to many thousands of maps a step. */
export const anyStrength = fc.integer({ min: 0, max: 90 }).map((tenths) => 10 ** (tenths / 10));
export const anyShot = fc
  .tuple(anyAngle, anyStrength)
  .map(([degrees, length]) => polar(degrees, length));
const anyPlace = fc.integer({ min: 0, max: 500 });
const anySize = fc.oneof(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 3, max: 200 }));
export const anyMass = fc.oneof(
  fc.constant(0),
  fc.integer({ min: -300, max: 300 }),
  fc.constantFrom(-1e6, 1e6),
);
const anyCorner = fc.tuple(anyPlace, anyPlace);
const anyNudge = fc.integer({ min: -2, max: 2 });
/** Half of them are slivers. */
export const anyCorners = fc
  .oneof(
    fc.tuple(anyCorner, anyCorner, anyCorner),
    fc
      .tuple(anyCorner, anyCorner, anyNudge, anyNudge)
      .map(([a, [x, y], dx, dy]) => [a, [x, y], [x + dx, y + dy]]),
  )
  .filter((corners) => twiceAreaOf(triangle(corners).corners) !== 0);
const anyShape = (traits) =>
  fc.oneof(
    fc.tuple(anyCorners, traits).map((all) => triangle(...all)),
    fc.tuple(anyPlace, anyPlace, anySize, traits).map((all) => circle(...all)),
    fc.tuple(anyPlace, anyPlace, anySize, anySize, anyAngle, traits).map((all) => rect(...all)),
  );
export const anyRadius = fc.integer({ min: 1, max: 20 });
export const anyLevel = (mass, reflection = fc.constant(1)) =>
  fc
    .tuple(
      fc.array(anyShape(fc.record({ mass, reflection })), { maxLength: 12, size: 'max' }),
      anyRadius,
      fc.nat(10),
    )
    .map(([shapes, radius, border]) => {
      const ball = { x: 250, y: 250, radius };
      return levelWith({
        ball,
        border,
        objects: shapes.filter((shape) => distance(shape, ball) >= radius),
      });
    });

export function assertOutside(
  { objects, ball: { radius }, border, width, height },
  { position, velocity },
) {
  const { x, y } = position;
  const gaps = [
    ...objects.filter((shape) => shape.colliding).map((shape) => distance(shape, position)),
    ...[x, y, width - x, height - y].map((toEdge) => toEdge - border),
  ];
  if (!(Math.min(...gaps) >= radius - ROUNDING)) throw new Error(`inside, at ${x}, ${y}`);
  if (!Number.isFinite(velocity.x + velocity.y)) throw new Error('the speed is no number');
}
