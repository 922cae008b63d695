import {
  BUTTON_BITS,
  BUTTON_NAMES,
  IDLE_INPUT,
  type InputSample,
  NO_POINTER,
  POINTER_BIT,
} from '../../hal/input-sample.js';
import type { RunSetup } from '../../hal/machine.js';
import { STICK_POSITIONS } from '../core/controls.js';
import { type PackedInput, type Take, unpackInput } from '../core/input-log.js';
import { SCRIPT_VERSION } from './script.js';

/** What a script is of. Paths are from the folder that the script will be in. */
export interface Subject {
  /** A built-in name, or a path. */
  readonly game: string;
  readonly level?: string;
  readonly levelHash?: string | undefined;
}

/** The script that gives a game exactly these takes' input, one after another. */
export function recordingOf(
  subject: Subject,
  takes: readonly Take[],
  finalFrame: string | undefined,
): string {
  const lines = takes.flatMap(({ setup, inputs }, index) => [
    ...(index === 0 ? [...headerLines(subject, setup), ''] : [`reset ${setup.seed}`]),
    ...inputLines(inputs),
  ]);
  return [
    '# A Boostercade recording. "boostercade test FILE" replays it and checks the last frame.',
    ...lines,
    ...(finalFrame === undefined ? [] : [`final frame ${finalFrame}`]),
    '',
  ].join('\n');
}

export function headerLines(
  { game, level, levelHash = '' }: Subject,
  { seed, storage }: RunSetup,
): string[] {
  const quoted = (path: string): string => (/^[\w./-]+$/.test(path) ? path : `"${path}"`);
  return [
    `version ${SCRIPT_VERSION}`,
    `game ${quoted(game)}`,
    ...(level === undefined ? [] : [`level ${quoted(level)} ${levelHash}`.trim()]),
    `seed ${seed}`,
    `storage ${JSON.stringify(storage)}`,
  ];
}

/** A line for each change of input, and a `wait` between them. `before` is the tick before these. */
export function inputLines(inputs: readonly PackedInput[], before = IDLE_INPUT): string[] {
  const lines: string[] = [];
  let previous = before;
  let unwrittenTicks = 0;
  for (const input of inputs) {
    const sample = unpackInput(input);
    const changes = changeLines(previous, sample);
    if (changes.length > 0) {
      if (unwrittenTicks > 0) lines.push(`wait ${unwrittenTicks}`);
      lines.push(...changes);
      unwrittenTicks = 0;
    }
    previous = sample;
    unwrittenTicks++;
  }
  if (unwrittenTicks > 0) lines.push(`wait ${unwrittenTicks}`);
  return lines;
}

function changeLines(before: InputSample, now: InputSample): string[] {
  return [
    ...stickLines(before, now),
    ...BUTTON_NAMES.flatMap((name) =>
      moves(before, now, BUTTON_BITS[name]).map((move) => `${move} ${name}`),
    ),
    ...pointerLines(before, now),
  ];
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
