import { TICK_MS } from '../../hal/constants.js';

/** Formats a duration as minutes, seconds and tenths: 1:05.3. */
export function formatTime(ticks: number): string {
  const tenths = Math.floor((ticks * TICK_MS) / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
