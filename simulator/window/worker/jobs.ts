// What the window does with a game besides playing it. Each runs the game afresh, in a worker of its own.

import { frameHash } from '../../../hal/frame.js';
import type { Game } from '../../../hal/game.js';
import { GameFault } from '../../../hal/game-fault.js';
import { HalMachine } from '../../../hal/hal-machine.js';
import { counted, InputError, quote } from '../../../hal/input-error.js';
import { type Take, unpackInput } from '../../core/input-log.js';
import { TakeKeeper } from '../../core/input-recorder.js';
import type { Steps } from '../../core/logging.js';
import { GifFilm } from '../../formats/pictures/gif-recorder.js';
import { parseScript } from '../../script/parse.js';
import { type FrameJudge, scriptTicks } from '../../script/perform.js';
import type { Subject } from '../../script/recording.js';
import { countChecks, type Script } from '../../script/script.js';
import { type WrittenTest, writeTest } from '../../script/test-writer.js';

/** 15 s. */
const GIF_TICKS = 300;
const GIF_SCALE = 3;

export type Job =
  | { readonly kind: 'gif'; readonly take: Take }
  | {
      readonly kind: 'test';
      readonly take: Take;
      readonly subject: Subject;
      readonly endsInFault: boolean;
    }
  | {
      readonly kind: 'script';
      readonly file: string;
      readonly text: string;
      readonly builtInGames: readonly string[];
      readonly isBuiltIn: boolean;
      readonly hasLevel: boolean;
    };

export interface JobResults {
  readonly gif: Uint8Array<ArrayBuffer>;
  readonly test: WrittenTest;
  readonly script: Rehearsal;
}

/** A script's runs as far as its first failure, and how its checks went. */
export interface Rehearsal {
  readonly takes: readonly Take[];
  readonly hasPassed: boolean;
  readonly verdict: string;
}

export function doJob(game: Game, job: Job): Steps<JobResults[Job['kind']]> {
  if (job.kind === 'gif') return filmEnding(game, job.take);
  if (job.kind === 'test') return writeTest(game, job.subject, job.take, job.endsInFault);
  const script = parseScript(job.text, job.file);
  checkGame(script, game, job);
  if (script.level && !job.hasLevel) {
    const problem = `it is for the level ${quote(script.level.path)}; play with --level, then drop it again`;
    throw new InputError(problem, { file: script.file, line: script.level.line });
  }
  return rehearse(game, script);
}

function* filmEnding(game: Game, { setup, inputs }: Take): Steps<Uint8Array<ArrayBuffer>> {
  const film = new GifFilm(GIF_SCALE);
  const machine = new HalMachine(game, setup);
  for (const input of inputs) {
    machine.tick(unpackInput(input));
    if (inputs.length - machine.ticks < GIF_TICKS) film.add(machine.frame());
    yield;
  }
  if (film.isEmpty) film.add(machine.frame());
  return film.end();
}

/** A dropped file has no folder, so a path cannot be followed. It is taken for the user's own game. */
function checkGame(
  { file, game: named }: Script,
  game: Game,
  { builtInGames, isBuiltIn }: Extract<Job, { kind: 'script' }>,
): void {
  if (named === undefined) return;
  const name = named.name.toLowerCase();
  if (builtInGames.includes(name) ? name === game.name : !isBuiltIn) return;
  const problem = `it is for ${quote(named.name)}, not ${game.name}; play that game, then drop it again`;
  throw new InputError(problem, { file, line: named.line });
}

function* rehearse(game: Game, script: Script): Steps<Rehearsal> {
  const { file, steps } = script;
  if (steps.length === 0) throw new InputError('it has nothing to run', { file });
  const keeper = new TakeKeeper();
  let pictures = 0;
  const judgeFrame: FrameJudge = (check, frame) => {
    if (check.kind === 'expect-picture') {
      pictures++;
      return undefined;
    }
    const hash = frameHash(frame);
    return hash === check.hash ? undefined : `wanted frame ${check.hash}, got ${hash}`;
  };
  try {
    yield* scriptTicks(script, game, { judgeFrame, observers: [keeper] });
  } catch (error) {
    const isFailure = error instanceof GameFault || (error instanceof InputError && error.place);
    if (!isFailure) throw error;
    return { takes: keeper.takes, hasPassed: false, verdict: error.message };
  }
  const passed = `${file}: ${counted(countChecks(script) - pictures, 'check')} passed`;
  const unseen = pictures === 0 ? '' : `; ${counted(pictures, 'golden picture')} not compared here`;
  return { takes: keeper.takes, hasPassed: true, verdict: passed + unseen };
}
