// The LCD's lines against plotting each pixel of their definition, and the kit's shapes.

import { Random } from '../../firmware/kit/random.js';
import { LCD_PIXELS } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import { traceLine } from '../../hal/lines.js';
import { loadBuiltKit, loadBuiltLibrary } from '../built-library.js';
import { amount } from './quick.js';
import { median, printRow, verdict } from './table.js';

const [CALLS, FRAMES] = [100, amount(300, 3)];
const [WARM_UP_ROUNDS, ROUNDS] = [amount(3, 0), amount(15, 1)];
const MIN_LINE_RATIO = 3;

type Line = readonly [x0: number, y0: number, x1: number, y1: number];

const { Simulator } = await loadBuiltLibrary();
const kit = await loadBuiltKit();

/** Gives a function that times a turn, as µs a frame, on the built package's LCD. */
function timer(draw: (lcd: Lcd) => void): () => number {
  const sim = new Simulator(kit.defineGame('bench', () => ({ update() {}, draw })));
  return () => {
    const startMs = performance.now();
    for (let frame = 0; frame < FRAMES; frame++) {
      sim.step();
      if (sim.pixels.length !== LCD_PIXELS) throw new Error('nothing was drawn');
    }
    return ((performance.now() - startMs) * 1000) / FRAMES;
  };
}

/** The two take turns. Returns how many times as fast the first is. */
function compare(label: string, ours: (lcd: Lcd) => void, baseline: (lcd: Lcd) => void): number {
  const [timeOurs, timeBaseline] = [timer(ours), timer(baseline)];
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => {
    const [oursUs, baselineUs] = [timeOurs(), timeBaseline()];
    return [oursUs, baselineUs, baselineUs / oursUs];
  }).slice(WARM_UP_ROUNDS);
  const medians = [0, 1, 2].map((at) => median(rounds.map((round) => round[at] as number)));
  printRow(label, ...medians.map((value) => value.toFixed(1)));
  return medians[2] as number;
}

function compareLines(label: string, lineAt: (index: number) => Line): number {
  const lines = Array.from({ length: CALLS }, (_, index) => lineAt(index));
  return compare(
    label,
    (lcd) => {
      for (const line of lines) lcd.drawLine(line[0], line[1], line[2], line[3], 7);
    },
    (lcd) => {
      for (const line of lines)
        traceLine(line[0], line[1], line[2], line[3], (x, y) => lcd.drawPixel(x, y, 7));
    },
  );
}

console.log(`\nDrawing ${CALLS} of each, in µs a frame\n`);
printRow('', 'drawn', 'pixel by pixel', 'ratio');
const random = new Random(1);
const near = (): number => random.int(-100, 228);
const diagonals = compareLines('Long diagonals', (at) =>
  at % 2 === 0 ? [0, at, 127, 127 - at] : [at, 0, 127 - at, 127],
);
compareLines('Level lines', (at) => [0, at, 127, at]);
compareLines('Lines with their ends off the LCD', () => [near(), -50, near(), 200]);
compare(
  'Filled circles of radius 20',
  (lcd) => {
    for (let at = 0; at < CALLS; at++) kit.fillCircle(lcd, at, 64, 20, 7);
  },
  (lcd) => {
    for (let at = 0; at < CALLS; at++) {
      for (let y = -20; y <= 20; y++) {
        for (let x = -20; x <= 20; x++) if (x * x + y * y <= 420) lcd.drawPixel(at + x, 64 + y, 7);
      }
    }
  },
);
console.log(
  `\nLong diagonals at least ${MIN_LINE_RATIO} × as fast: ${verdict(diagonals >= MIN_LINE_RATIO)}`,
);
