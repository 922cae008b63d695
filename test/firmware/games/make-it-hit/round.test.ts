import test from 'ava';
import { Round } from '../../../../firmware/games/make-it-hit/round.js';
import { circle, levelWith, rect, target } from '../../../support/make-it-hit.js';

function play(level, shot) {
  const round = new Round(level);
  round.tick(shot);
  while (round.phase === 'flying') round.tick();
  return round;
}

/** A shot of 300 downward reaches the target on step 47. */
const drop = (more = {}) =>
  levelWith({ width: 200, ball: { y: 50 }, targets: [target(circle(100, 450, 10))], ...more });
const DOWN = { x: 0, y: 300 };

test('nothing moves, not even under gravity, until the first shot', (t) => {
  const round = new Round(levelWith({ objects: [circle(400, 100, 5, { mass: 500 })] }));
  for (let tick = 0; tick < 99; tick++) round.tick();
  t.like(round, { phase: 'ready', timeLeftMs: 2000, flight: { position: { x: 100, y: 100 } } });
  round.tick({ x: 0, y: 0 });
  t.deepEqual([round.timeLeftMs, round.flight.position.x > 100], [1950, true]);
});

test('a win ends where the original does, and pays 5 for each second, fractions counted', (t) => {
  const { phase, flight, timeLeftMs, score } = play(drop(), DOWN);
  t.deepEqual(
    [phase, flight.position.y.toFixed(4), timeLeftMs.toFixed(2)],
    ['won', '437.5000', '1216.67'],
  );
  t.is(score, 106);
  t.is(play(drop({ timeLimitMs: 2700 }), DOWN).score, 110);
});

test('a hit on the step that the time runs out is too late, and earns no time', (t) => {
  t.like(play(drop({ timeLimitMs: 784 }), DOWN), { phase: 'won' });
  t.like(play(drop({ timeLimitMs: 783 }), DOWN), { phase: 'lost', timeLeftMs: 0, timeBonus: 0 });
});

test('each target pays once, with no time bonus, and each bump pays 2', (t) => {
  const passing = [30, -70].map((points, at) =>
    target(circle(100, 200 + 99 * at, 20), points, { final: false }),
  );
  const round = play(drop({ targets: passing, objects: [rect(100, 400, 200, 10)] }), DOWN);
  t.like(round, { phase: 'lost', bumps: 2, score: 30 - 70 + 2 * 2 });
});

test('nothing counts after the winning hit, however fast the ball', (t) => {
  const targets = [200, 300].map((y) => target(circle(100, y, 10), y));
  t.like(play(drop({ targets }), { x: 0, y: 1e6 }), { phase: 'won', bumps: 0, targetPoints: 200 });
});

test('shots add up in flight, and do nothing once the round is over', (t) => {
  const round = new Round(drop({ timeLimitMs: 100 }));
  for (let shot = 0; shot < 4; shot++) round.tick({ x: 0, y: 60 });
  t.deepEqual([round.phase, round.shots, Math.round(round.flight.velocity.y)], ['lost', 2, 200]);
});
