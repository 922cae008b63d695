// What is wrong with a game, in terms of the user's own files.

import { GameFault } from '../../hal/game-fault.js';
import { abridge, InputError, messageOf, type Place } from '../../hal/input-error.js';
import type { Take } from '../core/input-log.js';
import { Engine, type Fault, NO_PROBES } from '../core/live-run.js';
import { withoutLogging } from '../core/logging.js';
import { TimeLimit } from '../guest/process/launch.js';
import {
  type Call,
  ownCalls,
  parseStack,
  sourceMapOf,
  toOriginal,
} from '../guest/process/stack-trace.js';
import { splitLines } from '../io/lines.js';
import { MIB, readText } from '../io/read-file.js';
import type { Cartridge } from '../loader/hot-reload.js';
import { GAME_PATH, MAX_PROBLEM_LENGTH, type Problem } from '../window/messages.js';

const MAX_LINE_LENGTH = 160;
const LINES_AROUND = 2;
/** The loop is known to be endless, so this need only be long enough to look into it. */
const TRACE_LIMIT_MS = 600;

let tracer: TimeLimit | undefined;

export function buildProblem(error: unknown): Problem {
  if (error instanceof GameFault) {
    return problemAt(error.message, ownCalls(parseStack(error.gameStack))[0]);
  }
  return error instanceof InputError
    ? problemAt(error.problem, error.place)
    : problemAt(messageOf(error), undefined);
}

export function problemAt(message: string, place: Place | undefined): Problem {
  return {
    message: abridge(message, MAX_PROBLEM_LENGTH),
    place: place && { file: place.file, line: place.line },
    excerpt: place?.line === undefined ? [] : excerptAround(place.file, place.line),
  };
}

/** The user's own calls that led to a fault, whether it was in the page's worker or in Node. */
export function callsOf(fault: Fault, take: Take | undefined, cartridge: Cartridge): Call[] {
  const { build, opened } = cartridge;
  const map = sourceMapOf(opened.code);
  const calls = parseStack(take ? stackAtEndOf(take, cartridge) : fault.stack);
  return ownCalls(
    calls.map((call) =>
      call.file.endsWith(`${GAME_PATH}?build=${build}`) ? toOriginal(call, map) : call,
    ),
  );
}

/** A browser cannot say where a worker was stuck. Node can, and the same input gets it as stuck. */
function stackAtEndOf(take: Take, { opened: { game } }: Cartridge): string {
  const limit = tracer ?? new TimeLimit(TRACE_LIMIT_MS);
  tracer = limit;
  const engine = new Engine(game);
  try {
    withoutLogging(() => limit.finish(game.name, engine.serve({ ...take, probes: NO_PROBES })));
  } catch (error) {
    if (error instanceof GameFault && engine.ticks === take.inputs.length) return error.gameStack;
  }
  return '';
}

function excerptAround(file: string, line: number): Problem['excerpt'] {
  try {
    const first = Math.max(line - LINES_AROUND, 1);
    const lines = splitLines(readText(file, MIB))
      .slice(first - 1, line + LINES_AROUND)
      .map((text) => text.replaceAll('\t', '  ').trimEnd());
    const indent = Math.min(...lines.filter(Boolean).map((text) => text.search(/\S/)));
    return lines.map((text, index) => ({
      line: first + index,
      text: abridge(text.slice(indent), MAX_LINE_LENGTH),
    }));
  } catch {
    // The message stands without it.
    return [];
  }
}
