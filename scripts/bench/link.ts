// Plays each game's recorded minute on both emulated boards, beside other codings of its pictures.
// All is in emulated time, except the encoder's own.

import { type BoardModel, MODEL_CAPABILITIES } from '../../boards/models.js';
import { PictureEncoder } from '../../boards/protocol/picture/encoder.js';
import { createWireSizeMeter } from '../../boards/protocol/picture/meter.js';
import { TICK_MS } from '../../hal/constants.js';
import type { PaletteFrame } from '../../hal/frame.js';
import { GAMES } from '../../test/bots/plays.js';
import { BASELINES, changedPixels, type Film, lineMs, type Outcome, pace } from './link/models.js';
import { type BoardOutcome, showOf, showOnBoard } from './link/on-board.js';
import { amount } from './quick.js';
import { loadRecording } from './recordings.js';
import { mean, median, percentile99, printRow, verdict, whole } from './table.js';

interface Setup {
  readonly model: BoardModel;
  readonly baud: number;
  readonly spiHz: number;
  /** The least share of its frames that each game should show, if that is not 95%. */
  readonly targets: Readonly<Record<string, number>>;
}

const SETUPS: readonly Setup[] = [
  {
    model: 'msp432',
    baud: 115_200,
    spiHz: 12e6,
    targets: {},
  },
  {
    model: 'uno',
    baud: 500_000,
    spiHz: 8e6,
    targets: { mission: 0.75, 'two-worlds': 0.75, crossy: 0.75 },
  },
];

const USUAL_TARGET = 0.95;
const MAX_ENCODING_SHARE = 0.02;
const TIMED_ROUNDS = amount(5, 1);
const SPI_BITS_PER_PIXEL = 16;

/** If the processor took no time: each frame needs its bytes on the line, and its pixels on the SPI. */
function ceilingOf(film: Film, { baud, spiHz, model }: Setup): Outcome & { ms: number[] } {
  const meter = createWireSizeMeter(MODEL_CAPABILITIES[model]);
  const ms: number[] = [];
  const outcome = pace(film, (frame, last) => {
    const bytes = meter(frame);
    const spiMs = (changedPixels(frame, last).length * SPI_BITS_PER_PIXEL * 1000) / spiHz;
    ms.push(Math.max(lineMs(bytes, baud), spiMs));
    return { bytes, busyMs: ms.at(-1) as number };
  });
  return { ...outcome, ms };
}

/** Each frame's time is the median of its rounds. The baseline takes its turn in each round. */
function timeEncoding(film: Film, { model }: Setup): { ms: number[]; ratio: number } {
  const frames = [...new Set(film)];
  const deflate = BASELINES['Deflate with a dictionary'] as (
    frame: PaletteFrame,
    last: PaletteFrame,
  ) => number;
  const timeEach = (work: (frame: PaletteFrame, at: number) => unknown): number[] =>
    frames.map((frame, at) => {
      const startMs = performance.now();
      work(frame, at);
      return performance.now() - startMs;
    });
  const rounds = Array.from({ length: TIMED_ROUNDS }, () => {
    const encoder = new PictureEncoder(MODEL_CAPABILITIES[model]);
    const ms = timeEach((frame) => encoder.encode(frame));
    const deflateMs = timeEach((frame, at) => deflate(frame, frames[at - 1] ?? frame));
    return { ms, ratio: mean(ms) / mean(deflateMs) };
  });
  return {
    ms: frames.map((_, at) => median(rounds.map(({ ms }) => ms[at] as number))),
    ratio: median(rounds.map(({ ratio }) => ratio)),
  };
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const shareShown = ({ framesShown, frames }: BoardOutcome): number => framesShown / frames;
const shareSent = ({ bytes, frames }: Outcome): number => bytes.length / frames;
const spread = (values: readonly number[], digits = 0): string =>
  `${mean(values).toFixed(digits)} / ${percentile99(values).toFixed(digits)}`;

const shows = (await Promise.all(GAMES.map(loadRecording))).map((recording) =>
  showOf({ ...recording, samples: recording.samples.slice(0, amount(Infinity, 20)) }),
);

for (const setup of SETUPS) {
  const { model, baud, targets } = setup;
  const results = [];
  for (const [index, show] of shows.entries()) {
    const { film } = show;
    results.push({
      target: targets[GAMES[index] as string] ?? USUAL_TARGET,
      board: await showOnBoard(show, model, baud),
      ceiling: ceilingOf(film, setup),
      encoding: timeEncoding(film, setup),
      baselines: Object.values(BASELINES).map((coding) =>
        pace(film, (frame, last) => {
          const bytes = coding(frame, last);
          return { bytes, busyMs: lineMs(bytes, baud) };
        }),
      ),
    });
  }
  type Result = (typeof results)[number];
  const all: readonly Result[] = results;
  const row = (label: string, cell: (result: Result) => string): void =>
    printRow(label, ...all.map(cell));

  console.log(`\nA minute of each game on an emulated ${model} at ${baud} baud`);
  console.log('Pairs of figures are the mean and the 99th percentile.\n');
  printRow('', ...GAMES);
  row('Frames', ({ board }) => whole(board.frames));
  row('Frames shown', ({ board }) => percent(shareShown(board)));
  row('  Ceiling of the line and the SPI', ({ ceiling }) => percent(shareSent(ceiling)));
  row('  Their ms a frame', ({ ceiling }) => spread(ceiling.ms, 1));
  row("The board's processor, ms a tick", ({ board }) => spread(board.busyMs, 1));
  row('Bytes a frame', ({ board }) => `${board.bytesMean.toFixed(0)} / ${board.bytesP99}`);
  row('  Mean with heartbeats', ({ board }) => whole(board.allBytesMean));
  for (const [at, name] of Object.keys(BASELINES).entries()) {
    row(`${name}: bytes`, ({ baselines }) => spread((baselines[at] as Outcome).bytes));
    row('  Frames shown', ({ baselines }) => percent(shareSent(baselines[at] as Outcome)));
  }
  row('Overruns', ({ board }) => whole(board.overruns));
  row('Encoding a frame, real ms', ({ encoding }) => spread(encoding.ms, 2));
  row('  × deflate with a dictionary', ({ encoding }) => encoding.ratio.toFixed(2));

  const judge = (label: string, isMet: (result: Result) => boolean): void =>
    row(label, (result) => verdict(isMet(result)));
  console.log();
  row('Frames shown, at least', ({ target }) => percent(target));
  judge('', ({ board, target }) => shareShown(board) >= target);
  if (model === 'msp432') {
    judge('Fewer bytes than each baseline', ({ board, baselines }) =>
      baselines.every(({ bytes }) => board.allBytesMean < mean(bytes)),
    );
  }
  judge('No overrun', ({ board }) => board.overruns === 0);
  for (const [name, measure] of [
    ['mean', mean],
    ['99th percentile', percentile99],
  ] as const) {
    judge(
      `Encoding under 2% of a tick, ${name}`,
      ({ encoding }) => measure(encoding.ms) < MAX_ENCODING_SHARE * TICK_MS,
    );
  }
}
