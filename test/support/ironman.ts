import ironman from '../../firmware/games/ironman/index.js';
import { Simulator } from '../../simulator/core/simulator.js';
import { steer } from '../bots/ironman.js';

export function atMenu(options = {}) {
  const sim = new Simulator(ironman, options);
  sim.step(60);
  return sim;
}

/** On the round's first tick. */
export function inGame(options = {}) {
  const sim = atMenu(options);
  sim.press('stick');
  return sim;
}

export { flick } from './ui.js';

export function dodge(sim, ticks = 1) {
  for (let tick = 0; tick < ticks; tick++) {
    sim.stick(steer(sim.state));
    sim.step();
  }
  sim.stick('center');
}

/** Scores exactly this many, then flies into the next obstacle. Stops on the tick of the crash. */
export function crashWith(sim, score) {
  while (sim.state.score < score && sim.state.screen === 'game') dodge(sim);
  while (sim.state.screen === 'game') {
    const gap = sim.state.obstacles[0].x - sim.state.player.x;
    sim.stick(gap === 0 ? 'center' : gap > 0 ? 'right' : 'left');
    sim.step();
  }
  sim.stick('center');
}
