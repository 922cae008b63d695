import test from 'ava';
import makeItHit from '../../../../firmware/games/make-it-hit/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { circle, click, inLevel, levelWith, target } from '../../../support/make-it-hit.js';
import { tapAt } from '../../../support/ui.js';

const OPEN = levelWith({ ball: { y: 250 }, timeLimitMs: 60_000 });

function deflect(sim, direction, ticks = 1) {
  sim.stick(direction);
  sim.step(ticks);
  sim.stick('center');
  sim.step();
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

function pointAt(sim, x, y) {
  sim.pointer(x, y, false);
  sim.step();
  return sim;
}

test("while the pointer's aim shows, the stick fires just what a click would, in flight too", (t) => {
  const [byStick, byClick] = [inLevel(OPEN), inLevel(OPEN)];
  for (const [x, y] of [
    [30, 20],
    [90, 110],
  ]) {
    pointAt(byStick, x, y).press('stick');
    click(pointAt(byClick, x, y), x, y);
    byClick.step();
    t.deepEqual(byStick.state, byClick.state);
  }
  t.is(byStick.state.shots, 2);
});

test("while the stick's aim shows, a mouse at rest fires that, and one that has moved its own", (t) => {
  const sim = pointAt(inLevel(OPEN), 30, 20);
  deflect(sim, 'up');
  click(sim, 30, 20);
  t.like(sim.state, { shots: 1, ball: { vy: 0 } });
  sim.step();
  click(sim, 40, 110);
  t.deepEqual([sim.state.shots, sim.state.ball.vy > 0], [2, true]);
});

test('a click on a hint is its button, and does not fire', (t) => {
  const sim = inLevel(OPEN);
  const clickHint = (words, x) => {
    t.true(sim.text.includes(words), words);
    click(sim, x, 122);
    sim.step();
    return [sim.state.shots, sim.state.isAiming];
  };
  t.deepEqual(clickHint('40%', 50), [0, true]);
  t.deepEqual([clickHint('Press: fire', 100), sim.state.ball.vy], [[1, false], 0]);
  t.deepEqual(clickHint('S2: stop', 20), [1, true]);
  t.deepEqual(clickHint('S2: fly on', 100), [1, false]);
  pointAt(sim, 64, 64);
  t.deepEqual(clickHint('Click: fire S2: stop', 95), [1, true]);
  t.deepEqual(clickHint('Click: fire S2: fly on', 95), [1, false]);
  t.deepEqual(clickHint('Click: fire', 30), [2, false]);
});

test('a double click on "Try again" does not fire, however early it comes', (t) => {
  for (let ticks = 0; ticks < 24; ticks++) {
    for (const gap of [1, 4, 7]) {
      const sim = inLevel({ ...OPEN, timeLimitMs: 50 });
      click(sim, 64, 70);
      sim.step(1 + ticks);
      click(sim, 64, 70);
      sim.step(gap);
      click(sim, 65, 70);
      sim.step(2);
      const isAnswered = ticks + gap >= 14;
      t.like(
        sim.state,
        isAnswered ? { screen: 'game', shots: 0 } : { screen: 'game-over' },
        `${ticks} ${gap}`,
      );
    }
  }
});

test('a double click on the card does not fire, and the next click fires at the pointer', (t) => {
  const sim = new Simulator(makeItHit);
  sim.press('stick');
  for (const shots of [0, 0, 1]) {
    click(sim, 26, 30);
    sim.step(3);
    t.like(sim.state, { screen: 'game', shots });
  }
  t.true(Math.abs(sim.state.ball.vx) < 10);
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

test("the arrows beside the stick's aim take clicks, and fire nothing", (t) => {
  const sim = inLevel(OPEN);
  const aims = [
    [3, 122],
    [9, 122],
    [9, 122],
    [42, 120],
    [42, 125],
  ].map(([x, y]) => {
    tapAt(sim, x, y);
    return `${sim.state.aim.degrees} ${sim.state.aim.power}`;
  });
  t.deepEqual(aims, ['359 40', '0 40', '1 40', '1 41', '1 40']);
  t.is(sim.state.shots, 0);
});
