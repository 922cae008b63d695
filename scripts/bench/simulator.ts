// Times the built package through its public library, against a baseline from the same run.

import { LCD_PIXELS, TICK_MS } from '../../hal/constants.js';
import type { StickPosition } from '../../simulator/controls.js';
import { loadBuiltLibrary } from '../built-library.js';
import { type IronmanState, steer } from '../pilots/ironman.js';
import { median, printRow, verdict, whole } from './table.js';

const TICKS_PER_ROUND = 60_000;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 21;
const MAX_FILLS_PER_DRAWN_TICK = 10;
const MIN_TIMES_REAL_TIME = 100_000;

const { loadGame, Simulator } = await loadBuiltLibrary();
const game = await loadGame<IronmanState>('ironman');
type Sim = InstanceType<typeof Simulator<IronmanState>>;

/** Keeps every result in use, so that the engine cannot skip the work. */
let checksum = 0;

function startRound(): Sim {
  const sim = new Simulator(game, { storage: { scores: [999] } });
  sim.step(60);
  sim.press('stick');
  return sim;
}

/** The bot's moves, worked out beforehand so that its thinking is not timed. */
function planMoves(): StickPosition[] {
  const sim = startRound();
  return Array.from({ length: TICKS_PER_ROUND }, () => {
    const move = steer(sim.state);
    sim.stick(move);
    sim.step();
    return move;
  });
}

function nsPerTickSince(startMs: number): number {
  return ((performance.now() - startMs) * 1e6) / TICKS_PER_ROUND;
}

function timeFill(): number {
  const array = new Uint8Array(LCD_PIXELS);
  const startMs = performance.now();
  for (let tick = 0; tick < TICKS_PER_ROUND; tick++) {
    array.fill(tick & 15);
    checksum += array[tick % LCD_PIXELS] as number;
  }
  return nsPerTickSince(startMs);
}

function timePlay(moves: readonly StickPosition[], isDrawn: boolean): number {
  const sim = startRound();
  const startMs = performance.now();
  for (let tick = 0; tick < TICKS_PER_ROUND; tick++) {
    if (moves[tick] !== moves[tick - 1]) sim.stick(moves[tick] as StickPosition);
    sim.step();
    if (isDrawn) checksum += sim.pixels[tick % LCD_PIXELS] as number;
  }
  const ns = nsPerTickSince(startMs);
  if (sim.state.screen !== 'game') throw new Error('the bot crashed, so this was not all play');
  return ns;
}

const moves = planMoves();
// The three take turns, so that a busy moment on the machine slows them alike.
const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
  fill: timeFill(),
  drawn: timePlay(moves, true),
  undrawn: timePlay(moves, false),
})).slice(WARM_UP_ROUNDS);

type Kind = keyof (typeof rounds)[number];

const medianNs = (kind: Kind): number => median(rounds.map((round) => round[kind]));
const fills = (kind: Kind): number => median(rounds.map((round) => round[kind] / round.fill));
const timesRealTime = (ns: number): number => (TICK_MS * 1e6) / ns;
console.log(
  `Medians of ${ROUNDS} rounds of ${whole(TICKS_PER_ROUND)} ticks (checksum ${checksum})\n`,
);
printRow('', 'ns', '× fill', 'ticks/s', '× real time');
printRow('Bare fill of 16 KB', whole(medianNs('fill')), '1.00');
for (const [label, kind] of [
  ['Ironman tick, drawn', 'drawn'],
  ['Ironman tick, not drawn', 'undrawn'],
] as const) {
  const ns = medianNs(kind);
  printRow(label, whole(ns), fills(kind).toFixed(2), whole(1e9 / ns), whole(timesRealTime(ns)));
}
const isDrawnMet = fills('drawn') <= MAX_FILLS_PER_DRAWN_TICK;
const isUndrawnMet = timesRealTime(medianNs('undrawn')) >= MIN_TIMES_REAL_TIME;
console.log(`\nDrawn, at most ${MAX_FILLS_PER_DRAWN_TICK} × fill: ${verdict(isDrawnMet)}`);
console.log(
  `Not drawn, at least ${whole(MIN_TIMES_REAL_TIME)} × real time: ${verdict(isUndrawnMet)}`,
);
