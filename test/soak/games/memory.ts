import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { median } from '../../../scripts/bench/table.js';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

export function liveBytes(): number {
  collectGarbage();
  // Dead buffers are freed on another thread, and count until the next collection waits for it.
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** From the second quarter of the readings to the last. In the first, code is still being compiled. */
export function growthBytes(readings: readonly number[]): number {
  const quarter = Math.floor(readings.length / 4);
  return median(readings.slice(-quarter)) - median(readings.slice(quarter, 2 * quarter));
}
