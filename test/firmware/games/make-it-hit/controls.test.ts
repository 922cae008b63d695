import test from 'ava';
import { circle, inLevel, levelWith, target } from '../../../support/make-it-hit.js';

const OPEN = levelWith({ ball: { y: 250 }, timeLimitMs: 60_000 });

function deflect(sim, direction, ticks = 1) {
  sim.stick(direction);
  sim.step(ticks);
  sim.stick('center');
  sim.step();
}

function click(sim, x, y) {
  sim.pointer(x, y, true);
  sim.step();
  sim.pointer(x, y, false);
}

test('a level given as a file starts on the game screen, and waits for a shot', (t) => {
  const sim = inLevel(OPEN);
  sim.step(200);
  t.like(sim.state, {
    screen: 'game',
    score: 0,
    timeLeftMs: 60_000,
    ball: { x: 100, y: 250, vx: 0, vy: 0 },
  });
});

test('a tap changes the aim by one, a long deflection by more, and both have their ends', (t) => {
  const sim = inLevel(OPEN);
  deflect(sim, 'left', 3);
  deflect(sim, 'up', 1);
  t.deepEqual(sim.state.aim, { degrees: 359, power: 41 });
  deflect(sim, 'up-right', 40);
  t.deepEqual(sim.state.aim, { degrees: 223, power: 100 });
  deflect(sim, 'down', 60);
  t.like(sim.state, { aim: { power: 0 }, timeLeftMs: 60_000 });
});

test('a deflection in flight stops time until the next shot, which adds to the speed', (t) => {
  const sim = inLevel(OPEN);
  sim.press('stick');
  const { ball, timeLeftMs } = sim.state;
  t.is(Math.round(ball.vx), Math.round(0.4 * 500 * Math.SQRT2 * (5 / 3)));
  deflect(sim, 'right', 21);
  sim.step(100);
  t.like(sim.state, { ball, timeLeftMs, isAiming: true, aim: { degrees: 91 } });
  sim.press('stick');
  t.like(sim.state, { timeLeftMs: timeLeftMs - 100, shots: 2 });
  t.true(sim.state.ball.vy > 470 && sim.state.ball.vx > 460);
});

test('a deflection that is held through a shot does not stop time, and S2 stops and starts it', (t) => {
  const sim = inLevel(OPEN);
  sim.stick('up');
  sim.press('stick');
  sim.step(2);
  t.is(sim.state.timeLeftMs, 59_800);
  sim.press('s2');
  t.is(sim.state.timeLeftMs, 59_800);
  sim.press('s2');
  t.like(sim.state, { timeLeftMs: 59_700, shots: 1 });
});

test('a click shoots toward the place that is drawn under it, or away for a negative mass', (t) => {
  for (const mass of [1, -1]) {
    const sim = inLevel(levelWith({ ball: { x: 250, y: 250, mass } }));
    // The map is 108 px square, in the middle of the LCD: this is 27 px right and 13.5 px up.
    click(sim, 90, 50);
    const { vx, vy } = sim.state.ball;
    t.deepEqual([Math.round(vx * mass), Math.round(vy * mass)], [204, -104]);
  }
});

test('the pointer shoots again in flight, and a mouse at rest does not take the aim from the stick', (t) => {
  const sim = inLevel(OPEN);
  sim.pointer(30, 20, false);
  sim.step();
  sim.press('stick');
  t.is(sim.state.ball.vy, 0);
  click(sim, 40, 110);
  t.deepEqual([sim.state.shots, sim.state.ball.vy > 0], [2, true]);
});

test('the dots of the preview lie on the path that the ball then takes', (t) => {
  const sim = inLevel(
    levelWith({ objects: [circle(200, 330, 20, { mass: 400 }), circle(170, 190, 25)] }),
  );
  const preview = Uint8Array.from(sim.pixels);
  const [white, gold] = [5, 8];
  const seen = [];
  sim.hold('stick');
  for (let tick = 1; tick <= 6; tick++) {
    sim.step();
    const [x, y] = [sim.state.ball.x, sim.state.ball.y].map((units) =>
      Math.floor(10 + units * 0.216),
    );
    if (tick % 2 === 0) seen.push([white, gold].includes(preview[y * 128 + x]));
  }
  t.deepEqual(seen, [true, true, true]);
  t.is(sim.state.bumps, 1);
});

test('shots, bumps, gold, penalties and the win each have their own sound', (t) => {
  const passed = (x, points) => target(circle(x, 250, 5), points, { final: false });
  const sim = inLevel({
    ...OPEN,
    targets: [passed(200, 5), passed(330, -5), target(circle(30, 250, 5))],
  });
  const notes = [];
  sim.hold('stick');
  for (let last = 0; sim.state.screen === 'game'; last = sim.tone) {
    sim.step();
    if (last === 0 && sim.tone > 0) notes.push(sim.tone);
  }
  t.deepEqual([notes.length, new Set(notes).size, sim.led.green], [5, 5, true]);
});
