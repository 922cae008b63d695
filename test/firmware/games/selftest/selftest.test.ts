import test from 'ava';
import selftest from '../../../../firmware/games/selftest/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';

const colourAt = (sim, x, y) => sim.palette[sim.pixels[y * 128 + x]];

test('it marks the outermost pixels and no others, and its bars are pure colours', (t) => {
  const sim = new Simulator(selftest);
  for (const [x, y] of [
    [64, 0],
    [64, 127],
    [0, 64],
    [127, 64],
  ])
    t.is(colourAt(sim, x, y), 0xffffff);
  for (const [x, y] of [
    [64, 1],
    [64, 126],
    [1, 64],
    [126, 64],
  ])
    t.is(colourAt(sim, x, y), 0);
  t.deepEqual(
    [10, 64, 118].map((x) => colourAt(sim, x, 18)),
    [0xff0000, 0x00ff00, 0x0000ff],
  );
});

test('the dot follows the raw stick to the corners of its box', (t) => {
  const sim = new Simulator(selftest);
  for (const [position, x, y] of [
    ['up-left', 7, 42],
    ['down-right', 57, 92],
    ['center', 32, 67],
  ]) {
    sim.stick(position);
    sim.step();
    t.is(colourAt(sim, x, y), 0xffff00, position);
  }
  sim.stick(123, 16000);
  sim.step();
  t.deepEqual(sim.state.stick, { x: 123, y: 16000 });
});

test('each button is counted, lights its own colour and sounds its own note, even when tapped', (t) => {
  const sim = new Simulator(selftest);
  for (const [button, colour, hz] of [
    ['s1', 'red', 440],
    ['s2', 'green', 660],
    ['stick', 'blue', 880],
  ]) {
    sim.hold(button);
    sim.release(button);
    sim.step();
    t.deepEqual(sim.led, { red: false, green: false, blue: false, [colour]: true });
    t.is(sim.tone, hz);
  }
  sim.step();
  t.deepEqual([sim.state.presses, sim.tone], [{ s1: 1, s2: 1, stick: 1 }, 0]);
});
