// A play script as a source of input for a runner.

import type { Frame } from '../../hal/frame.js';
import { InputError, messageOf } from '../../hal/input-error.js';
import { ALL_BUTTON_BITS, type InputSample } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import type { Cartridge, Machine } from '../../hal/machine.js';
import { toStorable } from '../../hal/storage.js';
import { Controls } from '../core/controls.js';
import { DEFAULT_SEED, Runner, type RunnerOptions } from '../core/runner.js';
import { whyNotOnUno } from '../core/uno-inputs.js';
import { type Condition, checkState, type Failure } from './condition.js';
import {
  ConsoleClaims,
  isAboutConsole,
  type StencilSource,
  whyNoOutput,
} from './console-claims.js';
import { type FrameCheck, type Line, placeOf, rulesOf, type Script, type Step } from './script.js';
import { checkVariable } from './variable-claims.js';

/** Judges a frame, which may need files; returns what is wrong with it, if anything. */
export type FrameJudge = (check: FrameCheck & Line, frame: Frame) => string | undefined;

export interface PerformOptions extends RunnerOptions {
  /** Wins over the script's own seed. */
  readonly seed?: number | undefined;
  /** Used if the script has no `storage` line. */
  readonly storage?: Json | undefined;
  /** Without one, frames are not checked. */
  readonly judgeFrame?: FrameJudge | undefined;
  /** Without one, a script that has `@find` fails. */
  readonly stencilFor?: StencilSource | undefined;
  /** Keeps the frame on which a claim about the console failed, and says where. */
  readonly keepEvidence?: ((line: Line, frame: Frame) => string) | undefined;
  /** Ticks to run after the script. */
  readonly extraTicks?: number | undefined;
}

/** A script, and the runner that it was powered on with. */
export interface ScriptRun {
  readonly runner: Runner;
  /** Run a tick on each sample before asking for the next. A failed check throws. */
  readonly input: Generator<InputSample, void>;
}

/** Runs a whole script at full speed, and returns the machine as the script left it. */
export function performScript(
  script: Script,
  cartridge: Cartridge,
  options: PerformOptions = {},
): Machine {
  const { runner, input } = startScript(script, cartridge, options);
  return runner.run(input);
}

export function startScript(
  script: Script,
  cartridge: Cartridge,
  options: PerformOptions,
): ScriptRun {
  if (cartridge.chip === undefined) checkHalStorage(script);
  if (cartridge.chip === 'uno') checkUnoInputs(script);
  const seed = options.seed ?? script.seed ?? DEFAULT_SEED;
  const storage = script.storage === undefined ? (options.storage ?? null) : script.storage;
  const setup = { seed, storage, level: null, rules: rulesOf(script) };
  const runner = new Runner(cartridge, setup, options);
  const outputs = new ConsoleClaims(cartridge, options.stencilFor);
  return { runner, input: scriptInput(script, runner, outputs, options) };
}

function checkHalStorage({ file, storage = null, storageLine }: Script): void {
  try {
    toStorable(storage);
  } catch (error) {
    throw new InputError(messageOf(error), storageLine ?? { file });
  }
}

function checkUnoInputs({ steps }: Script): void {
  for (const step of steps) {
    const problem = whyNotOnUno(
      'button' in step ? step.button : 'changes' in step ? step.changes : {},
    );
    if (problem !== undefined) throw new InputError(problem, placeOf(step));
  }
}

type Claim = Extract<Step, { condition: unknown }>;

interface Judges {
  readonly judgeFrame: FrameJudge | undefined;
  check(claim: Claim, machine: Machine): Failure | undefined;
}

function* scriptInput(
  { steps }: Script,
  runner: Runner,
  outputs: ConsoleClaims,
  { judgeFrame, keepEvidence, extraTicks = 0 }: PerformOptions,
): Generator<InputSample, void> {
  const judges: Judges = {
    judgeFrame,
    check({ condition, file }, machine) {
      if (isAboutConsole(condition)) return outputs.check(condition, file, machine);
      return checkProgram(condition, machine);
    },
  };
  const loops: { readonly start: number; timesLeft: number }[] = [];
  let controls = new Controls();
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at] as Step;
    if (step.kind === 'reset') {
      runner.reset(step.seed);
      controls = new Controls();
    } else if (step.kind === 'wait') {
      // Here and not in `perform`, since a nested generator would slow every tick of a long wait.
      for (let left = step.ticks; left > 0; left--) yield controls.sample();
    } else if (step.kind === 'repeat') {
      loops.push({ start: at, timesLeft: step.times });
    } else if (step.kind === 'end') {
      const loop = loops.at(-1);
      if (loop && --loop.timesLeft > 0) at = loop.start;
      else loops.pop();
    } else {
      const { machine } = runner;
      const problem = yield* perform(step, controls, machine, judges);
      if (problem === undefined) continue;
      const isShown = keepEvidence && 'condition' in step && isAboutConsole(step.condition);
      const see = isShown ? `\n${keepEvidence(step, machine.frame())}` : '';
      throw new InputError(`at tick ${machine.ticks}: ${problem}${see}`, placeOf(step));
    }
  }
  for (let left = extraTicks; left > 0; left--) yield controls.sample();
}

/** Returns what went wrong, if anything. */
function* perform(
  step: Exclude<Step, { kind: 'reset' | 'wait' | 'repeat' | 'end' }>,
  controls: Controls,
  machine: Machine,
  { judgeFrame, check }: Judges,
): Generator<InputSample, string | undefined> {
  switch (step.kind) {
    case 'stick':
      controls.moveStick(step.x, step.y);
      break;
    case 'hold':
    case 'release':
      controls[step.kind](ALL_BUTTON_BITS[step.button]);
      break;
    case 'press':
      controls.hold(ALL_BUTTON_BITS[step.button]);
      yield controls.sample();
      controls.release(ALL_BUTTON_BITS[step.button]);
      yield controls.sample();
      break;
    case 'tap':
      controls.hold(ALL_BUTTON_BITS[step.button]);
      controls.release(ALL_BUTTON_BITS[step.button]);
      break;
    case 'pointer':
      controls.movePointer(step.x, step.y, step.isHeld);
      break;
    case 'pointer-off':
      controls.removePointer();
      break;
    case 'sense':
      controls.setSensors(step.changes);
      break;
    case 'send':
      controls.send(step.text);
      break;
    case 'expect':
      return check(step, machine)?.describe();
    case 'expect-throughout':
      for (let waited = 0; ; waited++) {
        const failure = check(step, machine);
        if (failure) return `after ${waited} of ${step.ticks} ticks: ${failure.describe()}`;
        if (waited === step.ticks) return undefined;
        yield controls.sample();
      }
    case 'wait-until':
      for (let waited = 0; ; waited++) {
        const failure = check(step, machine);
        if (failure === undefined || failure.isFinal) return failure?.describe();
        if (waited === step.limitTicks)
          return `gave up after ${waited} ticks: ${failure.describe()}`;
        yield controls.sample();
      }
    default:
      return judgeFrame?.(step, machine.frame());
  }
  return undefined;
}

function checkProgram(condition: Condition, machine: Machine): Failure | undefined {
  const state = machine.chipOutputs ? undefined : machine.inspect();
  const failure = state
    ? checkState(condition, state)
    : checkVariable(condition, machine.variables);
  const slip = failure && whyNoOutput(condition);
  if (slip === undefined || (condition.path[0] as string) in (state ?? {})) return failure;
  return { ...failure, describe: () => slip };
}
