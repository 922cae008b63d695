import test from 'ava';
import { Simulator } from '../../../simulator/core/simulator.js';
import { gameOf, inputLogger } from '../../support/games.js';

const UP = { held: false, pressed: false };
const PRESSED = { held: true, pressed: true };
const HELD = { held: true, pressed: false };
const TAPPED = { held: false, pressed: true };

test('the stick stays where it is put, by name or by raw value', (t) => {
  const sim = new Simulator(inputLogger);
  sim.step();
  sim.stick('up-left');
  sim.step(2);
  sim.stick(100.4, 16383);
  sim.step();
  t.deepEqual(
    sim.state.log.map(({ joystick: { x, y } }) => [x, y]),
    [
      [8192, 8192],
      [0, 16383],
      [0, 16383],
      [100, 16383],
    ],
  );
});

test('press is one tick down and one tick up', (t) => {
  const sim = new Simulator(inputLogger);
  sim.press('s2');
  t.is(sim.ticks, 2);
  t.deepEqual(
    sim.state.log.map(({ buttons }) => buttons),
    [
      { s1: UP, s2: PRESSED, stick: UP },
      { s1: UP, s2: UP, stick: UP },
    ],
  );
});

test('a hold is pressed once, and a tap between ticks is seen once', (t) => {
  const sim = new Simulator(inputLogger);
  for (const calls of [['hold'], ['hold'], ['release'], ['hold', 'release'], []]) {
    for (const call of calls) sim[call]('s1');
    sim.step();
  }
  t.deepEqual(
    sim.state.log.map(({ buttons }) => buttons.s1),
    [PRESSED, HELD, UP, TAPPED, UP],
  );
});

test('the pointer is null until placed, and a touch that has left is still seen', (t) => {
  const sim = new Simulator(inputLogger);
  sim.step();
  sim.pointer(3.7, 4);
  sim.step();
  sim.pointer(5, 6, true);
  sim.pointer(null);
  sim.step(2);
  t.deepEqual(
    sim.state.log.map(({ pointer }) => pointer),
    [null, { x: 3, y: 4, ...UP }, { x: 5, y: 6, ...TAPPED }, null],
  );
});

test('it draws only when a picture is asked for, and once a tick', (t) => {
  let draws = 0;
  const sim = new Simulator(gameOf(() => ({ draw: (lcd) => lcd.clear(++draws) })));
  sim.step(100);
  t.is(draws, 0);
  t.deepEqual([sim.pixels.length, sim.pixels[0], sim.frame.length, draws], [16384, 1, 8, 1]);
  sim.step();
  t.is(sim.pixels[0], 2);
});

test('the palette is given as the LCD shows it, cut to RGB565', (t) => {
  const sim = new Simulator(gameOf(() => ({ draw: (lcd) => lcd.setPalette([0x123456]) })));
  t.deepEqual([sim.palette.length, sim.palette[0]], [16, 0x103452]);
});

test('a state that was read is not changed by later ticks', (t) => {
  const sim = new Simulator(inputLogger);
  const before = sim.state;
  sim.step();
  t.deepEqual(before.log, []);
});

test('a wrong argument is refused with what would be right', (t) => {
  const sim = new Simulator(inputLogger);
  t.throws(() => sim.stick('sideways'), {
    message: /"sideways" is not a stick position; use one of: center, left/,
  });
  t.throws(() => sim.stick(0, 16384), { message: 'y must be from 0 to 16383, not 16384' });
  t.throws(() => sim.press('toString'), { message: /is not a button; use one of: s1, s2, stick/ });
  t.throws(() => sim.pointer(NaN, 0), { message: 'x must be from 0 to 127, not NaN' });
  for (const ticks of [-1, 0.5, Infinity])
    t.throws(() => sim.step(ticks), { message: /whole number of ticks/ });
  t.throws(() => new Simulator(inputLogger, { seed: -1 }), { message: /a seed is a whole number/ });
  t.throws(() => new Simulator(Promise.resolve(inputLogger)), { message: /await loadGame/ });
  t.is(sim.ticks, 0);
});

test('a picture can be compared with the next one', (t) => {
  const sim = new Simulator(gameOf(() => ({ draw: (lcd) => lcd.clear(sim.ticks) })));
  const before = sim.pixels;
  sim.step(7);
  t.deepEqual([sim.pixels[0], before[0]], [7, 0]);
});
