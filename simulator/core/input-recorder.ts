import type { InputSample } from '../../hal/input-sample.js';
import { type InputFault, withFaults } from './input-faults.js';
import { type InputLog, packInput, sampleAt } from './input-log.js';

/**
 * Stands between the controls and a run. It injects any input faults and logs the result, so a log
 * holds what the game was really given, and replays without them.
 */
export class InputRecorder {
  private droppedTicks = 0;

  /** @param keepsAll If false, only the last tick stays in the log, so memory does not grow. */
  constructor(
    readonly log: InputLog,
    private readonly keepsAll = true,
  ) {}

  /** Adds the next tick to the log, and returns the sample to run it on. */
  record(sample: InputSample, faults: readonly InputFault[]): InputSample {
    const { setup, inputs } = this.log;
    const given = withFaults(sample, faults, {
      seed: setup.seed,
      tick: this.droppedTicks + inputs.length + 1,
      lastHeld: sampleAt(inputs, inputs.length).held,
    });
    if (!this.keepsAll && inputs.pop() !== undefined) this.droppedTicks++;
    inputs.push(packInput(given));
    return given;
  }
}
