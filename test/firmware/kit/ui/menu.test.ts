import test from 'ava';
import { Menu, Stick } from '../../../../firmware/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { gameOf } from '../../../support/games.js';

function menuSim(firstRow) {
  return new Simulator(
    gameOf((hal) => {
      const stick = new Stick(hal.joystick);
      const menu = new Menu(['a', 'b', 'c'], firstRow);
      const chosen = [];
      return {
        update() {
          stick.update();
          const item = menu.update(stick, hal.buttons, hal.pointer);
          if (item) chosen.push(item);
        },
        inspect: () => ({ screen: 'menu', cursor: menu.cursor, chosen }),
      };
    }),
  );
}

const ROW = { x: 20, y: 40, width: 60, height: 12 };

function point(sim, ...pointer) {
  sim.pointer(...pointer);
  sim.step();
  return sim.state;
}

test('the cursor follows a pointer that moves, and the stick while it lies still', (t) => {
  const sim = menuSim(ROW);
  t.is(point(sim, 30, 70).cursor, 0, 'it was there before the menu');
  t.is(point(sim, 31, 70).cursor, 2);
  sim.stick('up');
  sim.step(3);
  t.like(sim.state, { cursor: 1, chosen: [] });
});

test('a tap chooses the row under it, once, and nothing outside the rows', (t) => {
  const sim = menuSim(ROW);
  for (const [x, y] of [
    [20, 52],
    [79, 75],
    [19, 45],
    [80, 45],
    [30, 39],
    [30, 76],
  ]) {
    point(sim, x, y, true);
    sim.step(2);
    point(sim, null);
  }
  t.deepEqual(sim.state.chosen, ['b', 'c']);
});

test('a menu that is given a pointer must know where it is', (t) => {
  t.throws(() => menuSim().step(), { message: /give its top row, as in new Menu\(items, / });
});
