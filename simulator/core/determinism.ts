// Finds a game that does not run the same way twice.

import { frameHash } from '../../hal/frame.js';
import type { Game } from '../../hal/game.js';
import { HalMachine } from '../../hal/hal-machine.js';
import { abridge } from '../../hal/input-error.js';
import { isSameJson, type Json, type JsonObject } from '../../hal/json.js';
import { type Take, unpackInput } from './input-log.js';
import type { Steps } from './logging.js';

const MAX_SHOWN_LENGTH = 60;
const DRAWING_CURE = 'draw() must change nothing: move that change to update()';
const CHANCE_CURE =
  'it differs even with no drawing: use new Random(hal.seed) for chance, and count ticks for time';

interface Difference {
  readonly ticks: number;
  readonly what: string;
}

/** Runs a take with and without drawing. Says where the two first differ, and why, if they do. */
export function* verifyDeterminism(game: Game, take: Take): Steps<string | undefined> {
  const hashes: string[] = [];
  const difference =
    (yield* compareRuns(game, take, (machine) => hashes.push(frameHash(machine.frame())))) ??
    (yield* comparePictures(game, take, hashes));
  if (difference === undefined) return undefined;
  const isChance = (yield* compareRuns(game, take, () => {})) !== undefined;
  const cure = isChance ? CHANCE_CURE : DRAWING_CURE;
  return `the runs first differ at tick ${difference.ticks}: ${difference.what}\n${cure}`;
}

/** Steps two consoles side by side, and does `draw` to the first after each tick. */
function* compareRuns(
  game: Game,
  { setup, inputs }: Take,
  draw: (machine: HalMachine) => void,
): Steps<Difference | undefined> {
  const [drawn, undrawn] = [new HalMachine(game, setup), new HalMachine(game, setup)];
  for (let ticks = 0; ; ticks++) {
    draw(drawn);
    const what = describeDifference(outputsOf(drawn), outputsOf(undrawn), []);
    if (what !== undefined) return { ticks, what };
    if (ticks === inputs.length) return undefined;
    const sample = unpackInput(inputs[ticks] as number);
    drawn.tick(sample);
    undrawn.tick(sample);
    yield;
  }
}

/**
 * For state that `inspect()` leaves out. Each picture needs a run of its own that has drawn nothing
 * before, so this tries ever later ticks, and then halves the gap to the first that differs.
 */
function* comparePictures(
  game: Game,
  { setup, inputs }: Take,
  hashes: readonly string[],
): Steps<Difference | undefined> {
  function* differsAt(ticks: number): Steps<boolean> {
    const machine = new HalMachine(game, setup);
    while (machine.ticks < ticks) yield machine.tick(unpackInput(inputs[machine.ticks] as number));
    return frameHash(machine.frame()) !== hashes[ticks];
  }
  let [same, tried] = [-1, 0];
  while (!(yield* differsAt(tried))) {
    if (tried === inputs.length) return undefined;
    same = tried;
    tried = Math.min(tried + 1 + Math.floor(tried / 8), inputs.length);
  }
  while (tried - same > 1) {
    const middle = Math.floor((same + tried) / 2);
    if (yield* differsAt(middle)) tried = middle;
    else same = middle;
  }
  return { ticks: tried, what: 'the picture is not the same with drawing as without' };
}

export function outputsOf(machine: HalMachine): Json {
  const { led, toneHz, stored } = machine;
  return { state: machine.inspect(), led: { ...led }, tone: toneHz, storage: stored };
}

/** Names the first place, as deep as it can, at which two values differ. */
function describeDifference(drawn: Json, undrawn: Json, path: string[]): string | undefined {
  if (drawn === undrawn) return undefined;
  if (isContainer(drawn) && isContainer(undrawn)) {
    for (const key of Object.keys(drawn).filter((name) => Object.hasOwn(undrawn, name))) {
      const what = describeDifference(drawn[key] as Json, undrawn[key] as Json, [...path, key]);
      if (what !== undefined) return what;
    }
    if (isSameJson(Object.keys(drawn).sort(), Object.keys(undrawn).sort())) return undefined;
  }
  const show = (value: Json): string => abridge(JSON.stringify(value), MAX_SHOWN_LENGTH);
  const name = abridge(path.join('.'), MAX_SHOWN_LENGTH);
  return `${name} is ${show(drawn)} with drawing and ${show(undrawn)} without`;
}

function isContainer(value: Json): value is JsonObject {
  return typeof value === 'object' && value !== null;
}
