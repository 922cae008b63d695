import test from 'ava';
import fc from 'fast-check';
import ironman from '../../../../firmware/games/ironman/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { atMenu, flick, inGame } from '../../../support/ironman.js';
import { tapAt } from '../../../support/ui.js';

test('the intro lasts exactly 60 ticks, whatever is pressed', (t) => {
  const sim = new Simulator(ironman);
  t.is(sim.state.screen, 'intro');
  for (const button of ['s1', 's2', 'stick']) sim.press(button);
  sim.step(53);
  t.deepEqual([sim.ticks, sim.state.screen], [59, 'intro']);
  sim.step();
  t.deepEqual(sim.state, {
    screen: 'menu',
    cursor: 0,
    score: 0,
    scores: [],
    player: { x: 16, y: 112 },
    obstacles: [],
  });
});

function atPause() {
  const sim = inGame();
  sim.press('s1');
  return sim;
}

for (const [name, open, rows] of [
  ['menu', atMenu, 3],
  ['pause', atPause, 2],
]) {
  test(`${name}: each deflection moves one row, wrapping at both ends`, (t) => {
    const sim = open();
    const visited = ['up', 'down', 'down', 'down', 'down', 'left', 'right'].map((direction) => {
      flick(sim, direction);
      return sim.state.cursor;
    });
    t.deepEqual(visited, rows === 3 ? [2, 0, 1, 2, 0, 0, 0] : [1, 0, 1, 0, 1, 1, 1]);
  });

  test(`${name}: the cursor moves on the tick of the deflection, and never repeats`, (t) => {
    const sim = open();
    sim.stick('down');
    for (let tick = 0; tick < 200; tick++) {
      sim.step();
      t.is(sim.state.cursor, 1);
    }
  });

  test(`${name}: the stick must pass through the centre before the next move`, (t) => {
    const sim = open();
    for (const position of ['down', 'up', 'up-left', 'down-left']) {
      sim.stick(position);
      sim.step();
      t.is(sim.state.cursor, 1);
    }
  });

  test(`${name}: a slow, noisy deflection and release moves exactly one row`, (t) => {
    const noise = fc.array(fc.integer({ min: -950, max: 950 }), { minLength: 121, maxLength: 121 });
    const property = fc.property(noise, (jitter) => {
      const sim = open();
      let moves = 0;
      for (const [tick, counts] of jitter.entries()) {
        const before = sim.state.cursor;
        sim.stick(8192 + counts, 1000 + Math.abs(tick - 60) * 120 + counts);
        sim.step();
        if (sim.state.cursor !== before) moves++;
      }
      return moves === 1;
    });
    t.notThrows(() => fc.assert(property, { seed: 3, numRuns: 100 }));
  });

  test(`${name}: S2 does nothing`, (t) => {
    const sim = open();
    sim.press('s2');
    t.is(sim.state.screen, name);
  });
}

test('a stick that is already deflected when a menu opens does not move its cursor', (t) => {
  const sim = new Simulator(ironman);
  sim.stick('down');
  sim.step(70);
  t.is(sim.state.cursor, 0);
  sim.press('stick');
  sim.press('s1');
  t.like(sim.state, { screen: 'pause', cursor: 0 });
});

test('pressing the stick opens the row on that very tick', (t) => {
  for (const [row, screen] of ['game', 'instructions', 'scores'].entries()) {
    const sim = atMenu();
    for (let moves = 0; moves < row; moves++) flick(sim, 'down');
    sim.hold('stick');
    sim.step();
    t.is(sim.state.screen, screen);
  }
});

test('S1, and nothing else, leaves the instructions and the scores', (t) => {
  for (const [direction, screen] of [
    ['down', 'instructions'],
    ['up', 'scores'],
  ]) {
    const sim = atMenu();
    flick(sim, direction);
    for (const button of ['stick', 'stick', 's2']) sim.press(button);
    sim.step(500);
    t.is(sim.state.screen, screen);
    sim.hold('s1');
    sim.step();
    t.like(sim.state, { screen: 'menu', cursor: 0 });
  }
});

test('a button held down acts once', (t) => {
  const sim = inGame();
  sim.hold('s1');
  for (let tick = 0; tick < 10; tick++) {
    sim.step();
    t.is(sim.state.screen, 'pause');
  }
});

test('every menu row and each way back can be tapped', (t) => {
  const sim = atMenu();
  const screenAfter = (x, y) => {
    tapAt(sim, x, y);
    return sim.state.screen;
  };
  t.deepEqual(
    [screenAfter(8, 67), screenAfter(64, 67), screenAfter(64, 67), screenAfter(64, 120)],
    ['menu', 'instructions', 'instructions', 'menu'],
  );
  t.deepEqual(
    [screenAfter(111, 92), screenAfter(20, 115), screenAfter(16, 42), screenAfter(64, 67)],
    ['scores', 'menu', 'game', 'game'],
  );
  sim.press('s1');
  t.is(screenAfter(64, 67), 'game');
  sim.press('s1');
  t.is(screenAfter(64, 85), 'menu');
});

test('a mouse that only crosses a menu moves nothing, so a recording with one keeps its course', (t) => {
  const sim = atMenu();
  for (let y = 30; y < 90; y += 5) {
    sim.pointer(64, y);
    sim.step();
  }
  sim.press('stick');
  t.is(sim.state.screen, 'game');
});

test('a click on "S1: pause" pauses, one elsewhere on the scoreboard does not, and a hint selects', (t) => {
  const sim = inGame();
  tapAt(sim, 100, 90);
  t.is(sim.state.screen, 'game');
  tapAt(sim, 100, 120);
  t.is(sim.state.screen, 'pause');
  tapAt(sim, 50, 120);
  t.is(sim.state.screen, 'game');
});
