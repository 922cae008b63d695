import test from 'ava';
import { Colour, DEFAULT_PALETTE, Random } from '../../../../firmware/index.js';
import { ColourMatcher } from '../../../../simulator/formats/convert/colour-matcher.js';
import { toConstantFrameRate } from '../../../../simulator/formats/convert/frame-rate.js';
import { makePalette } from '../../../../simulator/formats/convert/make-palette.js';
import {
  describeMerging,
  ditherToSlots,
  toSlots,
} from '../../../../simulator/formats/convert/to-slots.js';
import { grey, imageOf, opaque } from '../../../support/art.js';

const rowOf = (...colours) => imageOf(colours.length, 1, (x) => opaque(colours[x]));
const standard = new ColourMatcher(DEFAULT_PALETTE);

test('exact colours stay exact, even a step apart; of equal slots the lowest is taken', (t) => {
  const matcher = new ColourMatcher([0x555555, 0x555555, 0x555556, 0x555455]);
  t.deepEqual([...toSlots(rowOf(0x555455, 0x555556, 0x555555), matcher)], [3, 2, 0]);
});

test('matching goes by how colours look', (t) => {
  const named = {
    16711680: 'red',
    65280: 'brightGreen',
    255: 'blue',
    16777088: 'brightYellow',
    65535: 'brightCyan',
  };
  for (const [rgb, name] of Object.entries(named))
    t.is(standard.slotOf(Number(rgb)), Colour[name], name);
  const slotsOfGreys = new Set(
    Array.from({ length: 256 }, (_, level) => standard.slotOf(level * 0x010101)),
  );
  t.deepEqual(
    [...slotsOfGreys],
    [Colour.black, Colour.brightBlack, Colour.white, Colour.brightWhite],
  );
  // By distance in RGB the first is nearer, but it is plainly green and the second is grey too.
  t.is(new ColourMatcher([0x70a870, 0xa0a0a0]).slotOf(0x808080), 1);
  t.is(new ColourMatcher([0x000000, 0x4d4d4d]).slotOf(0x1c1c1c), 0);
});

test('less than half opaque is transparent, and the rest is not darkened', (t) => {
  const image = imageOf(3, 1, (x) => 0xf2f2f200 + [0, 127, 128][x]);
  for (const convert of [toSlots, ditherToSlots])
    t.deepEqual([...convert(image, standard)], [31, 31, 15]);
});

test('dithering keeps the average, and leaves colours of the palette alone', (t) => {
  const matcher = new ColourMatcher([0x000000, 0xffffff]);
  for (const level of [30, 128, 200]) {
    const image = imageOf(64, 65, (_, y) => grey(y === 64 ? 0 : level));
    const slots = ditherToSlots(image, matcher);
    t.true(
      Math.abs((255 * slots.reduce((sum, slot) => sum + slot)) / 4096 - level) < 5,
      `level ${level}`,
    );
    t.false(slots.subarray(4096).includes(1));
  }
});

test('merging is told with an example, and only when it happens', (t) => {
  t.is(describeMerging([rowOf(0xff0000, 0x0000ff, 0xff0000)], standard), undefined);
  t.is(
    describeMerging([rowOf(0xff0000, 0x0000ff), rowOf(0xe00000)], standard),
    '3 colours were merged into 2: for one, ff0000 and e00000 both became slot 4, c50f1f',
  );
  t.regex(
    describeMerging([imageOf(64, 64, (x, y) => opaque(x * 1024 + y))], standard),
    /^over 1000 colours/,
  );
});

test('a picture with 16 colours or fewer gets exactly those, darkest first', (t) => {
  const art = imageOf(4, 1, (x) => [0xffffffff, 0x101011ff, 0x101010ff, 0xff000000][x]);
  t.deepEqual(makePalette([art], [rowOf(0x123456)]), [0x101010, 0x101011, 0xffffff]);
});

test('16 clouds of colour, of very different sizes, each get a slot near their middle', (t) => {
  const random = new Random(1);
  const centres = DEFAULT_PALETTE.map((rgb) =>
    [16, 8, 0].map((shift) => Math.min(Math.max((rgb >> shift) & 0xff, 20), 240)),
  );
  for (const spread of [2, 4]) {
    const image = imageOf(128, 128, (x) =>
      opaque(
        centres[x < 64 ? x >> 2 : 3].reduce(
          (rgb, level) => rgb * 256 + level + random.int(-spread, spread),
          0,
        ),
      ),
    );
    const palette = makePalette([image], [image]);
    const isNear = (centre) =>
      palette.some((rgb) =>
        centre.every((level, at) => Math.abs(((rgb >> (16 - 8 * at)) & 0xff) - level) <= 2),
      );
    t.deepEqual(
      centres.filter((centre) => !isNear(centre)),
      [],
    );
  }
});

test('a ramp gets 16 evenly used steps', (t) => {
  const ramp = imageOf(256, 1, grey);
  const slots = toSlots(ramp, new ColourMatcher(makePalette([ramp], [ramp])));
  const uses = Array.from(
    { length: 16 },
    (_, slot) => slots.filter((each) => each === slot).length,
  );
  t.true(Math.min(...uses) >= 12 && Math.max(...uses) <= 22, `${uses}`);
});

test("a GIF's delays become the lowest whole rate that keeps them", (t) => {
  for (const [delaysMs, fps, repeats] of [
    [[100, 100, 100], 10, [1, 1, 1]],
    [[70, 70], 14, [1, 1]],
    [[30, 30, 40], 30, [1, 1, 1]],
    [[80, 90, 80, 80], 12, [1, 1, 1, 1]],
    [[100, 300, 200], 10, [1, 3, 2]],
    [[100, 150], 20, [2, 3]],
    [[400, 400], 5, [2, 2]],
    [[3000, 3000], 1, [3, 3]],
  ]) {
    t.deepEqual(toConstantFrameRate(delaysMs), { fps, repeats });
  }
});
