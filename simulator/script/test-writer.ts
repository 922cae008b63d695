// Turns a run into a play script that reads as if someone had written it.

import { TICKS_PER_SECOND } from '../../hal/constants.js';
import { frameColours, frameHash } from '../../hal/frame.js';
import { NO_POINTER, POINTER_BIT } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import type { Cartridge, Machine } from '../../hal/machine.js';
import {
  type InputLog,
  logUpTo,
  type PackedInput,
  packInput,
  unpackInput,
} from '../core/input-log.js';
import { replay } from '../core/runner.js';
import { type Field, fieldsOf } from '../core/state-fields.js';
import { TextReader } from '../screen/text-reader.js';
import {
  hasInputLines,
  inputLines,
  type ScriptTarget,
  setupLines,
  targetLines,
} from './recording.js';
import { type Claim, type Moment, VariableWatch } from './variable-watch.js';

const MAX_VALUE_LENGTH = 50;
const MAX_TEXT_LENGTH = 500;
const MAX_EXPECTATIONS = 30;
/** An image's picture is checked where the input has been left alone for this long. */
const SETTLING_TICKS = 5;
/** A button that is down for no longer than this was only meant as a press. */
const MAX_TAP_TICKS = 6;

export interface WrittenTest {
  /** All of the script but the lines that name the game, which depend on where it is saved. */
  readonly body: string;
  /** The screen that it ends on, if the game names its screens. */
  readonly screen: string;
}

/** All that a test checks of a run. */
interface Outcome {
  readonly screens: readonly { readonly ticks: number; readonly screen: Json | undefined }[];
  readonly isStateless?: boolean;
  readonly ending?: { readonly state: Json; readonly frame: string };
}

export function testScript(target: ScriptTarget, body: string): string {
  const comment = '# Saved from play. Keep the lines that matter, and delete the rest.';
  return [comment, ...targetLines(target), body].join('\n');
}

/** @param endsInFault The last tick is not run, and the test fails there until the game is mended. */
export function writeTest(cartridge: Cartridge, log: InputLog, endsInFault: boolean): WrittenTest {
  if (cartridge.chip) return writeTestBySight(cartridge, log, endsInFault);
  const outcome = outcomeOf(cartridge, log, endsInFault);
  if (outcome.isStateless) return writeTestBySight(cartridge, log, endsInFault);
  let { inputs } = log;
  // Accidental input is left out, where that changes nothing that is checked.
  for (const simplify of endsInFault ? [] : [withoutPointer, withTaps]) {
    const simpler = simplify(inputs);
    const other = outcomeOrNothing(cartridge, { setup: log.setup, inputs: simpler });
    if (JSON.stringify(other) === JSON.stringify(outcome)) inputs = simpler;
  }

  const lines = setupLines(log.setup);
  for (const [index, { ticks, screen }] of outcome.screens.entries()) {
    const untilTick = outcome.screens[index + 1]?.ticks ?? inputs.length;
    lines.push('', `# Tick ${ticks}`);
    if (screen !== undefined) lines.push(expectLine({ path: ['screen'], value: screen }));
    for (const line of inputLines(inputs, ticks, untilTick)) lines.push(inSeconds(line));
  }
  const ending = outcome.ending && {
    frame: outcome.ending.frame,
    checks: stateClaims(outcome.ending.state).map(expectLine),
  };
  lines.push('', ...endingLines(ending, inputs.length), '');
  const screen = endsInFault ? 'fault' : String(outcome.screens.at(-1)?.screen ?? '');
  return { body: lines.join('\n'), screen };
}

/** A place in a run where the picture or a variable had changed. */
interface Stop {
  readonly ticks: number;
  /** Nothing if the picture had not. */
  readonly hash: string | undefined;
  readonly text: string;
  readonly moment: Moment;
}

/**
 * An image, or a game with no `inspect()`, has no screens to go by. So this checks it before each
 * move that the player made: by its variables, or else by the words on its LCD.
 */
function writeTestBySight(cartridge: Cartridge, log: InputLog, endsInFault: boolean): WrittenTest {
  const inputs = cartridge.chip ? withoutPointer(log.inputs) : log.inputs;
  const reader = new TextReader(cartridge);
  const textOf = (machine: Machine): string =>
    machine.variables?.isEmpty === false ? '' : reader.read(frameColours(machine.frame()));
  const settled = new Set(settledTicks(inputs));
  const stops: Stop[] = [];
  const firstMove = Math.max(
    inputs.findIndex((_, at) => hasInputLines(inputs, at + 1)),
    0,
  );
  let watch = new VariableWatch(undefined, firstMove);
  let lastHash = '';
  const ticksRun = Math.max(inputs.length - (endsInFault ? 1 : 0), 0);
  const machine = replay(cartridge, logUpTo(log, ticksRun), (each) => {
    if (each.ticks === 0) watch = new VariableWatch(each.variables, firstMove);
    else watch.observe();
    if (!settled.has(each.ticks)) return;
    const hash = frameHash(each.frame());
    stops.push({
      ticks: each.ticks,
      hash: hash === lastHash ? undefined : hash,
      text: textOf(each),
      moment: watch.moment(),
    });
    lastHash = hash;
  });

  const news = stops.filter(({ hash, moment }) => hash ?? watch.claimsAt([moment]).length > 0);
  const stride = Math.ceil(news.length / MAX_EXPECTATIONS);
  const linesBetween = (from: number, to: number): string[] =>
    inputLines(inputs, from, to).map(inSeconds);
  const parts = [setupLines(log.setup)];
  let [from, lastText] = [0, ''];
  for (const { ticks, hash, text } of news.filter((_, at) => at % stride === 0)) {
    const since = stops.filter((stop) => stop.ticks > from && stop.ticks <= ticks);
    const claims = watch.claimsAt(since.map(({ moment }) => moment));
    // Words still pass after the art has changed, so the picture is for a screen with none.
    const sights = text ? textLines(text, lastText) : hash ? [`expect frame ${hash}`] : [];
    const checks = [...claims.map(expectLine), ...sights];
    lastText = text;
    if (checks.length === 0) continue;
    checks.push(`${checks.pop()}  # tick ${ticks}`);
    parts.push([...linesBetween(from, ticks), ...checks]);
    from = ticks;
  }
  const ending = endsInFault
    ? undefined
    : {
        checks: [
          ...watch.finalClaims(MAX_EXPECTATIONS).map(expectLine),
          ...textLines(textOf(machine), ''),
        ],
        frame: frameHash(machine.frame()),
      };
  parts.push(linesBetween(from, inputs.length), endingLines(ending, inputs.length));
  const paragraphs = parts.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return { body: `${paragraphs.join('\n\n')}\n`, screen: endsInFault ? 'fault' : '' };
}

/** A claim for each line that is new. */
function textLines(text: string, lastText: string): string[] {
  const old = new Set(['', ...lastText.split('\n')]);
  const lines = new Set(text.split('\n').filter((line) => !old.has(line)));
  return [...lines].map((line) => `expect @text contains ${JSON.stringify(line)}`);
}

/** Each tick that ends a pause in the input. */
function settledTicks(inputs: readonly PackedInput[]): number[] {
  const moves = [...inputs.keys()].filter((at) => hasInputLines(inputs, at + 1));
  return moves.filter((ticks, at) => ticks - (moves[at - 1] ?? 0) >= SETTLING_TICKS);
}

function outcomeOf(cartridge: Cartridge, log: InputLog, endsInFault: boolean): Outcome {
  const screens: Outcome['screens'][number][] = [];
  const lastTick = log.inputs.length - (endsInFault ? 1 : 0);
  if (lastTick < 0) return { screens };
  const machine = replay(cartridge, logUpTo(log, lastTick), (each) => {
    const { screen } = each.inspect();
    if (each.ticks === 0 || screen !== screens.at(-1)?.screen) {
      screens.push({ ticks: each.ticks, screen });
    }
  });
  const state = machine.inspect();
  const isStateless = Object.keys(state).length === 0;
  if (endsInFault) return { screens, isStateless };
  return { screens, isStateless, ending: { state, frame: frameHash(machine.frame()) } };
}

/** The game has never had this input, and may well throw. */
function outcomeOrNothing(cartridge: Cartridge, log: InputLog): Outcome | undefined {
  try {
    return outcomeOf(cartridge, log, false);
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

interface Ending {
  readonly checks: readonly string[];
  readonly frame: string;
}

function endingLines(ending: Ending | undefined, ticks: number): string[] {
  if (ending === undefined)
    return [`# The game failed on tick ${ticks}. This passes once it does not.`];
  return [`# Tick ${ticks}, where it was saved`, ...ending.checks, `final frame ${ending.frame}`];
}

function stateClaims(state: Json): Field[] {
  const fields = fieldsOf(state, MAX_VALUE_LENGTH).filter(isExpressible);
  // If there are too many, those nearest the top of the state say the most.
  const kept = new Set(
    fields.toSorted((a, b) => a.path.length - b.path.length).slice(0, MAX_EXPECTATIONS),
  );
  return fields.filter((field) => kept.has(field));
}

function isExpressible({ path, value }: Field): boolean {
  return (
    path.length > 0 &&
    path.every((key) => /^[\p{L}\p{N}_$-]{1,100}$/u.test(key)) &&
    JSON.stringify(value).length <= MAX_TEXT_LENGTH
  );
}

function expectLine({ path, value, isEnum }: Claim): string {
  const name = path.join('.');
  const word = isEnum
    ? /^(?!(true|false|null)$)[a-z_]\w*$/i
    : /^(?!(true|false|null)$)[a-z][a-z\d_-]*$/;
  const isWord = typeof value === 'string' && isEnum !== false && word.test(value);
  // "expect frame" would otherwise be about the picture.
  const operator = name.toLowerCase() === 'frame' ? '== ' : '';
  return `expect ${name} ${operator}${isWord ? value : JSON.stringify(value)}`;
}
