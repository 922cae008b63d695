import test from 'ava';
import { Screens } from '../../../../firmware/index.js';

test('a screen is drawn at tick 0 and updated from tick 1, each time that it is entered', (t) => {
  const calls = [];
  const screenOf = (name, next) => ({
    name,
    update(ticks) {
      calls.push(`${name} update ${ticks}`);
      return ticks === 2 ? next() : undefined;
    },
    draw: (_, ticks) => calls.push(`${name} draw ${ticks}`),
  });
  const a = screenOf('a', () => b);
  const b = screenOf('b', () => a);
  const screens = new Screens(a);
  for (let tick = 0; tick < 4; tick++) {
    screens.update();
    screens.draw(null);
  }
  t.is(
    calls.join(', '),
    'a update 1, a draw 1, a update 2, b draw 0, b update 1, b draw 1, b update 2, a draw 0',
  );
  t.is(screens.current, a);
});
