import test from 'ava';
import fc from 'fast-check';
import { circle, levelWith, rect, target } from '../../../support/make-it-hit.js';
import {
  anyAngle,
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

// The original's results after 60 steps: the ball, the pointer, the objects, and x, y, vx, vy.
const MASS = { mass: 50 };
const FREE_CASES = {
  'free flight': [[100, 100], [220, 160], [], [298.3333, 199.1667, 200, 100]],
  'a fall': [[100, 250], undefined, [circle(400, 250, 20, MASS)], [157.437, 250, 118.9446, 0]],
  'a swing': [
    [100, 100],
    [220, 100],
    [circle(250, 250, 20, MASS)],
    [334.6253, 191.4619, 210.5534, 214.5325],
  ],
};
const BOUNCE_CASES = {
  'the border': [[400, 100], [520, 160], [], [365, 199.1667, -200, 100]],
  'a slanted wall': [
    [100, 250],
    [220, 250],
    [rect(250, 250, 200, 10, 45)],
    [231.6667, 316.6667, 0, 200],
  ],
  'a circle': [
    [100, 240],
    [220, 240],
    [circle(250, 250, 30)],
    [136.0442, 197.6637, -174.5133, -97.6991],
  ],
};

function referenceRun([[x, y], pointer, objects]) {
  const shot = pointer && { x: pointer[0] - x, y: pointer[1] - y };
  return fly(levelWith({ ball: { x, y }, objects }), shot, 60);
}

for (const [name, reference] of Object.entries(FREE_CASES)) {
  test(`${name} matches the original to 4 decimals`, (t) => {
    const { x, y, vx, vy } = referenceRun(reference);
    t.deepEqual(
      [x, y, vx, vy].map((value) => Number(value.toFixed(4))),
      reference[3],
    );
  });
}

for (const [name, reference] of Object.entries(BOUNCE_CASES)) {
  test(`a bounce off ${name} is within two steps and 2% of the original's`, (t) => {
    const { x, y, vx, vy, bumps } = referenceRun(reference);
    const [wantedX, wantedY, wantedVx, wantedVy] = reference[3];
    const speed = Math.hypot(wantedVx, wantedVy);
    t.true(Math.hypot(x - wantedX, y - wantedY) <= (2 * speed) / 60);
    t.true(Math.hypot(vx - wantedVx, vy - wantedVy) <= 0.02 * speed);
    t.is(bumps, 1);
  });
}

test("the ball's mass divides a shot, and only its sign touches gravity", (t) => {
  const shotAt = (mass) => fly(levelWith({ ball: { mass } }), { x: 60, y: 0 }, 1).vx;
  t.deepEqual(
    [1, 4, -2].map((mass) => Math.round(shotAt(mass))),
    [100, 25, -50],
  );
  const pulledBy = (mass, objectMass) =>
    fly(
      levelWith({ ball: { mass }, objects: [circle(400, 100, 5, { mass: objectMass })] }),
      undefined,
      1,
    ).vx;
  const pull = pulledBy(1, 50);
  t.true(pull > 0);
  t.deepEqual(
    [pulledBy(7, 50), pulledBy(-1, 50), pulledBy(1, -50), pulledBy(-3, -50)],
    [pull, -pull, -pull, pull],
  );
});

test('an object that does not collide still pulls, and a target never does', (t) => {
  const ghost = circle(200, 100, 30, { mass: 50, colliding: false });
  const { x, bumps } = fly(levelWith({ objects: [ghost] }), { x: 200, y: 0 }, 30);
  t.deepEqual([x > 270, bumps], [true, 0]);
  t.like(fly(levelWith({ targets: [target(ghost)] }), undefined, 30), { x: 100, vx: 0 });
});

test('a colliding target bounces the ball once, for no bump, and is then passed through', (t) => {
  const bouncer = target(circle(60, 100, 10), 5, { colliding: true, final: false });
  const level = levelWith({ width: 140, targets: [bouncer] });
  const { hits, x } = fly(level, { x: -60, y: 0 }, 90);
  t.deepEqual(
    hits.map((hit) => [hit.target?.points, Math.round(hit.at.x)]),
    [
      [5, 80],
      [undefined, 120],
    ],
  );
  t.true(x < 40);
});

test('a shot into a wall that the ball is touching comes straight back', (t) => {
  const { vx, bumps } = fly(levelWith({ ball: { x: 20 } }), { x: -60, y: 0 }, 5);
  t.deepEqual([Math.round(vx), bumps], [100, 1]);
});

test('a ball that starts inside a shape can leave it', (t) => {
  for (const shape of [circle(100, 100, 30), rect(100, 105, 80, 40, 20)]) {
    const end = fly(levelWith({ objects: [shape] }), { x: 30, y: 60 }, 50);
    t.true(distance(shape, end) > 10 && end.bumps <= 2);
  }
});

const RUNS = { seed: 6, numRuns: 300 };

test('at any speed and under any gravity, the ball is never inside a shape or the border', (t) => {
  const property = fc.property(anyLevel(anyMass), anyShot, (level, shot) => {
    fly(level, shot, 40, (flight) => assertOutside(level, flight));
  });
  t.notThrows(() => fc.assert(property, RUNS));
});

test('with no gravity the ball keeps its speed through every bounce', (t) => {
  const property = fc.property(anyLevel(fc.constant(0)), anyShot, (level, shot) => {
    const { vx, vy } = fly(level, shot, 40);
    return Math.abs(Math.hypot(vx, vy) / (Math.hypot(shot.x, shot.y) * (5 / 3)) - 1) < ROUNDING;
  });
  t.notThrows(() => fc.assert(property, RUNS));
});

test('no speed or pull takes the ball through a wall, even one with no thickness', (t) => {
  const property = fc.property(
    anyAngle,
    fc.nat(2),
    anyRadius,
    anyMass,
    anyShot,
    (angle, thickness, radius, mass, shot) => {
      const out = polar(angle + 90, 1);
      const level = levelWith({
        ball: { x: 250 + 60 * out.x, y: 250 + 60 * out.y, radius },
        objects: [
          rect(250, 250, 800, thickness, angle),
          circle(250 - 9 * out.x, 250 - 9 * out.y, 1, { mass, colliding: false }),
        ],
      });
      fly(level, shot, 40, ({ position: { x, y } }) => {
        if ((x - 250) * out.x + (y - 250) * out.y < radius - ROUNDING) throw new Error('through');
      });
    },
  );
  t.notThrows(() => fc.assert(property, RUNS));
});

test('no speed takes the ball past a target, however thin', (t) => {
  const property = fc.property(
    fc.integer({ min: -30, max: 30 }),
    anyStrength,
    (degrees, strength) => {
      const level = levelWith({ ball: { y: 250 }, targets: [target(rect(300, 250, 0, 500))] });
      const { hits } = fly(level, polar(degrees, 200 * strength), 60);
      return (
        hits.filter((hit) => hit.target).length === 1 && Math.abs(hits[0].at.x - 290) < ROUNDING
      );
    },
  );
  t.notThrows(() => fc.assert(property, { ...RUNS, numRuns: 100 }));
});

test('a shot at the very corner of a box bumps once, and comes back the way it went', (t) => {
  const property = fc.property(
    anyAngle,
    fc.integer({ min: 0, max: 90 }),
    fc.integer({ min: 60, max: 1800 }),
    (angle, fromSide, strength) => {
      const corner = polar(angle + 45, 50 * Math.SQRT2);
      const away = polar(angle + fromSide, 1);
      const ball = { x: 5000 + corner.x + 40 * away.x, y: 5000 + corner.y + 40 * away.y };
      const level = levelWith({
        width: 10_000,
        height: 10_000,
        ball,
        objects: [rect(5000, 5000, 100, 100, angle)],
      });
      const { vx, vy, bumps } = fly(level, polar(angle + fromSide + 180, strength), 30);
      return bumps === 1 && (vx * away.x + vy * away.y) / Math.hypot(vx, vy) > 1 - ROUNDING;
    },
  );
  t.notThrows(() => fc.assert(property, RUNS));
});

test("a shot into the map's corner comes back out, with a bump for each wall", (t) => {
  const { vx, vy, bumps } = fly(levelWith(), { x: -120, y: -120 }, 40);
  t.deepEqual([Math.round(vx), Math.round(vy), bumps], [200, 200, 2]);
});

test('at, beside or through the centre of a mass, the ball stays in the map at a finite speed', (t) => {
  const anyOffset = fc.constantFrom(0, Number.MIN_VALUE, 1e-160, 1e-13, 1e-3, 1);
  const property = fc.property(
    anyOffset,
    anyMass,
    fc.option(anyShot, { nil: undefined, freq: 2 }),
    (offset, mass, shot) => {
      const objects = [circle(100, 100, 0, { mass, colliding: false })];
      const level = levelWith({ ball: { x: 100 + offset }, objects });
      fly(level, shot, 40, (flight) => assertOutside(level, flight));
    },
  );
  t.notThrows(() => fc.assert(property, RUNS));
  const objects = [circle(100, 100, 5, { mass: 50, colliding: false })];
  t.like(fly(levelWith({ objects }), undefined, 9), { x: 100, y: 100, vx: 0, vy: 0 });
});

test('a ball that gravity holds to an edge rolls on at its speed, for one bump at most', (t) => {
  const property = fc.property(
    anyAngle,
    fc.nat(4),
    fc.integer({ min: 100, max: 5000 }),
    fc.integer({ min: 6, max: 120 }),
    (angle, gap, pull, strength) => {
      const [ahead, down] = [polar(angle, 1), polar(angle + 90, 1)];
      const at = (units) => [5000 + units * down.x, 5000 + units * down.y];
      const [x, y] = at(-15 - gap);
      // So far away that its pull is the same everywhere.
      const planet = circle(...at(1e9), 1, { mass: (pull * 1e9) / 667.384, colliding: false });
      const objects = [rect(5000, 5000, 2000, 10, angle), planet];
      const level = levelWith({ width: 10_000, height: 10_000, ball: { x, y }, objects });
      const end = fly(level, polar(angle, strength), 120, (flight) => assertOutside(level, flight));
      const travelled = (end.x - x) * ahead.x + (end.y - y) * ahead.y;
      return end.bumps <= 1 && travelled > 0.98 * strength * (5 / 3) * 2;
    },
  );
  t.notThrows(() => fc.assert(property, { ...RUNS, numRuns: 150 }));
});

test('a ball that rolls around a round mass keeps its speed', (t) => {
  const level = levelWith({
    ball: { x: 250, y: 200 },
    objects: [circle(250, 250, 40, { mass: 150 })],
  });
  const { x, y, vx, vy, bumps } = fly(level, { x: 96, y: 0 }, 600);
  t.true(Math.abs(Math.hypot(vx, vy) - 160) < 8, `${Math.hypot(vx, vy)}`);
  t.deepEqual([Math.hypot(x - 250, y - 250) < 51, bumps <= 1], [true, true]);
});

test('a floor of many tiles pays no more bumps than one of a single piece', (t) => {
  const planet = circle(250, 100_000, 1, { mass: 150_000, colliding: false });
  const tiles = Array.from({ length: 24 }, (_, at) => rect(20 + 20 * at, 400, 20, 10));
  const bumpsOn = (floor) =>
    fly(levelWith({ ball: { y: 383 }, objects: [...floor, planet] }), { x: 90, y: 0 }, 300).bumps;
  t.deepEqual([bumpsOn(tiles), bumpsOn([rect(250, 400, 480, 10)])], [2, 2]);
});

test('in a gap that only just fits, the ball gets through and bumps each side once at most', (t) => {
  const anySlack = fc.constantFrom(0, 1e-9, 1e-4, 0.01, 1, 4);
  const property = fc.property(
    anyAngle,
    anySlack,
    fc.integer({ min: -80, max: 80 }),
    (angle, slack, askew) => {
      const [ahead, side] = [polar(angle, 1), polar(angle + 90, 15 + slack / 2)];
      const objects = [1, -1].map((direction) =>
        rect(5000 + direction * side.x, 5000 + direction * side.y, 2000, 10, angle),
      );
      const level = levelWith({
        width: 10_000,
        height: 10_000,
        ball: { x: 5000, y: 5000 },
        objects,
      });
      const shot = polar(angle + askew, 180);
      const end = fly(level, shot, 30, (flight) => assertOutside(level, flight));
      const travelled = (end.x - 5000) * ahead.x + (end.y - 5000) * ahead.y;
      return end.bumps <= 2 && travelled > 0.95 * (shot.x * ahead.x + shot.y * ahead.y) * (5 / 6);
    },
  );
  t.notThrows(() => fc.assert(property, { ...RUNS, numRuns: 100 }));
});

test('a ball that is shot into a wedge, however sharp, comes out again', (t) => {
  const property = fc.property(
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: -3, max: 3 }),
    (half, offset) => {
      const objects = [half, -half].map((angle) => {
        const middle = polar(angle, 2000);
        return rect(9000 - middle.x, 5000 - middle.y, 4000, 0, angle);
      });
      const startX = 9000 - 10 / Math.sin((half * Math.PI) / 180) - 300;
      const level = levelWith({
        width: 10_000,
        height: 10_000,
        ball: { x: startX, y: 5000 + offset },
        objects,
      });
      const { x, vx } = fly(level, { x: 360, y: 0 }, 120, (flight) => assertOutside(level, flight));
      return vx < 0 && x < startX;
    },
  );
  t.notThrows(() => fc.assert(property, { ...RUNS, numRuns: 100 }));
});

test('a ball that is dropped bounces back to its height, and each real bounce is a bump', (t) => {
  const planet = circle(100, 100_000, 1, { mass: 150_000, colliding: false });
  let highest = Infinity;
  let steps = 0;
  const { bumps } = fly(levelWith({ objects: [planet] }), undefined, 1200, ({ position }) => {
    if (++steps > 1050) highest = Math.min(highest, position.y);
  });
  t.deepEqual([bumps, Math.abs(highest - 100) < 2], [11, true]);
});
