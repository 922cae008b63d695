import type { InputSample } from '../../../hal/input-sample.js';
import type { Simulator } from '../../../simulator/core/simulator.js';
import { loadBuiltLibrary } from '../../built-library.js';
import type { Recording } from '../recordings.js';

const library = await loadBuiltLibrary();

export function powerOn({ game, seed, storage, level = null }: Recording): Simulator {
  return new library.Simulator(game, { seed, storage, level }) as Simulator;
}

/** Gives the milliseconds that these ticks take. */
export function timeTicks(sim: Simulator, samples: InputSample[], isDrawn: boolean): number {
  const startMs = performance.now();
  for (const sample of samples) {
    sim.tickWith(sample);
    if (isDrawn) void sim.pixels;
  }
  return performance.now() - startMs;
}
