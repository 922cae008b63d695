// What a tick of a recorded minute costs, against a bare fill of as many bytes as the LCD has.

import { LCD_PIXELS, TICK_MS } from '../../../hal/constants.js';
import { amount } from '../quick.js';
import type { Recording } from '../recordings.js';
import { median, printRow, verdict, whole } from '../table.js';
import { powerOn, timeTicks } from './replay.js';

const MIN_TURN_MS = 25;
const WARM_UP_ROUNDS = amount(5, 0);
const ROUNDS = amount(21, 1);
const MIN_DRAWN_TIMES_REAL_TIME = 1000;
const MAX_IRONMAN_DRAWN_FILLS = 6;
const MIN_IRONMAN_UNDRAWN_TIMES_REAL_TIME = 100_000;

interface Cost {
  readonly ns: number;
  readonly fills: number;
}

export type TickCost = Readonly<Record<'fill' | 'drawn' | 'undrawn', Cost>>;

export function measureTickCost(recording: Recording): TickCost {
  const { samples } = recording;
  const array = new Uint8Array(LCD_PIXELS);
  /** The mean of as many whole minutes as fill a turn. */
  function nsPerTick(timeMinute: () => number): number {
    let [totalMs, ticks] = [0, 0];
    for (; totalMs < MIN_TURN_MS; ticks += samples.length) totalMs += timeMinute();
    return (totalMs * 1e6) / ticks;
  }
  // The three take turns, so that a busy moment on the machine slows them alike.
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    fill: nsPerTick(() => timeFills(array, samples.length)),
    drawn: nsPerTick(() => timeTicks(powerOn(recording), samples, true)),
    undrawn: nsPerTick(() => timeTicks(powerOn(recording), samples, false)),
  })).slice(WARM_UP_ROUNDS);
  const costOf = (kind: keyof TickCost): Cost => ({
    ns: median(rounds.map((round) => round[kind])),
    fills: median(rounds.map((round) => round[kind] / round.fill)),
  });
  return { fill: costOf('fill'), drawn: costOf('drawn'), undrawn: costOf('undrawn') };
}

export function timeFills(array: Uint8Array, count: number): number {
  const startMs = performance.now();
  for (let fill = 0; fill < count; fill++) array.fill(fill & 15);
  return performance.now() - startMs;
}

const timesRealTime = ({ ns }: Cost): number => (TICK_MS * 1e6) / ns;

export function printTickCosts(costByGame: ReadonlyMap<string, TickCost>): void {
  console.log(`A tick of each game's recorded minute: medians of ${ROUNDS} rounds\n`);
  printRow('', 'ns', 'ticks/s', '× real time', 'fill, ns', '× fill');
  for (const [name, { fill, drawn, undrawn }] of costByGame) {
    for (const [label, cost] of Object.entries({ drawn, 'not drawn': undrawn })) {
      const figures = [cost.ns, 1e9 / cost.ns, timesRealTime(cost), fill.ns].map(whole);
      printRow(`${name}, ${label}`, ...figures, cost.fills.toFixed(2));
    }
  }
  console.log();
  for (const [name, { drawn, undrawn }] of costByGame) {
    const judge = (target: string, isMet: boolean): void =>
      console.log(`${name}, ${target}: ${verdict(isMet)}`);
    judge(
      `drawn, at least ${whole(MIN_DRAWN_TIMES_REAL_TIME)} × real time`,
      timesRealTime(drawn) >= MIN_DRAWN_TIMES_REAL_TIME,
    );
    if (name !== 'ironman') continue;
    judge(
      `drawn, at most ${MAX_IRONMAN_DRAWN_FILLS} × fill`,
      drawn.fills <= MAX_IRONMAN_DRAWN_FILLS,
    );
    judge(
      `not drawn, at least ${whole(MIN_IRONMAN_UNDRAWN_TIMES_REAL_TIME)} × real time`,
      timesRealTime(undrawn) >= MIN_IRONMAN_UNDRAWN_TIMES_REAL_TIME,
    );
  }
}
