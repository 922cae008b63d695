import type { Frame } from '../../hal/frame.js';
import type { Game } from '../../hal/game.js';
import { InputError } from '../../hal/input-error.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import type { RunSetup } from '../../hal/machine.js';
import { type HardwareFault, withFaults } from '../core/input-faults.js';
import { finish } from '../core/logging.js';
import { DEFAULT_SEED, Simulator } from '../core/simulator.js';
import { describeMismatch, holds } from './condition.js';
import type { FrameCheck, Script, Step } from './script.js';

/** Judges a frame, which may need files; returns what is wrong with it, if anything. */
export type FrameJudge = (
  check: FrameCheck & { readonly line: number },
  frame: Frame,
) => string | undefined;

/** Follows a script's runs, to keep or to film them. */
export interface RunObserver {
  started?(setup: RunSetup): void;
  /** The game is about to be given this. */
  ticking?(sample: InputSample): void;
  ticked?(sim: Simulator): void;
}

export interface PerformOptions {
  /** Wins over the script's own seed. */
  readonly seed?: number | undefined;
  /** Used if the script has no `storage` line. */
  readonly storage?: Json | undefined;
  readonly judgeFrame: FrameJudge;
  /** Ticks to run after the script. */
  readonly extraTicks?: number | undefined;
  readonly faults?: readonly HardwareFault[] | undefined;
  readonly observers?: readonly RunObserver[];
}

/** Runs a script and returns the console as the script left it. The first failed check throws. */
export function performScript(script: Script, game: Game, options: PerformOptions): Simulator {
  return finish(scriptTicks(script, game, options));
}

/**
 * The same, yielding the console before each tick. The tick runs on the script's input, unless the
 * caller sends back another sample, such as one that has come by way of a board.
 */
export function* scriptTicks(
  script: Script,
  game: Game,
  options: PerformOptions,
): Generator<Simulator, Simulator, InputSample | undefined> {
  const { faults = [], observers = [] } = options;
  let seed = options.seed ?? script.seed ?? DEFAULT_SEED;
  let lastHeld = 0;
  function powerOn(storage: Json): Simulator {
    lastHeld = 0;
    for (const observer of observers) observer.started?.({ seed, storage, level: null });
    return new Simulator(game, { seed, storage }) as Simulator;
  }
  function tick(sent: InputSample | undefined): void {
    const moment = { seed, tick: sim.ticks + 1, lastHeld };
    const sample = withFaults(sent ?? sim.sampleControls(), faults, moment);
    lastHeld = sample.held;
    for (const observer of observers) observer.ticking?.(sample);
    sim.tickWith(sample);
    for (const observer of observers) observer.ticked?.(sim);
  }
  let sim = powerOn(script.storage === undefined ? (options.storage ?? null) : script.storage);

  for (const step of script.steps) {
    if (step.kind === 'reset') {
      seed = step.seed ?? seed;
      sim = powerOn(sim.storage);
      continue;
    }
    const waits = perform(step, sim, options.judgeFrame);
    let next = waits.next();
    for (; !next.done; next = waits.next()) {
      for (let left = next.value; left > 0; left--) tick(yield sim);
    }
    if (next.value !== undefined) {
      const place = { file: script.file, line: step.line };
      throw new InputError(`at tick ${sim.ticks}: ${next.value}`, place);
    }
  }
  for (let left = options.extraTicks ?? 0; left > 0; left--) tick(yield sim);
  return sim;
}

/** Yields each number of ticks that it must wait, and returns what went wrong, if anything. */
function* perform(
  step: Exclude<Step, { kind: 'reset' }>,
  sim: Simulator,
  judgeFrame: FrameJudge,
): Generator<number, string | undefined> {
  switch (step.kind) {
    case 'wait':
      yield step.ticks;
      break;
    case 'stick':
      sim.stick(step.x, step.y);
      break;
    case 'hold':
    case 'release':
      sim[step.kind](step.button);
      break;
    case 'press':
      sim.hold(step.button);
      yield 1;
      sim.release(step.button);
      yield 1;
      break;
    case 'tap':
      sim.hold(step.button);
      sim.release(step.button);
      break;
    case 'pointer':
      sim.pointer(step.x, step.y, step.isHeld);
      break;
    case 'pointer-off':
      sim.pointer(null);
      break;
    case 'expect':
      return holds(step.condition, sim.state)
        ? undefined
        : describeMismatch(step.condition, sim.state);
    case 'wait-until':
      for (let waited = 0; !holds(step.condition, sim.state); waited++) {
        if (waited === step.limitTicks) {
          return `gave up after ${waited} ticks: ${describeMismatch(step.condition, sim.state)}`;
        }
        yield 1;
      }
      break;
    default:
      return judgeFrame(step, sim.picture);
  }
  return undefined;
}
