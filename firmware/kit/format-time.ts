import { TICK_MS } from '../../hal/constants.js';

/** As 1:05.3. */
export function clockOf(ticks: number): string {
  const tenths = Math.floor((ticks * TICK_MS) / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
