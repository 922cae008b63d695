// Turns a run into a play script that reads as if someone had written it.

import { TICKS_PER_SECOND } from '../../hal/constants.js';
import { frameHash } from '../../hal/frame.js';
import type { Game } from '../../hal/game.js';
import { HalMachine } from '../../hal/hal-machine.js';
import { IDLE_INPUT, NO_POINTER, POINTER_BIT } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import { type PackedInput, packInput, type Take, unpackInput } from '../core/input-log.js';
import type { Steps } from '../core/logging.js';
import { type Field, fieldsOf } from '../core/state-fields.js';
import { headerLines, inputLines, type Subject } from './recording.js';

const MAX_VALUE_LENGTH = 50;
const MAX_TEXT_LENGTH = 500;
const MAX_EXPECTATIONS = 30;
/** A button that is down for no longer than this was only meant as a press. */
const MAX_TAP_TICKS = 6;

export interface WrittenTest {
  readonly text: string;
  /** The screen that it ends on. */
  readonly screen: string;
}

/** All that a test checks of a run. */
interface Outcome {
  readonly screens: readonly { readonly ticks: number; readonly screen: string }[];
  readonly ending?: { readonly state: Json; readonly frame: string };
}

/** @param endsInFault The last tick is not run, and the test fails there until the game is mended. */
export function* writeTest(
  game: Game,
  subject: Subject,
  take: Take,
  endsInFault: boolean,
): Steps<WrittenTest> {
  const outcome = yield* outcomeOf(game, take, endsInFault);
  let { inputs } = take;
  // What a hand does without meaning to is left out, where that changes nothing that is checked.
  for (const simplify of endsInFault ? [] : [withoutPointer, withTaps]) {
    const simpler = simplify(inputs);
    const other = yield* outcomeOrNothing(game, { setup: take.setup, inputs: simpler });
    if (JSON.stringify(other) === JSON.stringify(outcome)) inputs = simpler;
  }

  const lines = [
    '# Saved from play. Keep the lines that matter, and delete the rest.',
    ...headerLines(subject, take.setup),
  ];
  for (const [index, { ticks, screen }] of outcome.screens.entries()) {
    const before = ticks === 0 ? IDLE_INPUT : unpackInput(inputs[ticks - 1] as number);
    const untilTick = outcome.screens[index + 1]?.ticks;
    lines.push('', `# Tick ${ticks}`, expectLine({ path: ['screen'], value: screen }));
    for (const line of inputLines(inputs.slice(ticks, untilTick), before))
      lines.push(inSeconds(line));
  }
  lines.push('', ...endingLines(outcome, inputs.length), '');
  const screen = endsInFault ? 'fault' : (outcome.screens.at(-1)?.screen ?? '');
  return { text: lines.join('\n'), screen };
}

function* outcomeOf(game: Game, { setup, inputs }: Take, endsInFault: boolean): Steps<Outcome> {
  const screens: { ticks: number; screen: string }[] = [];
  if (endsInFault && inputs.length === 0) return { screens };
  const machine = new HalMachine(game, setup);
  for (const lastTick = inputs.length - (endsInFault ? 1 : 0); ; ) {
    const state = machine.inspect();
    const { ticks } = machine;
    if (state.screen !== screens.at(-1)?.screen) screens.push({ ticks, screen: state.screen });
    if (ticks === lastTick) {
      if (endsInFault) return { screens };
      return { screens, ending: { state, frame: frameHash(machine.frame()) } };
    }
    yield machine.tick(unpackInput(inputs[ticks] as number));
  }
}

/** The game has never had this input, and may well throw. */
function* outcomeOrNothing(game: Game, take: Take): Steps<Outcome | undefined> {
  try {
    return yield* outcomeOf(game, take, false);
  } catch {
    return undefined;
  }
}

function withoutPointer(inputs: readonly PackedInput[]): PackedInput[] {
  return inputs.map(unpackInput).map((sample) =>
    packInput({
      ...sample,
      held: sample.held & ~POINTER_BIT,
      pressed: sample.pressed & ~POINTER_BIT,
      pointerX: NO_POINTER,
      pointerY: NO_POINTER,
    }),
  );
}

function withTaps(inputs: readonly PackedInput[]): PackedInput[] {
  const samples = inputs.map(unpackInput);
  let tapped = 0;
  return samples.map((sample, at) => {
    const staysHeld = samples
      .slice(at, at + MAX_TAP_TICKS + 1)
      .reduce((bits, { held }) => bits & held, sample.held);
    tapped = ((tapped & ~sample.pressed) | (sample.pressed & ~staysHeld)) & ~POINTER_BIT;
    return packInput({ ...sample, held: sample.held & ~tapped });
  });
}

function inSeconds(line: string): string {
  const ticks = Number(/^wait (\d+)$/.exec(line)?.[1]);
  return ticks % TICKS_PER_SECOND === 0 ? `wait ${ticks / TICKS_PER_SECOND}s` : line;
}

function endingLines({ ending }: Outcome, ticks: number): string[] {
  if (ending === undefined)
    return [`# The game failed on tick ${ticks}. This passes once it does not.`];
  const fields = fieldsOf(ending.state, MAX_VALUE_LENGTH).filter(isExpressible);
  // If there are too many, those nearest the top of the state say the most.
  const kept = new Set(
    fields.toSorted((a, b) => a.path.length - b.path.length).slice(0, MAX_EXPECTATIONS),
  );
  return [
    `# Tick ${ticks}, where it was saved`,
    ...fields.filter((field) => kept.has(field)).map(expectLine),
    `final frame ${ending.frame}`,
  ];
}

function isExpressible({ path, value }: Field): boolean {
  return (
    path.every((key) => /^[\p{L}\p{N}_$-]{1,100}$/u.test(key)) &&
    JSON.stringify(value).length <= MAX_TEXT_LENGTH
  );
}

function expectLine({ path, value }: Field): string {
  const name = path.join('.');
  const isWord = typeof value === 'string' && /^(?!(true|false|null)$)[a-z][a-z\d_-]*$/.test(value);
  // "expect frame" would otherwise be about the picture.
  const operator = name.toLowerCase() === 'frame' ? '== ' : '';
  return `expect ${name} ${operator}${isWord ? value : JSON.stringify(value)}`;
}
