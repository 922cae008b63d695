// A test in code can look at the game and decide what to do next. "npm test" runs it.

import test from 'ava';
import { loadGame, Simulator } from 'boostercade/simulator';

const game = await loadGame('./game.ts');

test('a robot that follows the star catches it, with a beep and a green light', (t) => {
  const sim = new Simulator(game, { seed: 7 });
  sim.press('stick');

  while (sim.state.score === 0 && sim.ticks < 200) {
    const { player, star } = sim.state;
    sim.stick(star.x < player.x ? 'left' : 'right');
    sim.step();
  }

  t.like(sim.state, { score: 1, lives: 3 });
  t.is(sim.tone, 880);
  t.true(sim.led.green);
});
