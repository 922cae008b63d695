import { defineGame } from '../../firmware/index.js';

/** A game from only the parts that a test cares about. */
export function gameOf(create) {
  return defineGame('test', (hal) => ({
    update() {},
    draw() {},
    inspect: () => ({ screen: 'test' }),
    ...create(hal),
  }));
}

/** Its state is the list of what the HAL showed it on each tick. */
export const inputLogger = gameOf((hal) => {
  const log = [];
  return {
    update() {
      const { joystick, buttons, pointer } = hal;
      log.push(structuredClone({ joystick, buttons, pointer }));
    },
    inspect: () => ({ screen: 'test', log }),
  };
});
