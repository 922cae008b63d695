import { DEFAULT_PALETTE, Screens, themeFor, Ui } from '../../firmware/index.js';
import { Simulator } from '../../simulator/core/simulator.js';
import { gameOf } from './games.js';

/** A screen that only has a name. */
export const screenNamed = (name) => ({ name, update() {}, draw() {} });

/** Runs the screen that `first(ui, hal)` gives. */
export function uiSim(first, options) {
  const game = gameOf((hal) => {
    const ui = new Ui(hal, themeFor(DEFAULT_PALETTE));
    const screens = new Screens(first(ui, hal));
    return {
      update: () => ui.update(screens),
      draw: (lcd) => screens.draw(lcd),
      inspect: () => ({ screen: screens.current.name, cursor: screens.current.cursor ?? null }),
    };
  });
  return new Simulator(game, options);
}

export function flick(sim, ...directions) {
  for (const direction of directions) {
    sim.stick(direction);
    sim.step();
    sim.stick('center');
    sim.step();
  }
}

/** As a finger does it: the pointer is there only while it is down. */
export function tapAt(sim, x, y) {
  sim.pointer(x, y, true);
  sim.step();
  sim.pointer(null);
  sim.step();
}

/** Clicks, waits out a double click, and gives the screen's name. */
export function click(sim, x, y) {
  sim.pointer(x, y, true);
  sim.step();
  sim.pointer(x, y, false);
  sim.step(9);
  return sim.state.screen;
}
