// Triangles, dead walls and bumpers.

import test from 'ava';
import fc from 'fast-check';
import { circle, levelWith, rect, target, triangle } from '../../../support/make-it-hit.js';
import {
  anyCorners,
  anyLevel,
  anyMass,
  anyRadius,
  anyShot,
  anyStrength,
  assertOutside,
  distance,
  fly,
  polar,
  ROUNDING,
} from '../../../support/make-it-hit-flight.js';

const RUNS = { seed: 6, numRuns: 150 };
const anyReflection = fc.constantFrom(0, 0.1, 0.5, 0.9, 1, 1.1, 2);
/** Pulls down at about 1,000 units a second squared. */
const PLANET = circle(250, 100_000, 1, { mass: 150_000, colliding: false });
const rounded = (...values) => values.map((value) => Math.round(value * 1000) / 1000 + 0);

test("a triangle's slope turns the ball, whichever way round its corners go", (t) => {
  const [a, b, c] = [
    [200, 200],
    [300, 300],
    [300, 200],
  ];
  for (const corners of [
    [a, b, c],
    [c, b, a],
    [b, c, a],
  ]) {
    const level = levelWith({ ball: { y: 250 }, objects: [triangle(corners)] });
    const { x, vx, vy, bumps } = fly(level, { x: 120, y: 0 }, 60);
    t.deepEqual(rounded(x, vx, vy, bumps), rounded(250 - 10 * Math.SQRT2, 0, 200, 1));
  }
});

test('a shot at the tip of a needle comes straight back, at any speed', (t) => {
  for (const strength of [300, 1e7]) {
    const level = levelWith({
      ball: { y: 250 },
      objects: [
        triangle([
          [200, 250],
          [480, 250],
          [480, 251],
        ]),
      ],
    });
    const [first, second] = fly(level, { x: strength, y: 0 }, 40).hits;
    t.deepEqual(rounded(first.at.x, first.at.y, second.at.x, second.at.y), [190, 250, 20, 250]);
  }
});

test('a triangle is met just where the path first touches it, as a wall or as a target', (t) => {
  const property = fc.property(
    anyCorners,
    anyRadius,
    anyStrength,
    fc.nat(359),
    fc.boolean(),
    (corners, radius, strength, degrees, isTarget) => {
      const shape = triangle(corners.map(([x, y]) => [x + 4750, y + 4750]));
      const [away, ahead] = [polar(degrees, 400), polar(degrees + 180, 1)];
      const ball = { x: 5000 + away.x, y: 5000 + away.y, radius };
      const contents = isTarget ? { targets: [target(shape)] } : { objects: [shape] };
      const level = levelWith({ width: 10_000, height: 10_000, ball, ...contents });
      const [hit] = fly(level, polar(degrees + 180, 3000 * strength), 12).hits;
      const reach = hit ? Math.min(Math.hypot(hit.at.x - ball.x, hit.at.y - ball.y), 800) : 800;
      for (let units = 0; units < reach; units += radius) {
        const place = { x: ball.x + units * ahead.x, y: ball.y + units * ahead.y };
        if (distance(shape, place) < radius - ROUNDING) return false;
      }
      return reach === 800 || Math.abs(distance(shape, hit.at) - radius) < ROUNDING;
    },
  );
  t.notThrows(() => fc.assert(property, RUNS));
});

test('a ball that starts inside a triangle can leave it', (t) => {
  const shape = triangle([
    [50, 50],
    [200, 60],
    [60, 200],
  ]);
  t.true(distance(shape, fly(levelWith({ objects: [shape] }), { x: 60, y: 60 }, 50)) > 10);
});

test('reflection scales the speed into a surface, and leaves the speed along it', (t) => {
  for (const reflection of [0, 0.25, 1, 1.5, 2]) {
    for (const wall of [
      rect(250, 160, 600, 20),
      triangle([
        [0, 150],
        [500, 150],
        [250, 170],
      ]),
    ]) {
      const shape = { ...wall, reflection };
      for (const contents of [
        { objects: [shape] },
        { targets: [target(shape, 1, { colliding: true })] },
      ]) {
        const { vx, vy, hits } = fly(levelWith(contents), { x: 60, y: 120 }, 20);
        t.deepEqual(rounded(vx, vy, hits.length), rounded(100, -200 * reflection, 1));
      }
    }
  }
});

test('among any shapes of any reflection, the ball is never inside one', (t) => {
  const property = fc.property(anyLevel(anyMass, anyReflection), anyShot, (level, shot) => {
    fly(level, shot, 40, (flight) => assertOutside(level, flight));
  });
  t.notThrows(() => fc.assert(property, RUNS));
});

test('no speed, pull or bumper takes the ball through a sliver', (t) => {
  const property = fc.property(
    anyReflection,
    anyRadius,
    anyMass,
    anyShot,
    (reflection, radius, mass, shot) => {
      const objects = [
        triangle(
          [
            [-100, 250],
            [600, 250],
            [600, 251],
          ],
          { reflection },
        ),
        circle(250, 259, 1, { mass, colliding: false }),
        circle(300, 100, 40, { reflection: 2 }),
      ];
      fly(levelWith({ ball: { radius }, objects }), shot, 40, ({ position }) => {
        if (position.y > 250 - radius + ROUNDING) throw new Error('through');
      });
    },
  );
  t.notThrows(() => fc.assert(property, RUNS));
});

test("bumpers speed the ball up to ten of the map's diagonals a second, and never slow it", (t) => {
  const objects = [40, 160].map((x) => rect(x, 250, 20, 600, 0, { reflection: 2 }));
  const speedAfter = (shot) => {
    const { vx, vy } = fly(levelWith({ objects }), shot, 240);
    return Math.round(Math.hypot(vx, vy));
  };
  t.deepEqual([speedAfter({ x: 60, y: 30 }), speedAfter({ x: 6000, y: 0 })], [7071, 10_000]);
});

test('a ball that a dead wall has stopped is still, and the next shot moves it', (t) => {
  for (const shape of [circle(200, 200, 30), rect(200, 200, 20, 200, 45)]) {
    const level = levelWith({ objects: [{ ...shape, reflection: 0 }] });
    const { x, vx, vy, bumps, flight } = fly(level, { x: 120, y: 120 }, 60);
    t.deepEqual([vx, vy, bumps], [0, 0, 1]);
    flight.step({ x: -60, y: 0 });
    t.deepEqual(rounded(flight.velocity.x, flight.position.x), rounded(-100, x - 100 / 120));
  }
});

test('a ball slides along a dead floor at its speed, for one bump', (t) => {
  const level = levelWith({ objects: [PLANET, rect(250, 200, 600, 20, 0, { reflection: 0 })] });
  const { y, vx, vy, bumps } = fly(level, { x: 90, y: 0 }, 120);
  t.deepEqual([...rounded(y, vy), Math.round(vx), bumps], [180, 0, 150, 1]);
});

test('a ball that falls into any soft hollow comes to rest, and bumps no more', (t) => {
  const anySlope = fc.integer({ min: 20, max: 80 });
  const property = fc.property(
    anySlope,
    anySlope,
    fc.constantFrom(0, 0.3, 0.6),
    fc.integer({ min: -99, max: 99 }),
    (left, right, reflection, across) => {
      const sides = [left, -right].map((angle) => rect(250, 400, 1900, 4, angle, { reflection }));
      const level = levelWith({ ball: { x: 250 }, objects: [PLANET, ...sides] });
      const places = [];
      const { vx, vy, bumps } = fly(level, { x: across, y: 0 }, 600, ({ position }) =>
        places.push(position),
      );
      const drift = Math.hypot(places[599].x - places[590].x, places[599].y - places[590].y);
      return drift + Math.hypot(vx, vy) < ROUNDING && bumps < 30;
    },
  );
  t.notThrows(() => fc.assert(property, { ...RUNS, numRuns: 25 }));
});

test('a ball that is rolling keeps what a bumper gives it', (t) => {
  const objects = [PLANET, rect(250, 120, 600, 20), rect(200, 50, 20, 200, 0, { reflection: 2 })];
  t.is(Math.round(fly(levelWith({ objects }), { x: 120, y: 0 }, 40).vx / 10), -40);
});

test('a slow ball on a dead floor still bounces off a plain wall, and slides down the least slope', (t) => {
  const floor = (angle) => rect(250, 120, 600, 20, angle, { reflection: 0 });
  const walled = levelWith({ objects: [PLANET, floor(0), rect(130, 50, 20, 200)] });
  t.is(Math.round(fly(walled, { x: 18, y: 0 }, 40).vx / 10), -3);
  for (let angle = 1; angle < 4; angle += 0.1) {
    t.true(
      fly(levelWith({ ball: { x: 250, y: 99 }, objects: [PLANET, floor(angle)] }), undefined, 60)
        .x > 255,
    );
  }
});
