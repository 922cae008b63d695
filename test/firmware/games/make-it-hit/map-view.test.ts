import test from 'ava';
import fc from 'fast-check';
import { COLOUR } from '../../../../firmware/games/make-it-hit/art.js';
import { MapView } from '../../../../firmware/games/make-it-hit/map-view.js';
import { THEMES } from '../../../../firmware/games/make-it-hit/themes.js';
import { Framebuffer } from '../../../../hal/framebuffer.js';
import { circle, levelWith, rect, target, triangle } from '../../../support/make-it-hit.js';

const ROOM = { left: 0, top: 10, width: 128, height: 108 };

function picture(level, hasBall = false, theme = THEMES.night) {
  const frame = new Framebuffer();
  frame.render({
    draw(lcd) {
      const map = new MapView(level, ROOM);
      map.paint(lcd, theme);
      if (hasBall) map.drawBall(lcd, level.ball);
    },
  });
  return frame.pixels;
}

/** The pixels that differ from those of the same map with nothing in it. */
function marksOf(level, hasBall) {
  const [empty, full] = [picture({ ...level, objects: [], targets: [] }), picture(level, hasBall)];
  return [...full.keys()]
    .filter((at) => full[at] !== empty[at])
    .map((at) => ({ x: at % 128, y: at >> 7, colour: full[at] }));
}

/** The colour of the rim, and then all of them. */
function coloursOf(level) {
  const colours = marksOf(level).map(({ colour }) => colour);
  return `${colours[0]} ${[...new Set(colours)].sort()}`;
}

const anySide = fc.oneof(
  fc.integer({ min: 30, max: 2000 }),
  fc.integer({ min: 2000, max: 100_000 }),
);

test('any map stays in its room, and its smallest ball, target and object all show', (t) => {
  const property = fc.property(
    anySide,
    anySide,
    fc.integer({ min: 0, max: 359 }),
    (width, height, angle) => {
      const [x, y] = [width >> 1, height >> 1];
      const map = levelWith({ width, height, border: 0, ball: { x, y, radius: 1 } });
      const { box } = new MapView(map, ROOM);
      const speck = triangle([
        [x, y],
        [x + 1, y],
        [x, y + 1],
      ]);
      const fills = box.width === ROOM.width || box.height === ROOM.height;
      return (
        fills &&
        box.left >= 0 &&
        box.top >= ROOM.top &&
        box.width <= 128 &&
        box.height <= 108 &&
        marksOf(map, true).length >= 5 &&
        marksOf({ ...map, targets: [target(circle(x, y, 0))] }).length >= 5 &&
        marksOf({ ...map, targets: [target(rect(x, y, 1, 1, angle))] }).length >= 5 &&
        marksOf({ ...map, targets: [target(speck)] }).length >= 5 &&
        marksOf({ ...map, objects: [speck] }).length >= 1 &&
        marksOf({ ...map, objects: [rect(x, y, 0, 1, angle)] }).length >= 1
      );
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 6, numRuns: 60 }));
});

test('a wall far thinner than a pixel is drawn without a gap, at any angle', (t) => {
  for (let angle = 0; angle < 180; angle += 7.5) {
    const objects = [rect(5000, 5000, 6000, 1, angle)];
    const marks = marksOf(levelWith({ width: 10_000, height: 10_000, objects }));
    const axis = angle <= 45 || angle >= 135 ? 'x' : 'y';
    const places = new Set(marks.map((mark) => mark[axis]));
    t.true(
      places.size >= 45 && places.size === Math.max(...places) - Math.min(...places) + 1,
      `${angle}°`,
    );
  }
});

test('each kind of object and target has colours of its own, large or tiny', (t) => {
  for (const size of [1, 60]) {
    const shape = (more) => rect(250, 250, 200, size, 0, more);
    const objects = [0, 9, -9].flatMap((mass) =>
      [true, false].map((colliding) => [shape({ mass, colliding })]),
    );
    const targets = [
      [9, true],
      [9, false],
      [-9, false],
    ].flatMap(([points, final]) =>
      [true, false].map((colliding) => [target(shape(), points, { final, colliding })]),
    );
    const looks = [
      ...objects.map((each) => coloursOf(levelWith({ objects: each }))),
      ...targets.map((each) => coloursOf(levelWith({ targets: each }))),
    ];
    t.is(new Set(looks).size, 12, `${size} units thick`);
  }
});

test('a mass is coloured by what it does to this ball', (t) => {
  const isViolet = (mass) =>
    marksOf(levelWith({ ball: { mass }, objects: [circle(250, 250, 30, { mass: 9 })] })).some(
      ({ colour }) => colour === COLOUR.violet,
    );
  t.deepEqual([isViolet(1), isViolet(-1)], [true, false]);
});

test('a sliver of a triangle is drawn to its tip without a gap, whatever its reflection', (t) => {
  for (const reflection of [0, 1, 2]) {
    for (let y = 100; y <= 400; y += 25) {
      const objects = [
        triangle(
          [
            [100, 100],
            [400, y],
            [400, y + 1],
          ],
          { reflection },
        ),
      ];
      t.true(new Set(marksOf(levelWith({ objects })).map(({ x }) => x)).size >= 65, `${y}`);
    }
  }
});

test('in every theme, any two meanings differ in pattern or brightness, with no help from hue', (t) => {
  const disc = (more) => circle(250, 250, 28, more);
  const objects = [
    {},
    { reflection: 0 },
    { reflection: 2 },
    { colliding: false },
    { mass: 1 },
    { mass: -1 },
  ];
  const contents = [
    {},
    ...objects.map((more) => ({ objects: [disc(more)] })),
    ...[
      [1, true],
      [1, false],
      [-1, false],
    ].map(([points, final]) => ({ targets: [target(disc(), points, { final })] })),
  ];
  const greyOf = (rgb) => 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255);
  for (const theme of Object.values(THEMES)) {
    const greys = contents.map((each) =>
      Array.from(picture(levelWith(each), false, theme), (slot) => greyOf(theme.palette[slot])),
    );
    for (const [at, one] of greys.entries()) {
      for (const [otherAt, other] of greys.slice(0, at).entries()) {
        // The disc has about 110 pixels.
        const unlike = one.filter((grey, pixel) => Math.abs(grey - other[pixel]) > 32).length;
        t.true(unlike >= 15, `${theme.label}: ${otherAt} and ${at} differ in ${unlike} pixels`);
      }
    }
  }
});
