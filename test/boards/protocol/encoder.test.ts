// That the operations make the right picture is tested against the C decoder, in ../device.

import { deflateRawSync } from 'node:zlib';
import test from 'ava';
import { PictureEncoder } from '../../../boards/protocol/picture/encoder.js';
import ironman from '../../../firmware/games/ironman/index.js';
import { Random } from '../../../firmware/index.js';
import { Simulator } from '../../../simulator/core/simulator.js';
import { steer } from '../../bots/ironman.js';

const BUFFERED = { canMove: true, canRepeat: true, canRecolour: true, canStencil: true };
const STREAMING = { canMove: false, canRepeat: false, canRecolour: false };
const RAMP = Uint16Array.from({ length: 16 }, (_, slot) => slot * 4000);

function frameOf(slotAt, palette = RAMP) {
  const pixels = Uint8Array.from({ length: 16384 }, (_, at) => slotAt(at % 128, at >> 7));
  return { pixels, palette };
}

function lastOperations(capabilities, ...frames) {
  const encoder = new PictureEncoder(capabilities);
  const operations = frames.map((frame) => encoder.encode(frame)).at(-1);
  return Buffer.concat(operations.split(249));
}

const random = new Random(1);
const texture = Array.from({ length: 256 * 256 }, () => random.int(0, 15));
const scrolled = (dx, dy) => frameOf((x, y) => texture[(y + dy + 8) * 256 + x + dx + 8]);

test('the same picture again takes nothing, and one pixel takes a window, a run and a show', (t) => {
  const plain = frameOf(() => 3);
  const dotted = frameOf((x, y) => (x === 100 && y === 50 ? 9 : 3));
  for (const capabilities of [BUFFERED, STREAMING]) {
    t.is(lastOperations(capabilities, plain, plain).length, 0);
    t.is(lastOperations(capabilities, plain, dotted).toString('hex'), 'f06432010109f2');
  }
});

test('scrolling noise takes one move and little more than its new pixels, in any direction', (t) => {
  for (const [dx, dy] of [
    [1, 0],
    [-3, 0],
    [0, 2],
    [0, -8],
    [2, 1],
    [-8, -8],
  ]) {
    const newPixels = 16384 - (128 - Math.abs(dx)) * (128 - Math.abs(dy));
    const operations = lastOperations(BUFFERED, scrolled(0, 0), scrolled(dx, dy));
    t.is(operations[0], 0xf3);
    t.true(operations.length < 0.55 * newPixels + 25, `${operations.length} for ${dx}, ${dy}`);
  }
});

test('a new colour is all that a board with a picture needs; another gets its pixels again', (t) => {
  const slotAt = (x, y) => (y === 5 && x < 4 ? 2 : 0);
  const frames = [frameOf(slotAt), frameOf(slotAt, RAMP.with(2, 0x1234))];
  t.is(lastOperations(BUFFERED, ...frames).toString('hex'), 'f1023412f2');
  t.is(lastOperations(STREAMING, ...frames).toString('hex'), 'f1023412f00005040132f2');
});

test('two colours take a bit a pixel on a board that has stencils, and never go so to another', (t) => {
  const frames = [frameOf(() => 0), frameOf((x, y) => (y === 0 && x < 16 ? 2 + (x % 2) : 0))];
  const hexFor = (canStencil) =>
    lastOperations({ ...STREAMING, canStencil }, ...frames).toString('hex');
  t.is(hexFor(true), 'f000001001f5235555f2');
  t.is(hexFor(false), `f000001001c6${'23'.repeat(8)}f2`);
});

test('a whole screen of noise takes under 0.8 s at 115200 baud', (t) => {
  t.true(lastOperations(STREAMING, scrolled(0, 0)).length * (256 / 249) < 0.8 * 11520);
});

test('Ironman in play takes fewer bytes than deflate with the last frame as its dictionary', (t) => {
  const sim = new Simulator(ironman);
  const encoder = new PictureEncoder(BUFFERED);
  sim.step(60);
  sim.press('stick');
  encoder.encode(sim.picture);
  let [own, deflated] = [0, 0];
  for (let tick = 0; tick < 200; tick++) {
    const dictionary = sim.pixels;
    sim.stick(steer(sim.state));
    sim.step();
    own += encoder.encode(sim.picture).byteLength;
    deflated += deflateRawSync(sim.pixels, { level: 9, dictionary }).length;
  }
  t.true(own / 200 < 60, `${own / 200} bytes a frame`);
  t.true(own < deflated / 4);
});
