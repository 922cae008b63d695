// What Node can ask of a game, whether that runs in a guest process or in place.

import { copyFrame, type Frame } from '../../../hal/frame.js';
import { InputError } from '../../../hal/input-error.js';
import type { InputSample } from '../../../hal/input-sample.js';
import type { Json, JsonObject } from '../../../hal/json.js';
import type { Cartridge } from '../../../hal/machine.js';
import type { Profile } from '../../../hal/profile.js';
import type { VariableRow } from '../../../hal/variables.js';
import { verifyDeterminism } from '../../core/determinism.js';
import type { InputLog } from '../../core/input-log.js';
import {
  type ConsoleOutputs,
  LiveRun,
  outputsOf,
  type Readout,
  type RunRequest,
} from '../../core/live-run.js';
import { withoutLogging } from '../../core/logging.js';
import { drawFrame, type RunOutput, replay } from '../../core/runner.js';
import type { GifOptions, RunGif } from '../../formats/pictures/run-gif.js';
import {
  GoldenFrames,
  type GoldenOptions,
  type GoldenUpdates,
  keepEvidence,
} from '../../script/golden-frames.js';
import { parseScript } from '../../script/parse.js';
import { type PerformOptions, type ScriptRun, startScript } from '../../script/perform.js';
import type { Script } from '../../script/script.js';
import { readIncluded } from '../../script/script-file.js';
import { readStencils } from '../../script/script-pictures.js';
import { type ChipListener, ChipReporter } from './chip-reporter.js';
import type { MarkJob, Miss } from './mark.js';

/** With its name, a variable then fits a line of a terminal. */
const VARIABLE_LENGTH = 72;

export interface ScriptJob
  extends Pick<PerformOptions, 'seed' | 'storage' | 'extraTicks' | 'faults'>,
    Pick<GoldenOptions, 'isStandIn'> {
  /** The script's name and text. A long one is far quicker to parse again than to send as steps. */
  readonly file: string;
  readonly text: string;
  /** A test draws every tick. `replay` draws only what is needed, and reads the last state. */
  readonly mode: GoldenOptions['mode'];
  readonly verifiesDeterminism?: boolean | undefined;
  readonly keepsInput?: boolean | undefined;
  readonly isProfiled?: boolean | undefined;
  readonly gif?: GifOptions | undefined;
}

export interface ScriptResult {
  readonly ticks: number;
  readonly frame: Frame;
  /** Empty unless the mode is `replay`. */
  readonly state: JsonObject;
  /** An image's state, for reading. Only if the mode is `replay`. */
  readonly variables: readonly VariableRow[] | undefined;
  readonly stored: Json;
  /** Of the last power-on, if the job asked. */
  readonly profile: Profile | undefined;
  /** Empty unless the job keeps its input. */
  readonly logs: readonly InputLog[];
  readonly gif: Uint8Array | undefined;
  readonly updates: GoldenUpdates;
  readonly warnings: readonly string[];
}

/** A script that is paused between two ticks. */
export interface ScriptStep extends ConsoleOutputs {
  /** The script's input for the next tick; nothing once it has ended. */
  readonly next: InputSample | undefined;
}

interface PreparedScript {
  readonly job: ScriptJob;
  readonly script: Script;
  readonly goldens: GoldenFrames;
  readonly stencilFor: PerformOptions['stencilFor'];
  readonly gif: RunGif | undefined;
  readonly chip: ChipReporter | undefined;
  readonly logs: InputLog[];
  run?: ScriptRun;
}

const startProfiler: RunOutput = (machine) => machine.ticks === 0 && machine.profiler?.start();

export class GameService {
  private live: LiveRun | undefined;
  private script: PreparedScript | undefined;

  /** @param settle Lets the game's timers and promises finish. */
  constructor(
    private readonly cartridge: Cartridge,
    readonly settle: () => Promise<void> = async () => {},
    private readonly chipListener?: ChipListener,
  ) {}

  /** For a timeline. */
  async run(request: RunRequest): Promise<Readout> {
    this.live ??= new LiveRun(
      this.cartridge,
      new (await import('../link-meter.js')).EncodingMeter(),
    );
    return this.live.run(request);
  }

  /** Repeats a run as the window ran it, with every tick drawn. */
  replay(log: InputLog): void {
    replay(this.cartridge, log, drawFrame);
  }

  /** Runs one check of a rubric. Gives nothing if it passes. */
  async mark(job: MarkJob): Promise<Miss | undefined> {
    try {
      return await (await import('./mark.js')).mark(this.cartridge, job);
    } finally {
      await this.settle();
    }
  }

  /** Runs none of the game yet. The GIF encoder is loaded only for a job that needs it. */
  async setScript(job: ScriptJob): Promise<void> {
    const { file, text, extraTicks = 0 } = job;
    const script = parseScript(text, file, readIncluded);
    const stencilFor = readStencils(script);
    const gif =
      job.gif &&
      new (await import('../../formats/pictures/run-gif.js')).RunGif(
        job.gif,
        script.leastTicks + extraTicks,
      );
    const chip = this.cartridge.chip && this.chipListener && new ChipReporter(this.chipListener);
    this.script = { job, script, goldens: new GoldenFrames(job), stencilFor, gif, chip, logs: [] };
  }

  /** For a board's clock: runs a tick on the sample, if there is one, and the script up to the next. */
  stepScript(sample?: InputSample): ScriptStep {
    const { runner, input } = this.powerOn();
    if (sample) runner.tick(sample);
    const next = input.next().value ?? undefined;
    return { ...outputsOf(runner.machine), next };
  }

  /**
   * Runs what is left of the script at full speed. The first failed check throws.
   *
   * @param runFirst For a guest in place, such as an image: runs some or all of it in its own way.
   */
  async finishScript(runFirst?: (run: ScriptRun) => Promise<void>): Promise<ScriptResult> {
    try {
      if (runFirst) await runFirst(this.powerOn());
      return this.finish();
    } finally {
      this.script?.chip?.flush();
      this.script = undefined;
      await this.settle();
    }
  }

  private powerOn(): ScriptRun {
    const prepared = this.script as PreparedScript;
    const { job, script, goldens, stencilFor, gif, chip, logs } = prepared;
    prepared.run ??= startScript(script, this.cartridge, {
      ...job,
      judgeFrame: goldens.judge,
      stencilFor,
      keepEvidence,
      logs: job.keepsInput || job.verifiesDeterminism ? logs : undefined,
      outputs: [
        job.isProfiled ? startProfiler : undefined,
        chip?.output,
        job.mode === 'replay' ? undefined : drawFrame,
        gif?.output,
      ].filter((output) => output !== undefined),
    });
    return prepared.run;
  }

  private finish(): ScriptResult {
    const { job, goldens, gif, logs } = this.script as PreparedScript;
    const { runner, input } = this.powerOn();
    try {
      runner.run(input);
    } catch (error) {
      // Runs that differ are reported before a failed check, since they may be why it failed.
      if (error instanceof InputError && error.place) this.verify(job, logs);
      throw error;
    }
    const { machine } = runner;
    const result = {
      ticks: machine.ticks,
      state: job.mode === 'replay' ? machine.inspect() : {},
      variables: job.mode === 'replay' ? machine.variables?.summary(VARIABLE_LENGTH) : undefined,
      frame: copyFrame(machine.frame()),
      stored: machine.stored,
      profile: job.isProfiled ? machine.profiler?.read() : undefined,
      logs: job.keepsInput ? logs : [],
      gif: gif?.end(machine),
      updates: goldens.updates,
      warnings: goldens.warnings,
    };
    this.verify(job, logs);
    return result;
  }

  private verify({ file, verifiesDeterminism }: ScriptJob, logs: readonly InputLog[]): void {
    if (!verifiesDeterminism) return;
    for (const [resets, log] of logs.entries()) {
      const problem = withoutLogging(() => verifyDeterminism(this.cartridge, log));
      if (problem === undefined) continue;
      const run = resets === 0 ? '' : `after reset ${resets}, `;
      throw new InputError(run + problem, { file: file || this.cartridge.name });
    }
  }
}
