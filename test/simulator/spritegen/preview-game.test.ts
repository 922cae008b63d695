import test from 'ava';
import { Simulator } from '../../../simulator/core/simulator.js';
import { previewGame } from '../../../simulator/spritegen/preview-game.js';
import { rowsOf } from '../../support/pictures.js';

const palette = [0xffffff, 0x000000, ...Array(14).fill(0x101010)];
const pictureOf = (width, fps, ...frames) => ({
  width,
  height: frames[0].length / width,
  fps,
  palette,
  frames: frames.map((f) => Uint8Array.from(f)),
});
const middle = (sim) => rowsOf(sim.pixels, 62, 62, 4, 4);

test('it plays the picture in the middle, on the colour that it stands out from most', (t) => {
  const sim = new Simulator(
    previewGame({ picture: pictureOf(2, 10, [1, 31, 31, 2], [2, 2, 31, 31]) }),
  );
  t.deepEqual(middle(sim), ['....', '.1..', '..2.', '....']);
  sim.step(2);
  t.deepEqual(middle(sim), ['....', '.22.', '....', '....']);
  sim.press('s1');
  sim.press('stick');
  sim.press('s2');
  t.deepEqual(middle(sim), ['2222', '2222', '1111', '1111']);
});

test('a new picture shows on the next tick, and a bad save is said over the last good one', (t) => {
  const status = { picture: undefined, hasFailed: true };
  const sim = new Simulator(previewGame(status));
  const empty = sim.frame;
  Object.assign(status, { picture: pictureOf(2, null, [1, 1, 1, 1]), hasFailed: false });
  sim.step();
  const good = sim.frame;
  status.hasFailed = true;
  sim.step();
  t.is(new Set([empty, good, sim.frame]).size, 3);
  t.deepEqual(middle(sim), ['....', '.11.', '.11.', '....']);
});

test('the stick pans a picture that is wider than the LCD, as far as its edges', (t) => {
  const sim = new Simulator(
    previewGame({ picture: pictureOf(201, null, [2, ...Array(199).fill(1), 2]) }),
  );
  for (const [position, x] of [
    ['left', 0],
    ['down-right', 127],
  ]) {
    sim.stick(position);
    sim.step(30);
    t.is(sim.pixels.subarray(63 * 128, 64 * 128).indexOf(2), x);
    t.false(sim.pixels.subarray(63 * 128, 64 * 128).includes(0));
  }
});
