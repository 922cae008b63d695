import {
  BUTTON_BITS,
  BUTTON_NAMES,
  IDLE_INPUT,
  type InputSample,
  NO_POINTER,
  POINTER_BIT,
} from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import { STICK_POSITIONS } from '../controls.js';
import { SCRIPT_VERSION } from './script.js';

/** Turns each tick's input into the play script that gives a game exactly the same input. */
export class Recorder {
  /** The hash of the frame after the last recorded tick, once that is known. */
  finalFrame: string | undefined;
  private script: string;
  private previous = IDLE_INPUT;
  private unwrittenTicks = 0;

  /** `game` is a built-in name, or a path from the folder that the script will be in. */
  constructor(game: string, seed: number, storage: Json) {
    this.script = [
      '# A Boostercade recording. "boostercade test FILE" replays it and checks the last frame.',
      `version ${SCRIPT_VERSION}`,
      `game ${/^[\w./-]+$/.test(game) ? game : `"${game}"`}`,
      `seed ${seed}`,
      `storage ${JSON.stringify(storage)}`,
      '\n',
    ].join('\n');
  }

  get text(): string {
    const ending = this.finalFrame === undefined ? '' : `final frame ${this.finalFrame}\n`;
    return this.script + this.waitLine() + ending;
  }

  addTick(sample: InputSample): void {
    const before = this.previous;
    this.write([
      ...stickLines(before, sample),
      ...BUTTON_NAMES.flatMap((name) =>
        moves(before, sample, BUTTON_BITS[name]).map((move) => `${move} ${name}`),
      ),
      ...pointerLines(before, sample),
    ]);
    this.previous = sample;
    this.unwrittenTicks++;
    this.finalFrame = undefined;
  }

  addReset(seed: number): void {
    this.write([`reset ${seed}`]);
    this.previous = IDLE_INPUT;
    this.finalFrame = undefined;
  }

  private write(lines: readonly string[]): void {
    if (lines.length === 0) return;
    this.script += `${this.waitLine()}${lines.join('\n')}\n`;
    this.unwrittenTicks = 0;
  }

  private waitLine(): string {
    return this.unwrittenTicks === 0 ? '' : `wait ${this.unwrittenTicks}\n`;
  }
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
