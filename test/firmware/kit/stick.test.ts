import test from 'ava';
import { Stick } from '../../../firmware/kit/stick.js';

/** The stick's x and flickX after each reading, given as an offset from the centre. */
function follow(...offsets) {
  const joystick = { x: 8192, y: 8192 };
  const stick = new Stick(joystick);
  return offsets.map((offset) => {
    joystick.x = 8192 + offset;
    stick.update();
    return [stick.x, stick.flickX];
  });
}

test('a deflection starts at 4000 ADC counts, the edge of the dead zone, and lasts until back within 2000', (t) => {
  t.deepEqual(follow(3999, 4000, 2001, 2000, 3999), [
    [0, 0],
    [1, 1],
    [1, 0],
    [0, 0],
    [0, 0],
  ]);
  t.deepEqual(follow(-3999, -4000, -2001, -2000), [
    [0, 0],
    [-1, -1],
    [-1, 0],
    [0, 0],
  ]);
});

test('springing past the centre changes the direction but is no flick', (t) => {
  t.deepEqual(follow(8000, -5000, 0, -5000), [
    [1, 1],
    [-1, 0],
    [0, 0],
    [-1, -1],
  ]);
});

test('up is -1, as on the LCD', (t) => {
  const stick = new Stick({ x: 8192, y: 16383 });
  stick.update();
  t.deepEqual([stick.x, stick.y, stick.flickY], [0, -1, -1]);
});
