// Input logs as the text of a play script.

import {
  ALL_BUTTON_BITS,
  ALL_BUTTON_NAMES,
  AT_REST,
  type InputSample,
  isSameTilt,
  NO_POINTER,
  POINTER_BIT,
} from '../../hal/input-sample.js';
import type { RunSetup } from '../../hal/machine.js';
import { NEWEST_RULES } from '../../hal/rules.js';
import { STICK_POSITIONS } from '../core/controls.js';
import { type InputLog, type PackedInput, sampleAt } from '../core/input-log.js';
import { SCRIPT_VERSION } from './script.js';

/** What a script runs. Paths are from the folder that the script will be in. */
export interface ScriptTarget {
  /** A built-in name, or a path. */
  readonly game: string;
  readonly level?: string;
  readonly levelHash?: string | undefined;
}

/** How far a list of logs has been turned into text. */
export interface LogPosition {
  /** The index of a log. */
  readonly run: number;
  readonly ticks: number;
  /** Ticks since the input last changed. Their `wait` is not in the text yet, since it may grow. */
  readonly waitTicks: number;
}

export const START_OF_LOGS: LogPosition = { run: 0, ticks: 0, waitTicks: 0 };

/** The script that gives a game exactly these logs' input, with a reset between each two. */
export function recordingOf(
  target: ScriptTarget,
  logs: readonly InputLog[],
  finalFrame: string | undefined,
): string {
  const { text, end } = encodeRuns(logs, START_OF_LOGS);
  return (
    recordingHeader(target, (logs[0] as InputLog).setup) + text + recordingEnd(end, finalFrame)
  );
}

export function recordingHeader(target: ScriptTarget, setup: RunSetup): string {
  return textOf([
    '# A Boostercade recording. "boostercade test FILE" replays it and checks the last frame.',
    ...targetLines(target),
    ...setupLines(setup),
    '',
  ]);
}

export function recordingEnd({ waitTicks }: LogPosition, finalFrame: string | undefined): string {
  return textOf([...waitLines(waitTicks), ...(finalFrame ? [`final frame ${finalFrame}`] : [])]);
}

/** The lines from a position to the end of the last log, or to its tick `lastTick`. */
export function encodeRuns(
  logs: readonly InputLog[],
  from: LogPosition,
  lastTick = Number.POSITIVE_INFINITY,
): { text: string; end: LogPosition } {
  let text = '';
  let end = from;
  for (const [run, { setup, inputs }] of logs.entries()) {
    if (run < from.run) continue;
    if (run > from.run) {
      text += textOf([...waitLines(end.waitTicks), `reset ${setup.seed}`]);
      end = { ...START_OF_LOGS, run };
    }
    const ticks = run === logs.length - 1 ? Math.min(lastTick, inputs.length) : inputs.length;
    const { lines, waitTicks } = encodeTicks(inputs, end.ticks, ticks, end.waitTicks);
    text += textOf(lines);
    end = { run, ticks, waitTicks };
  }
  return { text, end };
}

export function targetLines({ game, level, levelHash = '' }: ScriptTarget): string[] {
  const quoted = (path: string): string => (/^[\w./-]+$/.test(path) ? path : `"${path}"`);
  return [
    `version ${SCRIPT_VERSION}`,
    `game ${quoted(game)}`,
    ...(level === undefined ? [] : [`level ${quoted(level)} ${levelHash}`.trim()]),
  ];
}

export function setupLines({ seed, storage, rules = NEWEST_RULES }: RunSetup): string[] {
  return [`rules ${rules}`, `seed ${seed}`, `storage ${JSON.stringify(storage)}`];
}

/** The lines that take a run from one tick to a later one. */
export function inputLines(
  inputs: readonly PackedInput[],
  fromTick: number,
  toTick: number,
): string[] {
  const { lines, waitTicks } = encodeTicks(inputs, fromTick, toTick, 0);
  return [...lines, ...waitLines(waitTicks)];
}

/** Whether anything is done to the controls for this tick. */
export function hasInputLines(inputs: readonly PackedInput[], ticks: number): boolean {
  return changeLines(sampleAt(inputs, ticks - 1), sampleAt(inputs, ticks)).length > 0;
}

/** A line for each change of input, and a `wait` between them. */
function encodeTicks(
  inputs: readonly PackedInput[],
  fromTick: number,
  toTick: number,
  waitedTicks: number,
): { lines: string[]; waitTicks: number } {
  const lines: string[] = [];
  let waitTicks = waitedTicks;
  for (let ticks = fromTick; ticks < toTick; ticks++) {
    const changes = changeLines(sampleAt(inputs, ticks), sampleAt(inputs, ticks + 1));
    if (changes.length > 0) {
      lines.push(...waitLines(waitTicks), ...changes);
      waitTicks = 0;
    }
    waitTicks++;
  }
  return { lines, waitTicks };
}

function waitLines(ticks: number): string[] {
  return ticks > 0 ? [`wait ${ticks}`] : [];
}

function textOf(lines: readonly string[]): string {
  return lines.length === 0 ? '' : `${lines.join('\n')}\n`;
}

function changeLines(before: InputSample, now: InputSample): string[] {
  return [
    ...stickLines(before, now),
    ...ALL_BUTTON_NAMES.flatMap((name) =>
      moves(before, now, ALL_BUTTON_BITS[name]).map((move) => `${move} ${name}`),
    ),
    ...pointerLines(before, now),
    ...sensorLines(before, now),
    ...(now.sent ? [sendLine(now.sent)] : []),
  ];
}

function sensorLines(
  { sensors: before = AT_REST }: InputSample,
  { sensors: now = AT_REST }: InputSample,
): string[] {
  if (now === before) return [];
  return [
    ...(isSameTilt(now.tilt, before.tilt) ? [] : [`tilt ${now.tilt.join(' ')}`]),
    ...(now.lux === before.lux ? [] : [`light ${now.lux}`]),
    ...(now.celsius === before.celsius ? [] : [`temperature ${now.celsius}`]),
    ...(now.noiseCounts === before.noiseCounts ? [] : [`noise ${now.noiseCounts}`]),
  ];
}

/** JSON leaves some characters as they are that an editor would hide, or take for the line's end. */
function sendLine(text: string): string {
  const escaped = JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `send ${escaped}`;
}

function stickLines(before: InputSample, { stickX, stickY }: InputSample): string[] {
  if (stickX === before.stickX && stickY === before.stickY) return [];
  const named = Object.entries(STICK_POSITIONS).find(([, [x, y]]) => x === stickX && y === stickY);
  return [`stick ${named?.[0] ?? `${stickX} ${stickY}`}`];
}

/** What one button must have done between two samples. */
function moves(before: InputSample, now: InputSample, bit: number): ('hold' | 'release' | 'tap')[] {
  const wasHeld = (before.held & bit) !== 0;
  const isHeld = (now.held & bit) !== 0;
  if ((now.pressed & bit) === 0) return wasHeld === isHeld ? [] : [isHeld ? 'hold' : 'release'];
  const press = isHeld ? 'hold' : 'tap';
  return wasHeld ? ['release', press] : [press];
}

function pointerLines(before: InputSample, now: InputSample): string[] {
  if (now.pointerX === NO_POINTER) return before.pointerX === NO_POINTER ? [] : ['pointer off'];
  const up = `pointer ${now.pointerX} ${now.pointerY}`;
  const down = `${up} down`;
  const linesOf = { hold: [down], release: [up], tap: [down, up] };
  const lines = moves(before, now, POINTER_BIT).flatMap((move) => linesOf[move]);
  const hasMoved = now.pointerX !== before.pointerX || now.pointerY !== before.pointerY;
  if (lines.length > 0 || !hasMoved) return lines;
  return [now.held & POINTER_BIT ? down : up];
}
