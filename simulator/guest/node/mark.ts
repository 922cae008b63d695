// Runs one check of a rubric on a game, in the game's own process.

import { dirname } from 'node:path';
import { asGame } from '../../../hal/cartridge.js';
import { frameColours } from '../../../hal/frame.js';
import type { Game } from '../../../hal/game.js';
import { GameFault, stackOf } from '../../../hal/game-fault.js';
import { InputError, messageOf } from '../../../hal/input-error.js';
import type { Cartridge, Machine } from '../../../hal/machine.js';
import { DEFAULT_SEED, drawFrame, type RunOutput } from '../../core/runner.js';
import { type LoadedState, Simulator } from '../../core/simulator.js';
import { PictureStencils } from '../../screen/picture-files.js';
import { GoldenFrames } from '../../script/golden-frames.js';
import { parseScript } from '../../script/parse.js';
import { performScript } from '../../script/perform.js';
import { readIncluded } from '../../script/script-file.js';
import { readStencils } from '../../script/script-pictures.js';
import { type Failure, toFailure } from '../messages.js';
import { type Check, importChecks } from './rubric-checks.js';
import { ownFrames, parseStack } from './stack-trace.js';

/** 20 minutes of play. */
const DEFAULT_LIMIT_TICKS = 24_000;

export type MarkJob = (ScriptCheck | ModuleCheck) & {
  /** Wins over the check's own. */
  readonly seed: number | undefined;
};

export interface ScriptCheck {
  readonly file: string;
  readonly text: string;
}

export interface ModuleCheck {
  readonly file: string;
  /** All the rubric's modules, compiled. */
  readonly code: string;
  /** Among the checks of its file. */
  readonly index: number;
}

/** Why a check failed, and what the LCD showed, as RGB565, if the game could still draw. */
export interface Miss {
  readonly failure: Failure;
  readonly screen: Uint16Array | undefined;
  /** The check itself broke, which may or may not be the game's doing. */
  readonly isAccident?: boolean;
}

export async function mark(cartridge: Cartridge, job: MarkJob): Promise<Miss | undefined> {
  let latest: Machine | undefined;
  const outputs: RunOutput[] = [
    (machine) => {
      latest = machine;
    },
    drawFrame,
  ];
  try {
    if ('text' in job) runScript(cartridge, job, job.seed, outputs);
    else await runModule(cartridge, job, job.seed, outputs);
    return undefined;
  } catch (error) {
    const screen = latest && screenOf(latest);
    return { failure: toFailure(error), screen, isAccident: error instanceof Accident };
  }
}

function screenOf(machine: Machine): Uint16Array | undefined {
  try {
    return frameColours(machine.frame());
  } catch {
    return undefined;
  }
}

function runScript(
  cartridge: Cartridge,
  { file, text }: ScriptCheck,
  seed: number | undefined,
  outputs: readonly RunOutput[],
): void {
  const script = parseScript(text, file, readIncluded);
  const { judge } = new GoldenFrames({ mode: 'test', isStandIn: true, writesNothing: true });
  const stencilFor = readStencils(script);
  performScript(script, cartridge, { seed, outputs, stencilFor, judgeFrame: judge });
}

async function runModule(
  cartridge: Cartridge,
  { file, code, index }: ModuleCheck,
  givenSeed: number | undefined,
  outputs: readonly RunOutput[],
): Promise<void> {
  // Anew for each check, so that marks cannot depend on which checks ran before it, or where.
  const check = (await importChecks(code)).get(file)?.[index] as Check;
  const { limitTicks = DEFAULT_LIMIT_TICKS } = check;
  let ticks = 0;
  const countTick: RunOutput = (machine) => {
    if (machine.ticks === 0 || ++ticks <= limitTicks) return;
    throw new InputError(`what this check waits for had not happened after ${limitTicks} ticks`);
  };
  const shared = { outputs: [...outputs, countTick], stencils: new PictureStencils(dirname(file)) };
  const start: Parameters<Check['run']>[1] = ({
    seed = givenSeed ?? check.seed ?? DEFAULT_SEED,
    storage = check.storage ?? null,
  } = {}) => new Simulator(asGame(cartridge) as Game<LoadedState>, { seed, storage, ...shared });
  try {
    const result: unknown = await check.run(start(), start);
    if (result === false) throw new Error('the check returned false');
  } catch (error) {
    throw error instanceof GameFault ? error : asVerdict(error);
  }
}

/** An error that the rubric did not mean to throw, such as for a picture that is missing. */
class Accident extends InputError {}

/** An accident is given its line, since the fault may be the rubric's. */
function asVerdict(error: unknown): InputError {
  const isAccident =
    [TypeError, ReferenceError, RangeError, SyntaxError].some((kind) => error instanceof kind) ||
    (error instanceof InputError && error.place !== undefined);
  if (!isAccident) return new InputError(messageOf(error));
  const [place] = ownFrames(parseStack(stackOf(error)));
  return new Accident(messageOf(error), place && { file: place.file, line: place.line });
}
