import { GameFault } from '../../hal/game-fault.js';
import type { Cartridge } from '../../hal/machine.js';

/**
 * An image's module is bundled apart, with a `GameFault` class of its own that `instanceof` does
 * not know. This gives a cartridge that throws ours.
 */
export function withOwnFaults(cartridge: Cartridge): Cartridge {
  return {
    ...cartridge,
    boot(setup) {
      const machine = adoptingFaults(() => cartridge.boot(setup));
      const tick = machine.tick.bind(machine);
      machine.tick = (sample) => adoptingFaults(() => tick(sample));
      const { debugPort } = machine;
      if (debugPort) {
        const tickUntil = debugPort.tick.bind(debugPort);
        debugPort.tick = (sample, stops) => adoptingFaults(() => tickUntil(sample, stops));
      }
      return machine;
    },
  };
}

function adoptingFaults<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'GameFault') throw error;
    throw new GameFault(error.message, (error as GameFault).ticks, error.cause);
  }
}
