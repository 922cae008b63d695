import { InputError } from '../../../hal/input-error.js';
import type { Machine } from '../../../hal/machine.js';
import type { RunOutput } from '../../core/runner.js';
import { GifRecorder } from './gif-recorder.js';

/** Ten minutes. */
const MAX_TICKS = 12_000;
const MAX_MIB = 128;

export interface GifOptions {
  /** For messages. */
  readonly file: string;
  readonly scale: number;
  /** Earlier ticks are not drawn. Default: 1. */
  readonly firstTick?: number;
}

/** A GIF of a run, with a frame for each tick. */
export class RunGif {
  private readonly recorder: GifRecorder;
  private ticks = 0;

  /** @param leastTicks What the run is known to take, so that a long one is refused at once. */
  constructor(
    private readonly options: GifOptions,
    leastTicks = 0,
  ) {
    this.checkLimits(leastTicks, 0);
    this.recorder = new GifRecorder(options.scale);
  }

  readonly output: RunOutput = (machine) => {
    if (machine.ticks < (this.options.firstTick ?? 1)) return;
    this.recorder.add(machine.frame());
    this.checkLimits(++this.ticks, this.recorder.byteLength);
  };

  /** A run of no ticks gets its one picture. */
  end(machine: Machine): Uint8Array<ArrayBuffer> {
    if (this.recorder.isEmpty) this.recorder.add(machine.frame());
    return this.recorder.end();
  }

  private checkLimits(ticks: number, bytes: number): void {
    const refuse = (limit: string, cure: string): never => {
      throw new InputError(`a GIF has a limit of ${limit}; ${cure}`, { file: this.options.file });
    };
    if (ticks > MAX_TICKS) refuse(`${MAX_TICKS} ticks`, 'shorten the run');
    if (bytes > MAX_MIB * 2 ** 20) refuse(`${MAX_MIB} MiB`, 'shorten the run or lower --scale');
  }
}
