import test from 'ava';
import { fontsIn } from '../../../../boards/emulator/fonts/find-fonts.js';
import { Random } from '../../../../firmware/kit/random.js';
import { readFirmwareImage } from '../../../../simulator/formats/firmware-image.js';
import { TextReader } from '../../../../simulator/screen/text-reader.js';
import { fileWith } from '../../../support/files.js';
import { elfOf, halfwords, program, words } from '../../../support/images.js';
import { canvasOf, fontLike, letter } from '../../../support/lettering.js';

const BASE = 0x1000;
/** Tall, so that it has the long runs that grlib packs in eights. */
const TALL = fontLike({ height: 20, top: 8, margin: 2 });
const FIVE_BY_SEVEN = fontLike({ height: 8, width: 6 });

function packBits(ink) {
  return Array.from({ length: Math.ceil(ink.length / 8) }, (_, byte) =>
    [...Array(8).keys()].reduce((bits, bit) => 2 * bits + (ink[8 * byte + bit] ?? 0), 0),
  );
}

function packRuns(ink) {
  return [...ink.join('').matchAll(/((?:0{8}){2,})|(0{0,15})(1{0,15})/g)].flatMap(
    ([all, long, off, on]) =>
      long ? [0, long.length / 8] : all ? [off.length * 16 + on.length] : [],
  );
}

/** The structure, and then what it points at. */
function grlibFont(font, { isPacked = false, isEx = false, maxWidth = 7 } = {}) {
  const glyphs = font.map(({ width, ink }) => {
    const bytes = (isPacked ? packRuns : packBits)(ink);
    return Buffer.from([bytes.length + 2, width, ...bytes]);
  });
  const offsets = glyphs.map((_, at) => Buffer.concat(glyphs.slice(0, at)).length);
  const table = halfwords(...offsets, ...Array(96 - offsets.length).fill(0));
  const start = [(isEx ? 0x80 : 0) + Number(isPacked), maxWidth, font[0].height, 1];
  const range = [font[0], font.at(-1)].map(({ character }) => character.charCodeAt(0));
  const structure = isEx
    ? [Buffer.from([...start, ...range, 0, 0]), words(BASE + 16, BASE + 208), table]
    : [Buffer.from(start), table, words(BASE + 200)];
  return Buffer.concat([...structure, ...glyphs]);
}

const columnsOf = (font) =>
  Buffer.from(
    font.flatMap(({ ink, width }) =>
      [0, 1, 2, 3, 4].map((x) =>
        [...Array(8).keys()].reduce((bits, y) => bits | (ink[y * width + x] << y), 0),
      ),
    ),
  );

const fontsOf = (bytes) => fontsIn({ segments: [{ address: BASE, bytes }], functions: [] });

for (const isPacked of [false, true]) {
  test(`a grlib font is found with no symbol, ${isPacked ? 'compressed' : 'plain'}`, (t) => {
    t.deepEqual(fontsOf(grlibFont(TALL, { isPacked })), [TALL]);
    const digits = TALL.slice(16, 26);
    t.deepEqual(fontsOf(grlibFont(digits, { isPacked, isEx: true })), [digits]);
  });
}

test('a grlib font whose glyphs are wider than it says is found', (t) => {
  t.deepEqual(fontsOf(grlibFont(TALL, { maxWidth: 5 })), [TALL]);
});

test('a 5×7 table is found by its symbol, wherever it starts and even in RAM', (t) => {
  const fromSpace = columnsOf(FIVE_BY_SEVEN);
  const whole = Buffer.concat([Buffer.alloc(160, 9), fromSpace, Buffer.alloc(640, 9)]);
  for (const [name, bytes, runsAt] of [
    ['Font', whole, BASE],
    ['_ZL4font', fromSpace, 0x2000_0000],
  ]) {
    const symbols = [[name, runsAt, bytes.length, 1]];
    const elf = elfOf({ segments: [program(), { address: BASE, bytes, runsAt }], symbols });
    const image = readFirmwareImage(fileWith('lab.elf', elf));
    const canvas = letter(canvasOf(), 'Time= 30', 4, 4, {
      font: FIVE_BY_SEVEN,
      scale: 2,
      paper: 3,
    });
    t.is(new TextReader({ findFonts: () => fontsIn(image) }).read(canvas), 'Time= 30');
    t.deepEqual(fontsIn({ ...image, fontSymbols: [] }), []);
  }
});

test('a 5×7 table that starts as the classic one does needs no symbol', (t) => {
  const table = columnsOf(FIVE_BY_SEVEN);
  table.set([0, 0, 0x5f, 0, 0, 0, 7, 0, 7, 0], 5);
  const [font] = fontsOf(Buffer.concat([Buffer.alloc(33, 0x5f), table]));
  const canvas = letter(canvasOf(), 'Step 12', 4, 4, { font: FIVE_BY_SEVEN });
  t.is(new TextReader({ findFonts: () => [font] }).read(canvas), 'Step 12');
});

test('other data is no font, and a damaged font is left out or still works', (t) => {
  const random = new Random(1);
  for (const most of [1, 8, 255]) {
    t.deepEqual(fontsOf(new Uint8Array(1 << 16).map(() => random.int(0, most))), []);
  }
  const good = grlibFont(TALL.slice(16, 26), { isPacked: true, isEx: true });
  const canvas = letter(canvasOf(), '2048', 4, 4, { font: TALL });
  for (let round = 0; round < 200; round++) {
    const bytes = Buffer.from(good.subarray(0, random.int(1, 4 * good.length)));
    bytes[random.int(0, bytes.length - 1)] = random.int(0, 255);
    t.notThrows(() => new TextReader({ findFonts: () => fontsOf(bytes) }).read(canvas));
  }
});
