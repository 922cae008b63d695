import test from 'ava';
import fc from 'fast-check';
import ironman from '../../../../firmware/games/ironman/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { steer } from '../../../bots/ironman.js';
import { inGame } from '../../../support/ironman.js';

test('a bot survives 200 obstacles on each of 500 seeds', (t) => {
  for (let seed = 1; seed <= 500; seed++) {
    const sim = inGame({ seed });
    let { state } = sim;
    while (state.screen === 'game' && state.score < 200) {
      const move = steer(state);
      const [{ x, y }] = state.obstacles;
      sim.stick(move);
      // It looks again only when it is clear of the obstacle, or the obstacle has gone.
      const ticksToClear = move === 'left' ? state.player.x - x + 16 : x + 16 - state.player.x;
      sim.step(move === 'center' ? 128 - y : ticksToClear);
      state = sim.state;
    }
    t.like(state, { screen: 'game', score: 200 }, `seed ${seed}`);
  }
});

test('under random input, drawing every tick changes nothing and no frame depends on the last', (t) => {
  const move = fc.record({
    stick: fc.constantFrom('center', 'center', 'left', 'right', 'up', 'down'),
    button: fc.constantFrom(null, null, 'stick', 'stick', 's1'),
    ticks: fc.integer({ min: 1, max: 90 }),
  });
  const screens = new Set();
  const property = fc.property(
    fc.nat(),
    fc.array(move, { minLength: 40, maxLength: 40 }),
    (seed, moves) => {
      const [drawn, undrawn] = [true, false].map((isDrawn) => {
        const sim = new Simulator(ironman, { seed });
        for (const { stick, button, ticks } of moves) {
          sim.stick(stick);
          if (button) sim.press(button);
          for (let tick = 0; tick < ticks; tick++) {
            sim.step();
            if (isDrawn && sim.pixels) screens.add(sim.state.screen);
          }
        }
        return JSON.stringify([sim.state, sim.frame, sim.storage, sim.led, sim.tone]);
      });
      return drawn === undrawn;
    },
  );
  fc.assert(property, { seed: 4, numRuns: 40 });
  t.is(screens.size, 7);
});
