import { InputError } from '../../hal/input-error.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { RunSetup } from '../../hal/machine.js';
import type { RunObserver } from '../script/perform.js';
import { MAX_TAKE_TICKS, packInput, type Take } from './input-log.js';

/** Keeps each run of a script, so that it can be run again. */
export class TakeKeeper implements RunObserver {
  readonly takes: Take[] = [];
  private totalTicks = 0;

  started(setup: RunSetup): void {
    this.takes.push({ setup, inputs: [] });
  }

  ticking(sample: InputSample): void {
    if (++this.totalTicks > MAX_TAKE_TICKS) {
      throw new InputError(
        `a run that is kept has a limit of ${MAX_TAKE_TICKS} ticks; shorten this one`,
      );
    }
    this.takes.at(-1)?.inputs.push(packInput(sample));
  }
}
