import test from 'ava';
import { Camera } from '../../../firmware/kit/camera.js';
import { visibleArea } from '../../../firmware/kit/view.js';
import { Framebuffer } from '../../../hal/framebuffer.js';
import { drawn } from '../../support/pictures.js';

const WORLD = { width: 1000, height: 300 };
const lcd = new Framebuffer();
const placeOf = ({ x, y }) => [x, y];
const shown = (camera, parallax) => placeOf(visibleArea(camera.view(lcd, parallax)));

test('it starts on its target, and keeps it on one pixel of the LCD as it moves', (t) => {
  const hero = { x: 200, y: 100, width: 8, height: 8 };
  const camera = new Camera({ follow: hero });
  for (let tick = 0; tick < 20; tick++) {
    const pixels = drawn((screen) => camera.view(screen).drawPixel(hero.x, hero.y, 1));
    t.is(pixels.indexOf(1), 60 * 128 + 60);
    hero.x += 0.7;
    hero.y -= 13.3;
    camera.update();
  }
});

test("it stops at the world's edges, and centres a world that is smaller than the LCD", (t) => {
  const at = (x, y, within) => placeOf(new Camera({ follow: { x, y }, within }));
  t.deepEqual(at(-50, 5, WORLD), [0, 0]);
  t.deepEqual(at(990, 999, WORLD), [872, 172]);
  t.deepEqual(at(0, 0, { x: 40, y: -500, ...WORLD }), [40, -328]);
  t.deepEqual(at(90, 90, { width: 100, height: 128 }), [-14, 0]);
});

test('slack lets the target stray, and speed limits a pan to a new target', (t) => {
  const hero = { x: 264, y: 164 };
  const camera = new Camera({ follow: hero, slackX: 10, speed: 4 });
  const after = (change) => {
    change();
    camera.update();
    return placeOf(camera);
  };
  t.deepEqual(
    [
      after(() => Object.assign(hero, { x: 274 })),
      after(() => Object.assign(hero, { x: 277, y: 165 })),
      after(() => Object.assign(camera, { target: { x: 0, y: 999 } })),
      after(() => Object.assign(camera, { target: undefined })),
    ],
    [
      [200, 100],
      [203, 101],
      [199, 105],
      [199, 105],
    ],
  );
});

test('a shake moves every frame, dies away, and never looks past an edge', (t) => {
  for (const follow of [
    { x: 500, y: 150 },
    { x: 0, y: 300 },
  ]) {
    const camera = new Camera({ follow, within: WORLD });
    const rest = placeOf(camera);
    camera.shake(4, 8);
    camera.shake(1, 50);
    const offsets = Array.from({ length: 10 }, () => {
      camera.update();
      const [x, y] = shown(camera);
      t.true(x >= 0 && y <= 172);
      return Math.max(Math.abs(x - rest[0]), Math.abs(y - rest[1]));
    });
    t.deepEqual(offsets, [4, 4, 3, 3, 2, 2, 1, 1, 0, 0]);
    t.deepEqual(placeOf(camera), rest);
  }
});

test('a world of just one screen shakes too', (t) => {
  const camera = new Camera({ within: { width: 128, height: 128 } });
  camera.shake(2, 4);
  camera.update();
  t.notDeepEqual(shown(camera), [0, 0]);
});

test('parallax scrolls slower, and a viewport moves the middle and the pointer', (t) => {
  const follow = { x: 300, y: 200 };
  t.deepEqual(shown(new Camera({ follow }), 0.5), [118, 68]);
  const camera = new Camera({ follow, viewport: { x: 0, y: 28, width: 128, height: 100 } });
  t.is(drawn((screen) => camera.view(screen).drawPixel(300, 200, 1)).indexOf(1), 78 * 128 + 64);
  t.deepEqual(camera.toWorld({ x: 64, y: 78 }), follow);
});

test('a target with no place is an error, not a blank screen', (t) => {
  t.throws(() => new Camera({ follow: { left: 1 } }), { message: /an x and a y/ });
  t.throws(() => new Camera({ x: 1, y: 2 }), { message: /new Camera\(\{ follow: hero/ });
  t.throws(() => new Camera({ within: {} }), { message: /^within needs a width/ });
});

test('a speed under a pixel a tick is kept on average', (t) => {
  const camera = new Camera({ speed: 0.25 });
  camera.target = { x: 500, y: 64 };
  for (let tick = 0; tick < 20; tick++) camera.update();
  t.deepEqual(placeOf(camera), [5, 0]);
});
