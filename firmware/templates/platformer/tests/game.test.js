// A test in code can look at the game and decide what to do next. "npm test" runs it.

import test from 'ava';
import { loadGame, Simulator } from 'boostercade/simulator';

const game = await loadGame('./game.ts');

function heightOfJump(heldTicks) {
  const sim = new Simulator(game);
  sim.press('stick');
  const groundY = sim.state.fox.y;
  sim.hold('s2');
  do {
    sim.step();
    if (--heldTicks === 0) sim.release('s2');
  } while (sim.state.fox.speedY < 0);
  return groundY - sim.state.fox.y;
}

test('a jump that is held clears four tiles, and a tap does not', (t) => {
  t.true(heightOfJump(20) > 32);
  t.true(heightOfJump(1) < 32);
});
