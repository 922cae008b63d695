// How the time and the memory of one drawn run grow with its length.

import type { Simulator } from '../../../simulator/core/simulator.js';
import { amount } from '../quick.js';
import type { Recording } from '../recordings.js';
import { median, printRow, verdict, whole } from '../table.js';
import { lengthen, TICKS_PER_MINUTE } from './long-run.js';
import { powerOn, timeTicks } from './replay.js';

/** Enough for a recording that is played over and over to settle into a mix of screens. */
const SHORT_MINUTES = amount(5, 0.1);
const TIMES_AS_LONG = 10;
const ROUNDS = amount(5, 1);
/** Time in proportion is exactly at the limit, so it needs room for noise. */
const MAX_TIME_RATIO = 1.2 * TIMES_AS_LONG;

interface Rise {
  readonly short: number;
  readonly long: number;
  readonly ratio: number;
}

export type Growth = Readonly<Record<'ms' | 'bytes', Rise>>;

export function measureGrowth(minute: Recording): Growth {
  const recording = lengthen(minute, 1 + SHORT_MINUTES * TIMES_AS_LONG);
  const riseOf = (measure: (minutes: number) => number): Rise => {
    const short = measure(SHORT_MINUTES);
    const long = measure(SHORT_MINUTES * TIMES_AS_LONG);
    return { short, long, ratio: long / short };
  };
  // The first warms up on the screens that one minute does not reach.
  const rounds = Array.from({ length: 1 + ROUNDS }, () =>
    riseOf((minutes) => playInto([], recording, minutes)),
  ).slice(1);
  const middle = (key: keyof Rise): number => median(rounds.map((round) => round[key]));
  return {
    ms: { short: middle('short'), long: middle('long'), ratio: middle('ratio') },
    // Last, since a forced collection throws away compiled code, which would slow the next run.
    bytes: riseOf((minutes) => bytesHeld(recording, minutes)),
  };
}

/** A run's memory is what comes free when it is dropped. */
function bytesHeld(recording: Recording, minutes: number): number {
  const held: Simulator[] = [];
  playInto(held, recording, minutes);
  const bytesWithRun = bytesInUse();
  held.pop();
  return bytesWithRun - bytesInUse();
}

/** Gives the milliseconds. It is a call of its own so that only `held` refers to the run after. */
function playInto(held: Simulator[], recording: Recording, minutes: number): number {
  const sim = powerOn(recording);
  held.push(sim);
  const { samples } = recording;
  // The first minute has the menus, and would weigh more in the shorter run.
  timeTicks(sim, samples.slice(0, TICKS_PER_MINUTE), true);
  return timeTicks(sim, samples.slice(TICKS_PER_MINUTE, (1 + minutes) * TICKS_PER_MINUTE), true);
}

function bytesInUse(): number {
  if (globalThis.gc === undefined) throw new Error('measuring memory needs node --expose-gc');
  // The second finishes freeing the buffers that the first found.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function printGrowth(growthByGame: ReadonlyMap<string, Growth>): void {
  const lengths = [SHORT_MINUTES, SHORT_MINUTES * TIMES_AS_LONG].map((minutes) => `${minutes} min`);
  console.log(`\nA drawn run, and one ${TIMES_AS_LONG} times as long\n`);
  printRow('', ...lengths, '× shorter', 'at most', 'target');
  function printRise(label: string, { short, long, ratio }: Rise, unit: number, max: number): void {
    const amounts = [short / unit, long / unit].map(whole);
    // A ratio that is not above 0 measured nothing.
    printRow(label, ...amounts, ratio.toFixed(1), whole(max), verdict(ratio > 0 && ratio <= max));
  }
  for (const [name, { ms, bytes }] of growthByGame) {
    printRise(`${name}, ms`, ms, 1, MAX_TIME_RATIO);
    printRise(`${name}, KB held`, bytes, 1024, TIMES_AS_LONG);
  }
}
